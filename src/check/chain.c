/*
 * Chains, loops and cases. A strong link makes at least one of its nodes true, and a weak link at
 * most one.
 */
#include "check/rules.h"

typedef enum { OPEN_CHAIN, LOOP, BRANCH } Shape;

typedef struct {
    Checker *checker;
    const Board *board;
    Shape shape;
    CandidateSet first;
    CandidateSet last;
    CandidateSet loop_victims;
} Walk;

/* Narrows `seers` to those that conflict with every member of the node. */
static void keep_seers(CandidateSet *seers, const Board *board, const CandidateSet *node) {
    FOR_EACH_CANDIDATE (member, node) {
        if (!candidates_any(seers))
            return;
        CandidateSet conflicts = board_conflicts(board, member);
        candidates_intersect(seers, &conflicts);
    }
}

static void add_loop_victims(Walk *walk, const CandidateSet *one_is_true) {
    CandidateSet seers = walk->board->candidates;
    keep_seers(&seers, walk->board, one_is_true);
    candidates_unite(&walk->loop_victims, &seers);
}

/*
 * In a loop just one candidate of the two nodes is true. The other cells of the almost locked set
 * then need every digit that it has left.
 */
static void add_locked_victims(Walk *walk, CellSet cells, const CandidateSet *ends) {
    for (Digit digit = 0; digit < DIGITS; digit++) {
        CandidateSet places = {0};
        places.of[digit] = board_places(walk->board, digit) & cells;
        if (places.of[digit] && !ends->of[digit])
            add_loop_victims(walk, &places);
    }
}

static bool read_open_cells(Walk *walk, const Item *list, CellSet *cells) {
    int length;
    if (!item_length(walk->checker, list, &length))
        return false;
    for (Item entry = item_first(list); entry.json; entry = item_next(&entry)) {
        Cell cell;
        if (!item_new_cell(walk->checker, &entry, cells, &cell))
            return false;
        if (walk->board->grid[cell])
            return REFUSE(walk->checker, &entry, "%s is already filled", set_label(cell).text);
    }
    return true;
}

static bool check_als(Walk *walk, const Item *list, const CandidateSet *ends) {
    CellSet cells = 0;
    if (!read_open_cells(walk, list, &cells))
        return false;
    if (!common_houses(cells))
        return REFUSE(walk->checker, list, "the cells are not in one house");
    int digits_left = 0;
    for (Digit digit = 0; digit < DIGITS; digit++)
        digits_left += (board_places(walk->board, digit) & cells & ~ends->of[digit]) != 0;
    if (digits_left >= cells_count(cells))
        return REFUSE(walk->checker, list,
                      "without the two nodes, the cells still have as many digits as cells");
    if (walk->shape == LOOP)
        add_locked_victims(walk, cells, ends);
    return true;
}

static bool check_strong(Walk *walk, const Item *link, const CandidateSet *ends) {
    Item via = item_field(link, "via");
    Item als = item_field(&via, "als");
    if (als.json)
        return check_als(walk, &als, ends);
    CandidateSet truth;
    if (!check_truth(walk->checker, walk->board, &via, &truth))
        return false;
    Candidate stray = first_outside(&truth, ends);
    return stray == NONE ||
           REFUSE(walk->checker, link, "is not strong: its truth also holds %s, in neither node",
                  candidate_label(stray).text);
}

static bool check_weak(Walk *walk, const Item *link, const CandidateSet *ends) {
    Item via = item_field(link, "via");
    CandidateSet set;
    if (!check_set(walk->checker, walk->board, &via, &set))
        return false;
    Candidate stray = first_outside(ends, &set);
    return stray == NONE || REFUSE(walk->checker, link, "is not weak: its set does not hold %s",
                                   candidate_label(stray).text);
}

/* Checks the link from the last node to the next, and moves on to it. */
static bool follow_link(Walk *walk, const Item *link, const CandidateSet *next) {
    bool strong = link->index % 2 == (walk->shape == BRANCH);
    const char *due = strong ? "strong" : "weak";
    Item type = item_field(link, "type");
    if (!item_object(walk->checker, link))
        return false;
    if (type.json && !item_is(&type, due))
        return REFUSE(walk->checker, &type, "must be \"%s\", because links alternate", due);
    if (!strong && candidates_overlap(&walk->last, next))
        return REFUSE(walk->checker, link, "is not weak: its two nodes overlap");

    CandidateSet ends = walk->last;
    candidates_unite(&ends, next);
    walk->last = *next;
    if (walk->shape == LOOP)
        add_loop_victims(walk, &ends);
    return strong ? check_strong(walk, link, &ends) : check_weak(walk, link, &ends);
}

