#include "ladder/engine.h"

#include <stdlib.h>

#include "ladder/palette.h"
#include "ladder/shortlist.h"

struct Engine {
    Analysis analysis;
    Arena moves;
    Ladder ladder;
    Palette palette;
    Rating rating;
    Stop never;

    /* By index into TECHNIQUES: what has changed since each last found nothing. */
    DigitSet changed_digits[MAX_TECHNIQUES];
    HouseSet changed_houses[MAX_TECHNIQUES];
};

Engine *engine_new(void) {
    return calloc(1, sizeof(Engine));
}

void engine_free(Engine *engine) {
    if (!engine)
        return;
    analysis_free(&engine->analysis);
    arena_free(&engine->moves);
    free(engine);
}

static void mark_changed(Engine *engine, DigitSet digits, HouseSet houses) {
    for (int i = 0; i < MAX_TECHNIQUES; i++) {
        engine->changed_digits[i] |= digits;
        engine->changed_houses[i] |= houses;
    }
}

void engine_start(Engine *engine, const Board *board, const uint8_t *givens,
                  const Solutions *solutions, const Ladder *ladder, Stop *stop) {
    analysis_start(&engine->analysis, board, givens, solutions, stop ? stop : &engine->never);
    arena_trim(&engine->moves);
    engine->ladder = *ladder;
    engine->palette = (Palette){0};
    engine->rating = (Rating){0};
    mark_changed(engine, ALL_DIGITS, ALL_HOUSES);
}

static Search search_on(Engine *engine, bool list_all) {
    return (Search){.analysis = &engine->analysis,
                    .board = &engine->analysis.board,
                    .arena = &engine->moves,
                    .list_all = list_all};
}

static bool hopeless(Engine *engine, int index) {
    if (!engine->changed_digits[index] || engine->analysis.stop->stopped)
        return true;
    return !engine->analysis.unique && !(TECHNIQUES[index].flags & PLACES_ONLY) &&
           !candidates_any(analysis_doomed(&engine->analysis));
}

/* Runs one technique, and returns how many moves it left in search->offers. */
static int run(Engine *engine, Search *search, int index) {
    const Technique *technique = &TECHNIQUES[index];
    if (hopeless(engine, index))
        return 0;
    search->changed_digits = engine->changed_digits[index];
    search->changed_houses = engine->changed_houses[index];
    search->canonical_ties = technique->flags & ORDER_MATTERS;
    search_begin(search);
    technique->find(search, technique->variant);
    int count = search_finish(search);
    if (!count)
        engine->changed_digits[index] = engine->changed_houses[index] = 0;
    for (int i = 0; i < count; i++) {
        Move *move = search->offers[i].move;
        move->technique = technique;
        move->variant = technique->variant;
        move->difficulty = move->difficulty ? move->difficulty : technique->difficulty;
        palette_apply(&engine->palette, move);
    }
    return count;
}

/* The scale puts every direct step before the first plain intersection. */
static const Move *direct_move(Engine *engine, Search *search) {
    for (int rung = 0; rung < engine->ladder.count; rung++) {
        int index = engine->ladder.rungs[rung];
        if (TECHNIQUES[index].flags & HAS_DIRECT_FORM && run(engine, search, index) &&
            search->offers[0].move->difficulty < TECHNIQUES[index].difficulty)
            return search->offers[0].move;
    }
    return NULL;
}

static const Move *climb(Engine *engine) {
    Search search = search_on(engine, false);
    bool direct_tried = engine->ladder.chosen;
    for (int rung = 0; rung < engine->ladder.count; rung++) {
        int index = engine->ladder.rungs[rung];
        if (!direct_tried && !(TECHNIQUES[index].flags & PLACES_ONLY)) {
            const Move *move = search_stopped(&search) ? NULL : direct_move(engine, &search);
            if (move)
                return move;
            direct_tried = true;
        }
        if (run(engine, &search, index))
            return search.offers[0].move;
    }
    return NULL;
}

const Move *engine_next_move(Engine *engine) {
    const Move *move = engine->analysis.board.open ? climb(engine) : NULL;
    return engine->analysis.stop->stopped ? NULL : move;
}

MoveList engine_all_moves(Engine *engine, int limit) {
    const Move *hint = engine_next_move(engine);
    if (!hint)
        return (MoveList){0};
    /* One more than the limit tells whether the list was cut. */
    Shortlist list = {ARENA_ARRAY(&engine->moves, const Move *, limit + 1), 1, limit + 1,
                      engine->ladder.chosen};
    list.moves[0] = hint;
    Search search = search_on(engine, true);
    for (int rung = 0; rung < engine->ladder.count && !search_stopped(&search); rung++) {
        int index = engine->ladder.rungs[rung];
        const Technique *technique = &TECHNIQUES[index];
        if ((!list.chosen && technique->flags & LAST_RESORT) ||
            shortlist_closed_to(&list, technique))
            continue;
        int count = run(engine, &search, index);
        for (int i = 0; i < count; i++)
            shortlist_add(&list, search.offers[i].move);
    }
    if (engine->analysis.stop->stopped)
        return (MoveList){0};
    bool truncated = list.count > limit;
    return (MoveList){truncated ? limit : list.count, list.moves, truncated || search.cut_short};
}

static void mark_losses(Engine *engine, CandidateSet *before) {
    candidates_subtract(before, &engine->analysis.board.candidates);
    DigitSet digits = 0;
    HouseSet houses = 0;
    for (Digit digit = 0; digit < DIGITS; digit++)
        digits |= before->of[digit] ? bit(digit) : 0;
    FOR_EACH_CELL (cell, candidates_cells(before))
        houses |= CELL_HOUSES[cell];
    mark_changed(engine, digits, houses);
}

void engine_play(Engine *engine, const Move *move) {
    CandidateSet before = engine->analysis.board.candidates;
    move_apply(move, &engine->analysis.board);
    mark_losses(engine, &before);
    palette_record(&engine->palette, move);
    if (move->difficulty > engine->rating.score)
        engine->rating = (Rating){move->difficulty, move->technique};
    analysis_advance(&engine->analysis);
    arena_reset(&engine->moves);
}

const Board *engine_board(const Engine *engine) {
    return &engine->analysis.board;
}

Rating engine_rating(const Engine *engine) {
    return engine->rating;
}

const char *rating_grade(Rating rating) {
    static const struct {
        int below;
        const char *word;
    } GRADES[] = {{15, "easy"}, {25, "medium"}, {50, "hard"}, {90, "diabolical"}};
    for (size_t i = 0; i < sizeof GRADES / sizeof *GRADES; i++)
        if (rating.score < GRADES[i].below)
            return GRADES[i].word;
    return "extreme";
}
