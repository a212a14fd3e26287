/* Candidates as tests write them: "r3c1#1" is an elimination, and "r1c1=4" a placement. */
#pragma once

#include <cjson/cJSON.h>

#include "base/text.h"
#include "board/candidates.h"

typedef struct {
    CandidateSet eliminations;
    CandidateSet placements;
} Conclusions;

/* Adds "r3c1#1 r3c2#15 r1c1=4", in any order. Aborts on anything else. */
void conclusions_parse(Conclusions *conclusions, const char *text);
void conclusions_add_hint(Conclusions *conclusions, const cJSON *hint);
bool conclusions_equal(const Conclusions *a, const Conclusions *b);
void conclusions_write(Text *out, const Conclusions *conclusions);

bool candidates_equal(const CandidateSet *a, const CandidateSet *b);
Candidate candidates_first_outside(const CandidateSet *part, const CandidateSet *whole); /* NONE */

/* Parts of our own JSON, which are trusted to be well formed. */
cJSON *field(const cJSON *object, const char *key);
const char *string_field(const cJSON *object, const char *key); /* "" if it is no string */
Candidate candidate_from_json(const cJSON *json);
CandidateSet candidates_from_json(const cJSON *list);
SetId set_from_json(const cJSON *json);

/* For printf: `printf("bad " CANDIDATE_FORMAT, CANDIDATE_PARTS(candidate))`. */
#define CANDIDATE_FORMAT "r%dc%d#%d"
#define CANDIDATE_PARTS(candidate)                                                                 \
    row_of(cell_of(candidate)) + 1, column_of(cell_of(candidate)) + 1, digit_of(candidate) + 1
