/* A worker's workspace. It climbs the ladder on one position at a time, and is reused. */
#pragma once

#include "ladder/ladder.h"

typedef struct Engine Engine;

typedef struct {
    int count;
    const Move *const *moves; /* the first is the hint; the rest follow, easiest first */
    bool truncated;
} MoveList;

typedef struct {
    int score;                /* in tenths */
    const Technique *hardest; /* NULL until a move is played */
} Rating;

Engine *engine_new(void); /* NULL without memory */
void engine_free(Engine *engine);

/*
 * The board must have a solution. Without `givens` (NULL), the cells filled now count as the clues.
 * `stop` may be NULL, and otherwise must outlive the work. Once it is set, no move is returned.
 */
void engine_start(Engine *engine, const Board *board, const uint8_t *givens,
                  const Solutions *solutions, const Ladder *ladder, Stop *stop);

/* Moves live until the next call to engine_play or engine_start. */
const Move *engine_next_move(Engine *engine); /* NULL if solved, stuck or stopped */
MoveList engine_all_moves(Engine *engine, int limit);
void engine_play(Engine *engine, const Move *move);

const Board *engine_board(const Engine *engine);
Rating engine_rating(const Engine *engine); /* of the moves played so far */
const char *rating_grade(Rating rating);