static bool read_node(Walk *walk, const Item *item, CandidateSet *node) {
    return item_candidates(walk->checker, walk->board, item, node) &&
           (candidates_any(node) || REFUSE(walk->checker, item, "a node may not be empty"));
}

static bool check_lengths(Walk *walk, const Item *nodes, const Item *links) {
    int node_count;
    int link_count = 0;
    if (!item_length(walk->checker, nodes, &node_count) ||
        (!item_absent(links) && !item_length(walk->checker, links, &link_count)))
        return false;
    if (walk->shape == BRANCH && node_count % 2 == 0)
        return REFUSE(walk->checker, nodes, "a branch needs an odd number of nodes, not %d",
                      node_count);
    if (walk->shape != BRANCH && (node_count % 2 || !node_count))
        return REFUSE(walk->checker, nodes,
                      "a chain needs an even number of nodes, 2 or more, not %d", node_count);
    int due = walk->shape == LOOP ? node_count : node_count - 1;
    return link_count == due ||
           REFUSE(walk->checker, links, "the number of links must be %d, not %d", due, link_count);
}

static bool walk_along(Walk *walk, const Item *chain) {
    Item nodes = item_field(chain, "nodes");
    Item links = item_field(chain, "links");
    if (!item_object(walk->checker, chain) || !check_lengths(walk, &nodes, &links))
        return false;
    Item node = item_first(&nodes);
    if (!read_node(walk, &node, &walk->first))
        return false;
    walk->last = walk->first;
    for (Item link = item_first(&links); link.json; link = item_next(&link)) {
        CandidateSet next = walk->first;
        node = item_next(&node);
        if ((node.json && !read_node(walk, &node, &next)) || !follow_link(walk, &link, &next))
            return false;
    }
    return true;
}

static bool check_all_see(Walk *walk, const Item *item, const CandidateSet *targets,
                          const CandidateSet *node, const char *which) {
    CandidateSet seers = *targets;
    keep_seers(&seers, walk->board, node);
    Candidate blind = first_outside(targets, &seers);
    return blind == NONE || REFUSE(walk->checker, item, "%s does not see the %s node",
                                   candidate_label(blind).text, which);
}

bool check_chain(Checker *checker, const Board *board, const Item *proof,
                 const CandidateSet *targets) {
    Item loop = item_field(proof, "loop");
    if (!item_absent(&loop) && !cJSON_IsBool(loop.json))
        return REFUSE(checker, &loop, "must be true or false");
    Walk walk = {.checker = checker, .board = board};
    walk.shape = cJSON_IsTrue(loop.json) ? LOOP : OPEN_CHAIN;
    if (!walk_along(&walk, proof))
        return false;
    if (walk.shape == OPEN_CHAIN)
        return check_all_see(&walk, proof, targets, &walk.first, "first") &&
               check_all_see(&walk, proof, targets, &walk.last, "last");
    Candidate blind = first_outside(targets, &walk.loop_victims);
    return blind == NONE ||
           REFUSE(checker, proof,
                  "%s sees neither both ends of a link nor all of a digit that the loop locks",
                  candidate_label(blind).text);
}

bool check_cases(Checker *checker, const Board *board, const Item *proof,
                 const CandidateSet *targets) {
    Item truth_item = item_field(proof, "truth");
    Item branches = item_field(proof, "branches");
    CandidateSet truth;
    int length;
    if (!check_truth(checker, board, &truth_item, &truth) ||
        !item_length(checker, &branches, &length))
        return false;
    Walk walk = {.checker = checker, .board = board, .shape = BRANCH};
    for (Item branch = item_first(&branches); branch.json; branch = item_next(&branch)) {
        if (!walk_along(&walk, &branch) ||
            !check_all_see(&walk, &branch, targets, &walk.last, "last"))
            return false;
        candidates_subtract(&truth, &walk.first);
    }
    Candidate missed = first_of(&truth);
    return missed == NONE || REFUSE(checker, &branches, "no branch starts from %s of the truth",
                                    candidate_label(missed).text);
}
