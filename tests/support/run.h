/*
 * Running techniques on a position, with every hint written as JSON, read back and audited.
 * `techniques` is ids or families between spaces, or NULL for the default ladder.
 */
#pragma once

#include "ladder/engine.h"
#include "support/audit.h"

enum { LIST_LIMIT = 1000 };

typedef struct {
    cJSON *hints;    /* a list, for the caller to delete */
    Conclusions all; /* of all the hints together */
    Fault fault;     /* the first that the audit found */
    bool truncated;
} Findings;

Findings run_hint(const Puzzle *puzzle, const char *techniques); /* one hint, or none */
Findings run_list(const Puzzle *puzzle,
                  const char *techniques); /* also compares it with the hint */

void puzzle_play(Puzzle *puzzle, const Move *move);

/* Plays the next move, unaudited. False if there is none. */
bool puzzle_step(Puzzle *puzzle, const char *techniques);

/* A generated puzzle that singles, intersections and subsets do not finish. */
Puzzle puzzle_generate_hard(Random *random);

/* The pieces, for those who drive the engine themselves. There is one engine a process. */
Ladder ladder_named(const char *techniques); /* exits on an unknown name */
Engine *engine_on(const Puzzle *puzzle, const char *techniques);
cJSON *move_to_json(const Board *board, const Move *move);

/* Prints the fault, and the position in a form that a test can use. */
void print_fault(const char *where, const Fault *fault, const Puzzle *puzzle);
