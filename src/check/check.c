/* A whole hint: each proof against the position, then what the hint concludes from them. */
#include "check/check.h"

#include "check/rules.h"

static bool read_conclusions(Checker *checker, const Item *list, CandidateSet *set) {
    *set = (CandidateSet){0};
    return item_absent(list) || item_candidates(checker, checker->position, list, set);
}

static bool check_proofs(Checker *checker, const Item *list, CandidateSet *disproved) {
    int length;
    if (!item_absent(list) && !item_length(checker, list, &length))
        return false;
    for (Item proof = item_first(list); proof.json; proof = item_next(&proof)) {
        CandidateSet eliminated;
        if (!check_proof(checker, checker->position, &proof, &eliminated))
            return false;
        candidates_unite(disproved, &eliminated);
    }
    return true;
}

static bool is_last_of_a_set(const Board *board, Candidate candidate) {
    const Membership *member = &MEMBERSHIP[candidate];
    for (int kind = 0; kind < 4; kind++)
        if (board->slots[member->set[kind]] == member->slot[kind])
            return true;
    return false;
}

/* Takes the placements that hold out of `pending`, and adds what they rule out to `disproved`. */
static void make_placements(const Board *position, CandidateSet *pending, CandidateSet *disproved) {
    Board board = *position;
    FOR_EACH_CANDIDATE (candidate, disproved)
        board_eliminate(&board, candidate);
    for (bool progress = true; progress;) {
        progress = false;
        CandidateSet round = *pending;
        FOR_EACH_CANDIDATE (candidate, &round) {
            if (!is_last_of_a_set(&board, candidate))
                continue;
            CandidateSet conflicts = board_conflicts(&board, candidate);
            candidates_unite(disproved, &conflicts);
            candidates_remove(pending, candidate);
            board_place(&board, candidate);
            progress = true;
        }
    }
}

static bool check_whole(Checker *checker, const Item *hint) {
    Item placement_list = item_field(hint, "placements");
    Item elimination_list = item_field(hint, "eliminations");
    Item proofs = item_field(hint, "proofs");
    CandidateSet placements;
    CandidateSet eliminations;
    CandidateSet disproved = {0};
    if (!item_object(checker, hint) || !read_conclusions(checker, &placement_list, &placements) ||
        !read_conclusions(checker, &elimination_list, &eliminations) ||
        !check_proofs(checker, &proofs, &disproved))
        return false;
    if (!candidates_any(&placements) && !candidates_any(&eliminations))
        return REFUSE(checker, hint, "lists no placement and no elimination");

    make_placements(checker->position, &placements, &disproved);
    if (candidates_any(&placements))
        return REFUSE(checker, &placement_list, "after the proofs, %s is not the last of any set",
                      candidate_label(first_of(&placements)).text);
    Candidate unproved = first_outside(&eliminations, &disproved);
    return unproved == NONE ||
           REFUSE(checker, &elimination_list, "%s has no proof and conflicts with no placement",
                  candidate_label(unproved).text);
}

Verdict check_hint(const Board *board, const uint8_t *givens, const cJSON *hint, Stop *stop) {
    Checker checker = {.position = board, .givens = givens, .stop = stop};
    checker.verdict.valid = check_whole(&checker, &(Item){.json = hint});
    arena_free(&checker.scratch);
    return checker.verdict;
}
