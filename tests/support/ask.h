/* Requests put straight to src/api, with no daemon. What these return lives until the next ask. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "support/puzzle.h"

/* An easy puzzle for the suites to share, row by row, and its solution. */
#define ROW_1 "2.1...947"
#define ROW_2 ".3......."
#define ROW_3 ".....1..2"
#define ROWS_4_TO_8(end)                                                                           \
    "4...79.5." end ".9..4...6" end "..235.1.." end ".....76.9" end ".25..3..." end
#define ROW_9 "......5.."
#define SAMPLE_ROWS(end)                                                                           \
    ROW_1 end ROW_2 end ROW_3 end ROWS_4_TO_8(end)                                                 \
    ROW_9 end
#define SAMPLE SAMPLE_ROWS("")
#define SAMPLE_SOLUTION                                                                            \
    "281635947637294815954781362416879253593142786872356194348517629125963478769428531"

/* `target` is a route and perhaps a query that needs no decoding, as "path?format=text". */
const char *ask_text(const char *target, const char *body);
const cJSON *ask(const char *target, const char *body); /* the reply or the problem */
const cJSON *ask_position(const char *target, const Position *position);

/* The request gets a 400 that names this field, and its detail holds these words. */
void expect_problem(const char *target, const char *body, const char *name, const char *words);

void expect_within(const char *text, const char *words);
Position position_from_grid(const char *grid);
Position position_from_json(const cJSON *request);
