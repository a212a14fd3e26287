/*
 * Nets, and the choice of a proof's kind. Each level of nesting fills an open cell, so the
 * recursion ends within 81 levels whatever the JSON holds.
 */
#include "check/rules.h"

static bool take_placement(Checker *checker, Board *board, const Item *step) {
    Item place = item_field(step, "place");
    Item via = item_field(step, "via");
    Candidate candidate;
    CandidateSet rivals;
    if (!item_candidate(checker, board, &place, &candidate) ||
        !check_truth(checker, board, &via, &rivals))
        return false;
    if (!candidates_has(&rivals, candidate))
        return REFUSE(checker, step, "its truth does not hold %s", candidate_label(candidate).text);
    candidates_remove(&rivals, candidate);
    if (candidates_any(&rivals))
        return REFUSE(checker, step, "%s is not the last of its truth: %s is left too",
                      candidate_label(candidate).text, candidate_label(first_of(&rivals)).text);
    board_place(board, candidate);
    return true;
}

static bool take_step(Checker *checker, Board *board, const Item *step) {
    if (item_field(step, "place").json)
        return take_placement(checker, board, step);
    CandidateSet eliminated;
    if (!check_proof(checker, board, step, &eliminated))
        return false;
    FOR_EACH_CANDIDATE (candidate, &eliminated)
        board_eliminate(board, candidate);
    return true;
}

static bool check_net(Checker *checker, const Board *board, const Item *proof,
                      const CandidateSet *targets) {
    Item steps = item_field(proof, "steps");
    Item empty = item_field(proof, "empty");
    int length;
    if (candidates_count(targets) != 1)
        return REFUSE(checker, proof, "a net must eliminate exactly one candidate");
    if (!item_length(checker, &steps, &length))
        return false;

    Board supposed = *board;
    board_place(&supposed, first_of(targets));
    for (Item step = item_first(&steps); step.json; step = item_next(&step))
        if (!take_step(checker, &supposed, &step))
            return false;
    CandidateSet left;
    if (!check_truth(checker, &supposed, &empty, &left))
        return false;
    return !candidates_any(&left) ||
           REFUSE(checker, &empty, "still holds %s", candidate_label(first_of(&left)).text);
}

typedef bool KindCheck(Checker *, const Board *, const Item *, const CandidateSet *);

static const struct {
    const char *name;
    KindCheck *check;
} KINDS[] = {
    {"chain", check_chain}, {"cases", check_cases}, {"cover", check_cover}, {"net", check_net}};

bool check_proof(Checker *checker, const Board *board, const Item *proof,
                 CandidateSet *eliminated) {
    Item kind = item_field(proof, "kind");
    Item eliminates = item_field(proof, "eliminates");
    if (!item_object(checker, proof))
        return false;
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++)
        if (item_is(&kind, KINDS[i].name))
            return item_candidates(checker, board, &eliminates, eliminated) &&
                   KINDS[i].check(checker, board, proof, eliminated);
    return REFUSE(checker, &kind, "must be \"chain\", \"cases\", \"cover\" or \"net\"");
}
