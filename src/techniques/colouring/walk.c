#include "techniques/colouring/walk.h"

#include <string.h>

enum { FOUND_TRUE = 1, FOUND_FALSE = 2 };

static void affirm(Walk *walk, Candidate candidate, Candidate denied, int nodes) {
    walk->marks[candidate] |= FOUND_TRUE;
    walk->nodes[candidate] = (int16_t)nodes;
    walk->denied[candidate] = (int16_t)denied;
    walk->order[walk->count++] = (int16_t)candidate;
}

static bool aligned(Candidate a, Candidate b) {
    return row_of(cell_of(a)) == row_of(cell_of(b)) ||
           column_of(cell_of(a)) == column_of(cell_of(b));
}

/* Of two equally near causes, one in the same row or column is easier to see than one on a slant.
 */
static void reconsider(Walk *walk, Candidate candidate, Candidate cause) {
    Candidate known = walk->cause[candidate];
    if (walk->nodes[cause] == walk->nodes[known] && !aligned(known, candidate) &&
        aligned(cause, candidate))
        walk->cause[candidate] = (int16_t)cause;
}

static inline void deny(Walk *walk, Candidate candidate, Candidate cause) {
    if (walk->marks[candidate] & FOUND_FALSE) {
        reconsider(walk, candidate, cause);
        return;
    }
    walk->marks[candidate] |= FOUND_FALSE;
    walk->cause[candidate] = (int16_t)cause;
    const Web *web = walk->web;
    int links = candidates_has(&web->members, candidate) ? web->index->link_count[candidate] : 1;
    for (int link = 0; link < links; link++) {
        Candidate partner = web->index->partners[candidate][link];
        if (!(walk->marks[partner] & FOUND_TRUE))
            affirm(walk, partner, candidate, walk->nodes[cause] + 2);
    }
}

static void follow_weak_links(Walk *walk, Candidate truth) {
    const Web *web = walk->web;
    if (candidates_has(&web->members, truth))
        for (int link = 0; link < web->index->link_count[truth]; link++)
            deny(walk, web->index->partners[truth][link], truth);
    for (int i = 0; i < web->jump_count; i++) {
        ClusterLink jump = web->jumps[i];
        if (jump.from == truth || jump.to == truth)
            deny(walk, jump.from + jump.to - truth, truth);
    }
}

void walk_from(Walk *walk, const Web *web, Candidate origin, const CandidateSet *doors,
               unsigned kinds, int limit) {
    walk->web = web;
    walk->count = 0;
    memset(walk->marks, 0, sizeof walk->marks);
    affirm(walk, origin, NONE, 0);
    FOR_EACH_BIT (kind, kinds) {
        SetId set = MEMBERSHIP[origin].set[kind];
        FOR_EACH_BIT (slot, web->board->slots[set] & ~(SlotSet)MEMBERSHIP[origin].slot[kind])
            if (candidates_has(doors, SET_MEMBER[set][slot]))
                deny(walk, SET_MEMBER[set][slot], origin);
    }
    for (int i = 1; i < walk->count && walk->nodes[walk->order[i]] + 2 <= limit; i++)
        follow_weak_links(walk, walk->order[i]);
}

bool walk_reached(const Walk *walk, Candidate candidate) {
    return (walk->marks[candidate] & FOUND_TRUE) != 0;
}

Candidate walk_attacker(const Walk *walk, Candidate victim) {
    for (int i = 0; i < walk->count; i++)
        if (conflict(walk->order[i], victim))
            return walk->order[i];
    return NONE;
}

int walk_inwards(const Walk *walk, Candidate end, Candidate *path) {
    int count = 0;
    for (; end != walk->order[0]; end = walk->cause[walk->denied[end]]) {
        path[count++] = end;
        path[count++] = walk->denied[end];
    }
    return count;
}

int walk_outwards(const Walk *walk, Candidate end, Candidate *path) {
    int count = walk_inwards(walk, end, path);
    for (int i = 0, j = count - 1; i < j; i++, j--) {
        Candidate inner = path[j];
        path[j] = path[i];
        path[i] = inner;
    }
    return count;
}

CandidateSet doors_from(const Web *web, Candidate candidate, const CandidateSet *opposite_side) {
    CandidateSet doors = *opposite_side;
    for (int i = 0; i < web->jump_count; i++)
        if (web->jumps[i].from == candidate || web->jumps[i].to == candidate)
            candidates_add(&doors, web->jumps[i].from + web->jumps[i].to - candidate);
    return doors;
}

SetId link_between(const Board *board, Candidate a, Candidate b) {
    for (int kind = 0; kind < 4; kind++)
        if (board_partner(board, a, kind) == b)
            return MEMBERSHIP[a].set[kind];
    return NONE;
}

Candidate walk_denier(const Walk *walk, Candidate candidate) {
    return walk->marks[candidate] & FOUND_FALSE ? walk->cause[candidate] : NONE;
}
