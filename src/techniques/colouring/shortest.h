/*
 * The shortest proofs that a web holds. Each call returns NULL, or `best` where it takes one,
 * unless it finds a proof that is shorter.
 */
#pragma once

#include "techniques/colouring/walk.h"

typedef struct {
    int count;
    const SetId *items;
} SetList;

/* A chain from one of the `doors` that `victim` sees to one of the `exits` that it sees. */
Proof *shortest_chain(Arena *arena, const Web *web, Candidate victim, const CandidateSet *doors,
                      const CandidateSet *exits, Proof *best);

/* Cases on one of the `truths`, every candidate of which the walk's assumption would rule out. */
Proof *shortest_cases(Arena *arena, const Walk *walk, SetList truths, Proof *best);

/* The same on one of the web's gaps, supposing `victim` true. */
Proof *shortest_gap(Arena *arena, const Web *web, Candidate victim, const CandidateSet *doors,
                    Proof *best);

/* The branch that leads from `start` to the walk's assumption. Some true candidate must attack it.
 */
Chain branch_from(Arena *arena, const Walk *walk, Candidate start);

/* A proof for each victim, shared where one serves several; the shortest comes first. */
Proof *prove_traps(Arena *arena, const Web *web, const CandidateSet *victims,
                   const CandidateSet *doors, const CandidateSet *exits);

/* The most nodes that could still match `best`. */
static inline int nodes_to_match(const Proof *best) {
    return best ? proof_size(best) : UNLIMITED;
}
