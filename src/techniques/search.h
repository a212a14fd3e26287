/*
 * What a finder works with. A finder visits every instance of its pattern and, for each:
 *
 *     Move *move = search_offer(search, cost, &eliminations, NULL);
 *     if (move)
 *         ...add the proofs and the pattern, allocating from search->arena...
 *
 * `cost` ranks the moves of one technique: the lowest is the easiest to follow, and the first
 * offered wins a tie. For a hint the search keeps the cheapest move. For a list it keeps, for every
 * candidate, the cheapest move that settles it.
 */
#pragma once

#include "analysis/analysis.h"
#include "move/move.h"

typedef struct {
    Move *move;
    int cost;
} Offer;

typedef struct {
    Analysis *analysis;
    const Board *board;
    Arena *arena; /* for moves and whatever they point to */
    bool list_all;
    bool canonical_ties; /* break ties the same way in a shuffled copy of the position */
    bool cut_short; /* set by a finder that ran out of counted work before its list was whole */

    /* Where a candidate has gone since this technique last found nothing; the rest may be skipped.
     */
    DigitSet changed_digits;
    HouseSet changed_houses;

    /* Behind the functions below. */
    int bound;
    int offer_count;
    int offer_capacity;
    Offer *offers;
    int *owner; /* for lists: the offer that settles each candidate most cheaply */
} Search;

typedef void Finder(Search *search, int variant);

/* Whether a move of this cost could still be kept. Ask before any work that only such moves need.
 */
static inline bool search_wants(const Search *search, int cost) {
    return cost < search->bound;
}

/* Whether a hint is in hand, for finders that visit moves from the cheapest up. */
static inline bool search_satisfied(const Search *search) {
    return !search->list_all && search->offer_count;
}

/* A finder that can run for a millisecond asks now and then, and returns at once on true. */
static inline bool search_stopped(const Search *search) {
    return stop_requested(search->analysis->stop);
}

/* A move with its conclusions filled in, or NULL if they are empty or not wanted. Either set may be
 * NULL. */
Move *search_offer(Search *search, int cost, const CandidateSet *eliminations,
                   const CandidateSet *placements);

/* The same for a move that removes one digit from some cells. */
Move *search_offer_digit(Search *search, int cost, Digit digit, CellSet cells);

/* The same for a move that only places a candidate. */
Move *search_offer_placement(Search *search, int cost, Candidate candidate);

/* For the ladder: begin a technique's run, then collect what was kept, cheapest first. */
void search_begin(Search *search);
int search_finish(Search *search);
