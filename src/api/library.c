/* The public interface, include/sudokuhint/sudokuhint.h. */
#include <stdlib.h>
#include <sudokuhint/sudokuhint.h>

#include "api/problem.h"
#include "input/span.h"

enum { STATUS_OK = 200 };

struct sudokuhint_engine {
    Engine *engine;
    sudokuhint_stop stop;
    void *context;
    Text reply;
    Text previous; /* kept apart, so that a request may lie within the last reply */
};

const char *sudokuhint_version(void) {
    return SUDOKU_VERSION;
}

sudokuhint_engine *sudokuhint_new(void) {
    sudokuhint_engine *made = calloc(1, sizeof *made);
    if (made)
        made->engine = engine_new();
    if (made && made->engine)
        return made;
    free(made);
    return NULL;
}

void sudokuhint_free(sudokuhint_engine *engine) {
    if (!engine)
        return;
    engine_free(engine->engine);
    text_free(&engine->reply);
    text_free(&engine->previous);
    free(engine);
}

void sudokuhint_set_stop(sudokuhint_engine *engine, sudokuhint_stop stop, void *context) {
    engine->stop = stop;
    engine->context = context;
}

static bool stop_wanted(void *context) {
    const sudokuhint_engine *engine = context;
    return engine->stop && engine->stop(engine->context);
}

static Outcome rate(sudokuhint_engine *engine, const Call *call, Stop *stop, Problem *problem) {
    RateBatch batch;
    if (!api_rate_split(call, &batch, problem))
        return OUTCOME_PROBLEM;
    for (int i = 0; i < batch.count && !stop_requested(stop); i++)
        api_rate_line(engine->engine, &batch, i, stop, &engine->reply);
    api_rate_free(&batch);
    return stop->stopped ? OUTCOME_STOPPED : OUTCOME_REPLY;
}

static Outcome dispatch(sudokuhint_engine *engine, const char *name, Call call, Result *result) {
    static const char *const NAMES[] = {
        [OPERATION_HINT] = "hint",
        [OPERATION_HINTS] = "hints",
        [OPERATION_PATH] = "path",
        [OPERATION_VERIFY] = "verify",
        [OPERATION_TECHNIQUES] = "techniques",
    };
    Stop stop = {.wanted = stop_wanted, .context = engine};
    if (strcmp(name, "rate") == 0)
        return rate(engine, &call, &stop, &result->problem);
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        call.operation = (Operation)i;
        if (strcmp(name, NAMES[i]) == 0)
            return api_answer(engine->engine, &call, &stop, &engine->reply, result);
    }
    refuse(&result->problem, PROBLEM_UNKNOWN_OPERATION, "",
           "unknown operation \"%.*s\"; expected hint, hints, path, verify, techniques or rate",
           QUOTED(span_of(name)));
    return OUTCOME_PROBLEM;
}

int sudokuhint_answer(sudokuhint_engine *engine, const char *operation, const char *request,
                      size_t request_length, const char **reply, size_t *reply_length) {
    Text spare = engine->previous;
    engine->previous = engine->reply;
    engine->reply = spare;
    engine->reply.length = 0;

    Result result;
    Call call = {.body = request, .body_length = request_length};
    Outcome outcome = dispatch(engine, operation, call, &result);
    if (outcome == OUTCOME_STOPPED)
        refuse(&result.problem, PROBLEM_STOPPED, "", "the stop callback ended the search");
    if (outcome != OUTCOME_REPLY) {
        engine->reply.length = 0;
        api_problem_json(&engine->reply, &result.problem, NULL);
    }
    *reply = text_string(&engine->reply);
    if (reply_length)
        *reply_length = engine->reply.length;
    return outcome == OUTCOME_REPLY ? STATUS_OK : result.problem.status;
}
