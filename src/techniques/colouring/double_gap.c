#include "techniques/colouring/double_gap.h"

#include "techniques/colouring/script.h"
#include "techniques/colouring/shortest.h"

/* The first cell refutes the colour `refuted`; its opposite then empties the second. */
typedef struct {
    const Web *web;
    const Side *wrapped;
    const Side *refuted;
    Cell first;
    Cell second;
} Gaps;

static CandidateSet marks_of(const Board *board, Cell cell) {
    CandidateSet marks = {0};
    candidates_add_digits(&marks, cell, board_marks(board, cell));
    return marks;
}

/* Each mark that is left in the first cell rules out `loser`: by a single, or else by cases. */
static void refute(Arena *arena, Script *script, const Gaps *gaps, CandidateList left,
                   Candidate loser) {
    if (left.count == 1) {
        script_place(script, left.items[0], cell_set(gaps->first));
        return;
    }
    Walk walk;
    walk_from(&walk, gaps->web, loser, &gaps->web->members, BY_ANY, UNLIMITED);
    Proof *cases =
        proof_cases(arena, list_of_one(arena, loser), via_set(cell_set(gaps->first)), left.count);
    for (int i = 0; i < left.count; i++)
        cases->branches[i] = branch_from(arena, &walk, left.items[i]);
    CandidateSet needs = marks_of(gaps->web->board, gaps->first);
    candidates_intersect(&needs, &gaps->wrapped->seen);
    script_prove(script, cases, arena_copy(arena, &needs, sizeof needs));
}

/* With `loser` gone its partner is true, and that colour takes what is left of the second cell. */
static void finish_off(Script *script, const Gaps *gaps, Candidate loser) {
    const Board *board = gaps->web->board;
    int kind = 0;
    while (board_partner(board, loser, kind) == NONE)
        kind++;
    Candidate winner = board_partner(board, loser, kind);
    script_place(script, winner, MEMBERSHIP[loser].set[kind]);
    Walk walk;
    walk_from(&walk, gaps->web, winner, &gaps->refuted->members, BY_ANY, UNLIMITED);
    CandidateSet left = marks_of(board, gaps->second);
    candidates_subtract(&left, &gaps->wrapped->seen);
    script_attack(script, &walk, &left);
}

static Proof *prove_from(Arena *arena, const Gaps *gaps, const Walk *walk, Proof *best) {
    const Board *board = gaps->web->board;
    CandidateSet marks = marks_of(board, gaps->first);
    CandidateSet spared = marks;
    candidates_subtract(&spared, &gaps->wrapped->seen);
    CandidateList left = list_of_set(arena, &spared);
    candidates_add_digits(&marks, gaps->second, board_marks(board, gaps->second));
    Candidate losers[MOST_ATTACKERS];
    if (!side_attackers(gaps->refuted, left.items[0], losers))
        return best;
    Script script;
    script_start(&script, board, walk->order[0]);
    script_attack(&script, walk, &marks);
    refute(arena, &script, gaps, left, losers[0]);
    finish_off(&script, gaps, losers[0]);
    return script_finish(arena, &script, gaps->second, best);
}

Proof *prove_double_gap(Arena *arena, const Joint *joint) {
    const Side *sides = joint->clusters[0].sides;
    const Side *others = joint->clusters[1].sides;
    Cell first = cells_first(joint->emptied[0]);
    Cell second = cells_first(joint->emptied[1]);
    const Gaps orders[] = {{&joint->web, &sides[0], &others[1], first, second},
                           {&joint->web, &sides[0], &others[0], second, first}};
    Proof *best = NULL;
    FOR_EACH_CANDIDATE (victim, &sides[0].members) {
        Walk walk;
        walk_from(&walk, &joint->web, victim, &sides[1].members, BY_ANY, UNLIMITED);
        best = prove_from(arena, &orders[0], &walk, best);
        best = prove_from(arena, &orders[1], &walk, best);
    }
    return best;
}
