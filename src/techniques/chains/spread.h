/*
 * One breadth-first search from many suspects at once, a bit for each. Suppose a suspect is true:
 * the nodes that it sees are off; a strong link from an off node turns a node on; a weak link from
 * an on node turns more off. Each layer holds the nodes that a suspect first reaches at its depth.
 */
#pragma once

#include "techniques/chains/walk.h"

enum { SUSPECT_WORDS = 4, MAX_SUSPECTS = 64 * SUSPECT_WORDS, MAX_LAYERS = MAX_WALK / 2 - 1 };

typedef struct {
    uint64_t word[SUSPECT_WORDS];
} Suspects;

typedef struct {
    Arena *arena;
    const Graph *graph;
    bool revisit; /* layers also hold nodes reached before, for chains of an exact length */
    int depth;    /* layers so far */
    Suspects *off[MAX_LAYERS]; /* off[0] says which suspects see each node */
    Suspects *on[MAX_LAYERS];
    Suspects *ever_off;
    Suspects *ever_on;
} Spread;

/* Takes up to MAX_SUSPECTS out of `waiting`, and makes the first layer. False if none was left. */
bool spread_start(Spread *spread, Search *search, const Graph *graph, CandidateSet *waiting,
                  bool revisit);

/* Adds a layer. False if no node is newly off. */
bool spread_deepen(Spread *spread);

/* Appends the way back from a node that is on, or off, in this layer to one that the suspect sees.
 */
bool spread_trace_on(const Spread *spread, int layer, int node, int suspect, Walk *walk);
bool spread_trace_off(const Spread *spread, int layer, int node, int suspect, Walk *walk);

static inline bool suspects_any(const Suspects *suspects) {
    return (suspects->word[0] | suspects->word[1] | suspects->word[2] | suspects->word[3]) != 0;
}

static inline bool suspects_has(const Suspects *suspects, int suspect) {
    return suspects->word[suspect / 64] >> suspect % 64 & 1;
}

static inline void suspects_unite(Suspects *suspects, const Suspects *other) {
    for (int i = 0; i < SUSPECT_WORDS; i++)
        suspects->word[i] |= other->word[i];
}

static inline void suspects_intersect(Suspects *suspects, const Suspects *other) {
    for (int i = 0; i < SUSPECT_WORDS; i++)
        suspects->word[i] &= other->word[i];
}

static inline void suspects_subtract(Suspects *suspects, const Suspects *other) {
    for (int i = 0; i < SUSPECT_WORDS; i++)
        suspects->word[i] &= ~other->word[i];
}

/* Removes and returns the first, or NONE. */
static inline int suspects_pop(Suspects *suspects) {
    for (int i = 0; i < SUSPECT_WORDS; i++)
        if (suspects->word[i]) {
            int suspect = 64 * i + __builtin_ctzll(suspects->word[i]);
            suspects->word[i] &= suspects->word[i] - 1;
            return suspect;
        }
    return NONE;
}
