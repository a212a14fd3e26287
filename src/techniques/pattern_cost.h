/* How fish, wings and other fixed patterns rank their moves. */
#pragma once

#include "board/geometry.h"

enum { CLUTTER_LIMIT = 1024 };

/* The easiest first, then the one with the least to take in, then the one that removes most. */
static inline int pattern_cost(int difficulty, int clutter, int removed) {
    return (difficulty * CLUTTER_LIMIT + clutter) * CANDIDATES - removed;
}

/* No move of this difficulty and at least this clutter costs less. */
static inline int least_pattern_cost(int difficulty, int clutter) {
    return pattern_cost(difficulty, clutter, CANDIDATES - 1);
}
