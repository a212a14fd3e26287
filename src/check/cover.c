/* Covers. Separate truths need a true candidate each, and a cover holds only one. */
#include "check/rules.h"

enum { MAX_FAMILY = 1000, MEMBER_WORK = 6 };

typedef struct {
    int count;
    CandidateSet *members;
} Family;

typedef bool MemberCheck(Checker *, const Board *, const Item *, CandidateSet *);

static bool read_family(Checker *checker, const Board *board, const Item *list, MemberCheck *check,
                        Arena *arena, Family *family) {
    if (!item_length(checker, list, &family->count))
        return false;
    if (family->count > MAX_FAMILY)
        return REFUSE(checker, list, "has %d entries; the limit is %d", family->count, MAX_FAMILY);
    family->members = ARENA_ARRAY(arena, CandidateSet, family->count + 1);
    for (Item entry = item_first(list); entry.json; entry = item_next(&entry))
        if (!check(checker, board, &entry, &family->members[entry.index]))
            return false;
    return true;
}

/* What is left of the truths if the target is true. */
typedef struct {
    int truth_count;
    CandidateSet candidates;
    Candidate shared; /* by two of them, or NONE */
} Remainder;

static Remainder suppose(const Board *board, const Family *truths, Candidate target) {
    Remainder rest = {.shared = NONE};
    CandidateSet conflicts = board_conflicts(board, target);
    for (int i = 0; i < truths->count && rest.shared == NONE; i++) {
        CandidateSet truth = truths->members[i];
        if (candidates_has(&truth, target))
            continue;
        candidates_subtract(&truth, &conflicts);
        CandidateSet shared = truth;
        candidates_intersect(&shared, &rest.candidates);
        rest.shared = first_of(&shared);
        candidates_unite(&rest.candidates, &truth);
        rest.truth_count++;
    }
    return rest;
}

static bool check_target(Checker *checker, const Item *proof, Candidate target,
                         const Remainder *rest, const Family *covers) {
    Label name = candidate_label(target);
    if (rest->shared != NONE)
        return REFUSE(checker, proof, "if %s is true, two truths still share %s", name.text,
                      candidate_label(rest->shared).text);
    CandidateSet covered = {0};
    int cover_count = 0;
    for (int i = 0; i < covers->count; i++) {
        cover_count += candidates_overlap(&covers->members[i], &rest->candidates);
        candidates_unite(&covered, &covers->members[i]);
    }
    Candidate stray = first_outside(&rest->candidates, &covered);
    if (stray != NONE)
        return REFUSE(checker, proof, "if %s is true, %s of a truth lies in no cover", name.text,
                      candidate_label(stray).text);
    return cover_count < rest->truth_count ||
           REFUSE(checker, proof, "if %s is true, the covers left (%d) suffice for the truths (%d)",
                  name.text, cover_count, rest->truth_count);
}

static bool check_targets(Checker *checker, const Board *board, const Item *proof,
                          const CandidateSet *targets, const Family *truths, const Family *covers) {
    FOR_EACH_CANDIDATE (target, targets) {
        if (!checker_spend(checker, proof, (long)MEMBER_WORK * (truths->count + covers->count)))
            return false;
        Remainder rest = suppose(board, truths, target);
        if (!check_target(checker, proof, target, &rest, covers))
            return false;
    }
    return true;
}

bool check_cover(Checker *checker, const Board *board, const Item *proof,
                 const CandidateSet *targets) {
    Item truth_list = item_field(proof, "truths");
    Item cover_list = item_field(proof, "covers");
    Arena *arena = &checker->scratch;
    Family truths;
    Family covers;
    arena_reset(arena);
    return read_family(checker, board, &truth_list, check_truth, arena, &truths) &&
           read_family(checker, board, &cover_list, check_set, arena, &covers) &&
           check_targets(checker, board, proof, targets, &truths, &covers);
}
