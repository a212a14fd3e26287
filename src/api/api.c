#include "api/api.h"

#include "api/problem.h"
#include "api/reply.h"
#include "output/json.h"

typedef struct {
    Engine *engine; /* NULL where a mistake leaves nothing to search for */
    const Style *style;
    Reply reply;
    Result *result;
} Job;

static const Move *next_move(const Job *job) {
    return job->engine ? engine_next_move(job->engine) : NULL;
}

static MoveList all_moves(const Job *job) {
    return job->engine ? engine_all_moves(job->engine, job->reply.request->limit) : (MoveList){0};
}

static bool show_hint(const Job *job, const Move *move) {
    job->result->technique = move ? move->technique : NULL;
    job->style->hint(&job->reply, move);
    return true;
}

static bool show_hints(const Job *job) {
    MoveList list = all_moves(job);
    job->result->technique = list.count ? list.moves[0]->technique : NULL;
    job->style->hints(&job->reply, list);
    return true;
}

static bool show_path(const Job *job) {
    job->style->path_start(&job->reply);
    const Board *board = job->engine ? engine_board(job->engine) : &job->reply.diagnosis->board;
    int number = 0;
    for (const Move *move; (move = next_move(job)); engine_play(job->engine, move))
        job->style->path_step(&job->reply, ++number, board, move);
    Rating rating = number ? engine_rating(job->engine) : (Rating){0};
    job->result->technique = rating.hardest;
    job->style->path_end(&job->reply, board, rating);
    return true;
}

static bool no_such_move(const Job *job, int count) {
    return refuse(&job->result->problem, PROBLEM_INVALID_FIELD, "move",
                  "move: %d is past the end of a list of %d", job->reply.request->move, count);
}

static bool draw_listed_move(const Job *job) {
    MoveList list = all_moves(job);
    int wanted = job->reply.request->move;
    return wanted <= list.count ? show_hint(job, list.moves[wanted - 1])
                                : no_such_move(job, list.count);
}

/* Moves the diagnosis on to the step's position, in which the starting grid is the clues. */
static bool draw_path_step(const Job *job, Diagnosis *diagnosis) {
    const Move *move = next_move(job);
    int played = 0;
    for (; move && played + 1 < job->reply.request->move; played++) {
        engine_play(job->engine, move);
        move = next_move(job);
    }
    if (!move)
        return no_such_move(job, played);
    if (!diagnosis->position.has_givens)
        memcpy(diagnosis->position.givens, diagnosis->position.grid, CELLS);
    diagnosis->position.has_givens = true;
    diagnosis->board = *engine_board(job->engine);
    board_store(&diagnosis->board, &diagnosis->position);
    return show_hint(job, move);
}

static bool show(const Job *job, Diagnosis *diagnosis) {
    const Request *request = job->reply.request;
    if (request->operation == OPERATION_HINT)
        return show_hint(job, next_move(job));
    if (request->operation == OPERATION_HINTS)
        return request->move ? draw_listed_move(job) : show_hints(job);
    return request->move ? draw_path_step(job, diagnosis) : show_path(job);
}

static const uint8_t *givens_of(const Request *request) {
    return request->position.has_givens ? request->position.givens : NULL;
}

static bool answer_position(Job job, Stop *stop) {
    const Request *request = job.reply.request;
    Diagnosis diagnosis;
    diagnose(&diagnosis, &request->position, stop);
    job.reply.diagnosis = &diagnosis;
    if (diagnosis.solutions.count == SOLUTIONS_NONE)
        job.engine = NULL;
    else
        engine_start(job.engine, &diagnosis.board, givens_of(request), &diagnosis.solutions,
                     &request->ladder, stop);
    bool answered = !stop->stopped && show(&job, &diagnosis);
    diagnosis_free(&diagnosis);
    return answered;
}

static void answer_verify(const Job *job, Stop *stop) {
    const Request *request = job->reply.request;
    Board board;
    board_load(&board, &request->position);
    Verdict verdict = check_hint(&board, givens_of(request), request->hint, stop);
    job->style->verdict(job->reply.out, &verdict);
}

static bool answer(Engine *engine, const Request *request, Stop *stop, Text *out, Result *result) {
    static const Style *const STYLES[] = {
        [FORMAT_JSON] = &STYLE_JSON, [FORMAT_TEXT] = &STYLE_TEXT, [FORMAT_SVG] = &STYLE_SVG};
    Job job = {engine, STYLES[request->format], {out, out->length, request, NULL}, result};
    result->content_type = job.style->content_type;
    if (request->operation == OPERATION_TECHNIQUES)
        json_techniques(out);
    else if (request->operation == OPERATION_VERIFY)
        answer_verify(&job, stop);
    else
        return answer_position(job, stop);
    return true;
}

Outcome api_answer(Engine *engine, const Call *call, Stop *stop, Text *out, Result *result) {
    Stop never = {0};
    stop = stop ? stop : &never;
    size_t start = out->length;
    Request request;
    result->technique = NULL;
    bool answered = request_read(&request, call, &result->problem) &&
                    answer(engine, &request, stop, out, result);
    request_free(&request);
    if (answered && !stop->stopped)
        return OUTCOME_REPLY;
    out->length = start;
    result->technique = NULL;
    result->content_type = "application/problem+json";
    return stop->stopped ? OUTCOME_STOPPED : OUTCOME_PROBLEM;
}
