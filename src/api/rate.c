#include <stdlib.h>

#include "api/problem.h"
#include "api/request.h"
#include "input/encoding.h"
#include "input/input.h"
#include "output/json.h"

/* Copies the body as UTF-8, with every kind of line end as \n. */
static Span copy_body(const Call *call, Text *copy) {
    Text storage = {0};
    Span body = decode_text((Span){call->body, call->body_length}, &storage);
    for (size_t i = 0; i < body.length; i++) {
        if (body.bytes[i] != '\r')
            text_char(copy, body.bytes[i]);
        else if (!span_starts(span_from(body, i), "\r\n"))
            text_char(copy, '\n');
    }
    text_free(&storage);
    const char *bytes = text_string(copy);
    return (Span){bytes, copy->length};
}

/* Counts the puzzles, and lists them unless `lines` is NULL. */
static int list_puzzles(Span body, RateLine *lines) {
    int count = 0;
    int number = 0;
    for (Span line; span_split(&body, '\n', &line);) {
        Span content = span_trim(line);
        number++;
        if (!content.length || content.bytes[0] == '#')
            continue;
        if (lines)
            lines[count] = (RateLine){number, line.bytes, line.length};
        count++;
    }
    return count;
}

bool api_rate_split(const Call *call, RateBatch *batch, Problem *problem) {
    *batch = (RateBatch){0};
    if (!request_read_ladder(call, &batch->ladder, problem))
        return false;
    Span body = copy_body(call, &batch->decoded);
    int count = list_puzzles(body, NULL);
    if (count > 0 && count <= MAX_RATE_PUZZLES) {
        batch->lines = malloc(sizeof *batch->lines * (size_t)count);
        if (!batch->lines)
            abort();
        batch->count = list_puzzles(body, batch->lines);
        return true;
    }
    api_rate_free(batch);
    if (!count)
        return refuse(problem, PROBLEM_MISSING_FIELD, "",
                      "the body has no puzzle; send one a line");
    return refuse(problem, PROBLEM_TOO_MANY_PUZZLES, "",
                  "%d puzzles found; the limit is %d a request", count, MAX_RATE_PUZZLES);
}

void api_rate_free(RateBatch *batch) {
    free(batch->lines);
    text_free(&batch->decoded);
    *batch = (RateBatch){0};
}

static void start_line(Text *out, const RateLine *line, const char *status) {
    text_add(out, "{\"line\":");
    text_int(out, line->number);
    text_add(out, ",\"status\":\"");
    text_add(out, status);
    text_add(out, "\",");
}

void api_rate_error(const RateBatch *batch, int index, const char *detail, Text *out) {
    start_line(out, &batch->lines[index], "error");
    text_add(out, "\"detail\":");
    json_string(out, detail, strlen(detail));
    text_add(out, "}\n");
}

/* Returns the status; sets the rating only if steps solved the grid. */
static const char *play_out(Engine *engine, const Position *position, const Ladder *ladder,
                            Stop *stop, Rating *rating) {
    Board board;
    board_load(&board, position);
    Solutions solutions = solve_board(&board, stop);
    if (solutions.count == SOLUTIONS_NONE)
        return "mistake";
    engine_start(engine, &board, position->has_givens ? position->givens : NULL, &solutions, ladder,
                 stop);
    for (const Move *move; (move = engine_next_move(engine));)
        engine_play(engine, move);
    if (engine_board(engine)->open)
        return "stuck";
    *rating = engine_rating(engine);
    return "solved";
}

bool api_rate_line(Engine *engine, const RateBatch *batch, int index, Stop *stop, Text *out) {
    const RateLine *line = &batch->lines[index];
    Position position;
    ReadError error;
    if (!read_position(line->text, line->length, &position, &error)) {
        api_rate_error(batch, index, error.text, out);
        return true;
    }
    Rating rating = {0};
    const char *status = play_out(engine, &position, &batch->ladder, stop, &rating);
    if (stop && stop->stopped)
        return false;
    start_line(out, line, status);
    text_add(out, "\"rating\":");
    json_rating(out, rating);
    text_add(out, "}\n");
    return true;
}
