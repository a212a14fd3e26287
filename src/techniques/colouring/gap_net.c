#include "techniques/colouring/gap_net.h"

#include "techniques/colouring/script.h"
#include "techniques/colouring/shortest.h"

/* A colour supposed true, and spread along the links until some set is empty. */
typedef struct {
    const Web *web;
    Script script;
    CandidateSet gone;
    SetId empty;
    int spread; /* how many of the losers have made their partners true */
    int loser_count;
    Candidate losers[CANDIDATES];
} Trial;

static void lose(Trial *trial, Candidate candidate) {
    if (candidates_has(&trial->gone, candidate))
        return;
    candidates_add(&trial->gone, candidate);
    if (candidates_has(&trial->web->members, candidate))
        trial->losers[trial->loser_count++] = candidate;
    for (int kind = 0; kind < 4 && trial->empty == NONE; kind++)
        if (!count_left(trial->web->board, &trial->gone, MEMBERSHIP[candidate].set[kind]))
            trial->empty = MEMBERSHIP[candidate].set[kind];
}

static void lose_rivals(Trial *trial, Candidate winner) {
    CandidateSet rivals = board_conflicts(trial->web->board, winner);
    FOR_EACH_CANDIDATE (rival, &rivals)
        lose(trial, rival);
}

static void place(Trial *trial, Candidate winner, SetId via) {
    script_place(&trial->script, winner, via);
    lose_rivals(trial, winner);
}

static void spread(Trial *trial) {
    const ClusterIndex *index = trial->web->index;
    while (trial->spread < trial->loser_count) {
        Candidate loser = trial->losers[trial->spread++];
        for (int link = 0; link < index->link_count[loser] && trial->empty == NONE; link++) {
            Candidate winner = index->partners[loser][link];
            place(trial, winner, link_between(trial->web->board, loser, winner));
        }
    }
}

/* Each mark that is left in the cell rules out a member of the side, by way of its links. */
static void refute_by_cases(Arena *arena, Trial *trial, CandidateList left, const Side *side) {
    Cell cell = cell_of(left.items[0]);
    Candidate attackers[MOST_ATTACKERS];
    side_attackers(side, left.items[0], attackers);
    Web links_only = *trial->web;
    links_only.jump_count = 0;
    CandidateSet doors = {0};
    for (int link = 0; link < links_only.index->link_count[attackers[0]]; link++)
        candidates_add(&doors, links_only.index->partners[attackers[0]][link]);
    Walk walk;
    walk_from(&walk, &links_only, attackers[0], &doors, BY_ANY, UNLIMITED);
    Proof *cases =
        proof_cases(arena, list_of_one(arena, attackers[0]), via_set(cell_set(cell)), left.count);
    for (int i = 0; i < left.count; i++)
        cases->branches[i] = branch_from(arena, &walk, left.items[i]);
    CandidateSet *needs = ARENA_NEW(arena, CandidateSet);
    candidates_add_digits(needs, cell, board_marks(links_only.board, cell) & ~list_digits(left));
    script_prove(&trial->script, cases, needs);
    lose(trial, attackers[0]);
}

/* If one side of the other cluster attacks all that is left in the cell, that side is false. */
static void cross_gap(Arena *arena, Trial *trial, Cell cell, const Colouring *other) {
    CandidateSet marks = {0};
    candidates_add_digits(&marks, cell, board_marks(other->board, cell));
    candidates_subtract(&marks, &trial->gone);
    CandidateList left = list_of_set(arena, &marks);
    for (int side = 0; side < 2; side++) {
        CandidateSet spared = marks;
        candidates_subtract(&spared, &other->sides[side].seen);
        if (candidates_any(&spared))
            continue;
        if (left.count == 1)
            place(trial, left.items[0], cell_set(cell));
        else
            refute_by_cases(arena, trial, left, &other->sides[side]);
        return;
    }
}

static Proof *try_gap(Arena *arena, const Web *web, Candidate victim, Cell gap,
                      const Colouring *other, Proof *best) {
    Trial trial = {.web = web, .empty = NONE};
    script_start(&trial.script, web->board, victim);
    lose_rivals(&trial, victim);
    spread(&trial);
    if (trial.empty == NONE && !candidates_overlap(&trial.gone, &other->sides[0].members) &&
        !candidates_overlap(&trial.gone, &other->sides[1].members))
        cross_gap(arena, &trial, gap, other);
    spread(&trial);
    return trial.empty == NONE ? best : script_finish(arena, &trial.script, trial.empty, best);
}

Proof *prove_across_gap(Arena *arena, const Joint *joint, int cluster, int side) {
    Proof *best = NULL;
    FOR_EACH_CANDIDATE (victim, &joint->clusters[cluster].sides[side].members)
        FOR_EACH_CELL (gap, joint->emptied[0] | joint->emptied[1])
            best = try_gap(arena, &joint->web, victim, gap, &joint->clusters[!cluster], best);
    return best;
}
