/* Clusters and their moves, straight from the definitions and with no thought for speed. */
#pragma once

#include "board/board.h"
#include "support/notation.h"

enum { NAIVE_COLOURS = 256, NAIVE_FAR = 10000 };

typedef struct {
    const Board *board;
    bool one_digit;
    int colours; /* opposites differ in their lowest bit */
    int colour[CANDIDATES];
    CandidateSet members[NAIVE_COLOURS];
    int16_t distance[CANDIDATES][CANDIDATES]; /* in links, within a cluster */
} Naive;

/* It lives until the next call. */
const Naive *naive_colours(const Board *board, bool one_digit);

/* 6 or 7 if `side` empties the set and neither side has a candidate in it, or else 0. */
int naive_empties(const Naive *naive, const CandidateSet *side, const CandidateSet *other,
                  SetId set);

/* Adds what the Medusa rules conclude, and returns the rule of the wrap or 0. */
int naive_rules(const Naive *naive, const CandidateSet *one, const CandidateSet *other,
                Conclusions *conclusions);

/* All that the technique concludes in the position. */
Conclusions naive_bridges(const Naive *naive);
Conclusions naive_merges(const Naive *naive); /* but for those through two wide cells */
Conclusions naive_chains(const Naive *naive);
Conclusions naive_subsets(const Naive *naive);
