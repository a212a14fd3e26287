/* Shorthand for hand-built boards and proofs, and assertions on the checker's verdict. */
#pragma once

#include "check/check.h"
#include "support/expect.h"

/*
 * Narrows or fills a board, which need not have a solution. "r1c1/12" leaves a cell those digits,
 * "c4#6/19" leaves a digit those places of a house, and "r9c9=5" places a digit.
 */
Board sketch_on(Board board, const char *sketch);
Board sketch_board(const char *sketch); /* on an empty grid */

/*
 * JSON without quotes. "r1c2" is a cell, "r1c2#3" a candidate, "c4#6" a digit in a house, and
 * "r1c2/34" a cell of a deadly pattern. Text between single quotes is a string.
 */
cJSON *sketch_json(const char *sketch);

/* `reason` is part of the refusal, or NULL if the hint is valid. */
void expect_verdict(const Board *board, const uint8_t *givens, const cJSON *hint,
                    const char *reason);
void expect_hint_verdict(const Board *board, const char *hint, const char *reason);

/* The same for a hint that is just one proof, and lists what that eliminates. */
cJSON *hint_of_proof(cJSON *proof);
void expect_proof_verdict(const Board *board, const char *proof, const char *reason);

/* The proof is valid, but not once the first `part` of its sketch is replaced by `damage`. */
void expect_damage_refused(const Board *board, const char *proof, const char *part,
                           const char *damage, const char *reason);
