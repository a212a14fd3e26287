/*
 * Suppose a candidate is true, and play only sound steps from there. If a cell or a house's digit
 * is left with no candidate, the supposition was false. A step may itself be such a net; nested
 * deep enough, that refutes every false candidate, so the ladder never runs out.
 */
#include <stdlib.h>

#include "move/difficulty.h"
#include "techniques/finders.h"
#include "techniques/forcing/nesting.h"

/* Counted in events. The search for a first net is never cut; that for a smaller one, or more, is.
 */
enum { WORK_FOR_SMALLER_NET = 20000, WORK_FOR_SHRINKING = 20000, WORK_FOR_LIST = 4000000 };
enum { DIFFICULTY_COST = 1 << 20 };

typedef struct {
    Candidate candidate;
    int consequences;
} Suspect;

typedef struct {
    Nester nester;
    Sets sets;
    Agenda singles;
    Trial trial;
    int suspect_count;
    Suspect suspects[CANDIDATES]; /* those not yet refuted */
} Nets;

static void begin(Nets *nets, Search *search) {
    const CandidateSet *doomed = analysis_doomed(search->analysis);
    nets->nester = (Nester){search, &search->analysis->scratch, 0};
    sets_load(&nets->sets, &nets->singles, search->board);
    nets->suspect_count = 0;
    FOR_EACH_CANDIDATE (candidate, doomed)
        nets->suspects[nets->suspect_count++] = (Suspect){candidate, 0};
}

/* Tries one candidate, with singles alone at depth NONE and locks too at depth 0. */
static bool refutes(Nets *nets, Candidate candidate, const CandidateSet *allowed, int depth) {
    Trial *trial = &nets->trial;
    trial_start(trial, &nets->sets, &nets->singles, candidate);
    if (depth == 0)
        trial_apply_locks(trial);
    else if (depth > 0)
        nest(&nets->nester, trial, &nets->nester.search->board->candidates, allowed, depth);
    return trial->refuted;
}

static const Proof *trimmed(Nets *nets) {
    const Board *board = nets->nester.search->board;
    return trial_net(nets->nester.arena, board, &nets->trial, &board->candidates)->proof;
}

static Proof *copy_proof(Arena *arena, const Proof *proof) {
    Proof *copy = arena_copy(arena, proof, sizeof *proof);
    copy->eliminates.items = arena_copy(arena, proof->eliminates.items,
                                        sizeof(Candidate) * (size_t)proof->eliminates.count);
    if (proof->kind == PROOF_COVER) {
        copy->truths = arena_copy(arena, proof->truths, sizeof(Via) * (size_t)proof->truth_count);
        copy->covers = arena_copy(arena, proof->covers, sizeof(SetId) * (size_t)proof->cover_count);
        return copy;
    }
    copy->steps = arena_copy(arena, proof->steps, sizeof(NetStep) * (size_t)proof->step_count);
    for (int i = 0; i < proof->step_count; i++)
        if (proof->steps[i].proof)
            copy->steps[i].proof = copy_proof(arena, proof->steps[i].proof);
    return copy;
}

static void offer_net(Search *search, const Proof *net) {
    Candidate victim = net->eliminates.items[0];
    int difficulty = proof_difficulty(net);
    Move *move = search_offer_digit(search, difficulty * DIFFICULTY_COST + proof_size(net),
                                    digit_of(victim), CELL_BIT[cell_of(victim)]);
    if (!move)
        return;
    move->difficulty = difficulty;
    move_add_proof(move, copy_proof(search->arena, net));
    move_add_pattern(search->arena, move, "supposition", move->eliminations);
    move_add_pattern(search->arena, move, "contradiction",
                     list_of_members(search->arena, search->board, net->empty.set));
}

static CandidateSet inner_suppositions(const Proof *net) {
    CandidateSet supposed = {0};
    for (int i = 0; i < net->step_count; i++)
        if (net->steps[i].proof && net->steps[i].proof->kind == PROOF_NET)
            candidates_add(&supposed, net->steps[i].proof->eliminates.items[0]);
    return supposed;
}

/* Trimming keeps the steps as they were found. Trying again without each inner net often does
 * better. */
static void shrink(Nets *nets, int depth) {
    Search *search = nets->nester.search;
    const Proof *best = search->offers[0].move->proofs;
    CandidateSet dispensable = inner_suppositions(best);
    long deadline = nets->nester.work + WORK_FOR_SHRINKING;
    ArenaMark mark = arena_mark(nets->nester.arena);
    FOR_EACH_CANDIDATE (dropped, &dispensable) {
        best = search->offers[0].move->proofs;
        CandidateSet allowed = inner_suppositions(best);
        if (nets->nester.work > deadline || !candidates_has(&allowed, dropped))
            continue;
        candidates_remove(&allowed, dropped);
        if (refutes(nets, best->eliminates.items[0], &allowed, depth))
            offer_net(search, trimmed(nets));
        arena_rewind(nets->nester.arena, mark);
    }
}

static bool out_of_work(const Nets *nets) {
    Search *search = nets->nester.search;
    long budget = search->list_all ? WORK_FOR_LIST : WORK_FOR_SMALLER_NET;
    bool spent = search->offer_count && nets->nester.work > budget;
    search->cut_short |= spent && search->list_all;
    return spent || search_stopped(search);
}

/* Tries each suspect at one depth, and keeps those that survive. */
static void sift(Nets *nets, int depth, bool offer) {
    Search *search = nets->nester.search;
    ArenaMark mark = arena_mark(nets->nester.arena);
    int kept = 0;
    for (int i = 0; i < nets->suspect_count && (depth <= 0 || !out_of_work(nets)); i++) {
        Candidate candidate = nets->suspects[i].candidate;
        if (!refutes(nets, candidate, &search->board->candidates, depth))
            nets->suspects[kept++] = (Suspect){candidate, nets->trial.count};
        else if (offer)
            offer_net(search, trimmed(nets));
        arena_rewind(nets->nester.arena, mark);
    }
    nets->suspect_count = kept;
}

static void offer_flat_nets(Nets *nets) {
    sift(nets, NONE, true);
    if (!search_satisfied(nets->nester.search))
        sift(nets, 0, true);
}

void find_forcing_net(Search *search, int variant) {
    (void)variant;
    Nets nets;
    begin(&nets, search);
    if (!search_stopped(search))
        offer_flat_nets(&nets);
}

static int most_consequences_first(const void *left, const void *right) {
    const Suspect *a = left;
    const Suspect *b = right;
    int difference = b->consequences - a->consequences;
    return difference ? difference : a->candidate - b->candidate;
}

/* Asked for alone, it prefers what no flat net can remove, and falls back on those that one can. */
void find_nested_net(Search *search, int variant) {
    (void)variant;
    Nets nets;
    begin(&nets, search);
    sift(&nets, 0, false);
    int depth = 0;
    while (nets.suspect_count && !search_satisfied(search) && !search_stopped(search)) {
        qsort(nets.suspects, (size_t)nets.suspect_count, sizeof(Suspect), most_consequences_first);
        sift(&nets, ++depth, true);
    }
    if (search_satisfied(search)) {
        shrink(&nets, depth);
        return;
    }
    begin(&nets, search);
    offer_flat_nets(&nets);
}
