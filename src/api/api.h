/* Requests in, replies out, with no transport: what the daemon and the public library both call. */
#pragma once

#include "base/text.h"
#include "ladder/engine.h"

typedef enum {
    OPERATION_HINT,
    OPERATION_HINTS,
    OPERATION_PATH,
    OPERATION_VERIFY,
    OPERATION_TECHNIQUES,
} Operation;

/* A decoded query parameter. Neither part need be terminated, and either may hold any bytes. */
typedef struct {
    const char *name;
    size_t name_length;
    const char *value; /* NULL for "?name" */
    size_t value_length;
} Parameter;

typedef struct {
    Operation operation;
    const char *body; /* not terminated; may be NULL when the length is 0 */
    size_t body_length;
    const Parameter *parameters;
    int parameter_count;
} Call;

typedef struct {
    int status;       /* as in HTTP */
    const char *kind; /* a stable slug, such as "unknown-field" */
    const char *title;
    char detail[512]; /* names the cause and the place; may quote the user's bytes */
    char field[64];   /* the request field at fault, or "" */
} Problem;

typedef enum { OUTCOME_REPLY, OUTCOME_PROBLEM, OUTCOME_STOPPED } Outcome;

typedef struct {
    const char *content_type;
    const Technique *technique; /* of the hint, the first of a list, a path's hardest; or NULL */
    Problem problem;            /* with OUTCOME_PROBLEM */
} Result;

/* Appends the reply's body to `out`. With any other outcome `out` is as it was. */
Outcome api_answer(Engine *engine, const Call *call, Stop *stop, Text *out, Result *result);

/* Appends an RFC 9457 document. `request_id` may be NULL. */
void api_problem_json(Text *out, const Problem *problem, const char *request_id);

/* /v1/rate: split the body into puzzles, then rate each on any engine, in any order. */

enum { MAX_RATE_PUZZLES = 10000 };

typedef struct {
    int number; /* of the line, from 1 */
    const char *text;
    size_t length;
} RateLine;

typedef struct {
    int count;
    RateLine *lines;
    Ladder ladder;
    Text decoded; /* what the lines point into */
} RateBatch;

/* Reads the call's body and parameters. On true the caller owes a call to api_rate_free. */
bool api_rate_split(const Call *call, RateBatch *batch, Problem *problem);
void api_rate_free(RateBatch *batch);

/* Appends one JSON line with its newline, even for a bad puzzle. False, and nothing, if stopped. */
bool api_rate_line(Engine *engine, const RateBatch *batch, int index, Stop *stop, Text *out);

/* Appends the error line for a puzzle that the caller gave up on. */
void api_rate_error(const RateBatch *batch, int index, const char *detail, Text *out);
