/*
 * One candidate of a set is true. If each starts a chain that ends at a node which the victim sees,
 * the victim is false. Read backwards, the victim turns the whole set off, which a spread shows.
 */
#include "techniques/chains/cases.h"

#include "move/difficulty.h"

/* Any chain without a branch is easier to follow. */
enum { BRANCHING_NODES = MAX_WALK };

static int node_in(const Spread *spread, SetId set, int slot) {
    return spread->graph->node_of[SET_MEMBER[set][slot]];
}

static int layer_of(const Spread *spread, int node, int suspect) {
    int layer = 0;
    while (!suspects_has(&spread->off[layer][node], suspect))
        layer++;
    return layer;
}

static int least_cost(const Spread *spread, SetId set, SlotSet slots, int suspect) {
    int nodes = BRANCHING_NODES;
    FOR_EACH_BIT (slot, slots)
        nodes += 1 + 2 * layer_of(spread, node_in(spread, set, slot), suspect);
    return least_walk_cost(nodes);
}

static void offer_cases(Search *search, const Spread *spread, SetId set, int suspect) {
    SlotSet slots = search->board->slots[set];
    int least = least_cost(spread, set, slots, suspect);
    if (least == least_walk_cost(BRANCHING_NODES + count9(slots)) || !search_wants(search, least))
        return;
    Walk walks[9];
    int count = 0;
    int cost = least_walk_cost(BRANCHING_NODES);
    CandidateSet victims = search->board->candidates;
    FOR_EACH_BIT (slot, slots) {
        int node = node_in(spread, set, slot);
        Walk *walk = &walks[count++];
        walk->count = 0;
        spread_trace_off(spread, layer_of(spread, node, suspect), node, suspect, walk);
        cost += walk_cost(spread->graph, walk);
        CandidateSet seers =
            node_seers(search->board, &spread->graph->nodes[walk->nodes[walk->count - 1]]);
        candidates_intersect(&victims, &seers);
    }
    Move *move = search_offer(search, cost, &victims, NULL);
    if (!move)
        return;
    Proof *proof = proof_cases(search->arena, move->eliminations, via_set(set), count);
    move_add_pattern(search->arena, move, "pivot",
                     list_of_members(search->arena, search->board, set));
    for (int i = 0; i < count; i++) {
        proof->branches[i] = walk_to_chain(search->arena, spread->graph, &walks[i]);
        add_chain_pattern(search, move, &proof->branches[i], 1);
    }
    move_add_proof(move, proof);
    move->difficulty = proof_difficulty(proof);
}

/* The suspects that turn off every candidate of the set. */
static Suspects emptying(const Spread *spread, SetId set, SlotSet slots) {
    Suspects all = spread->ever_off[node_in(spread, set, first_bit(slots))];
    FOR_EACH_BIT (slot, slots)
        suspects_intersect(&all, &spread->ever_off[node_in(spread, set, slot)]);
    return all;
}

void offer_set_cases(Search *search, const Spread *spread, SetId set) {
    SlotSet slots = search->board->slots[set];
    if (!several_bits(slots))
        return;
    Suspects victims = emptying(spread, set, slots);
    for (int suspect; (suspect = suspects_pop(&victims)) != NONE;)
        offer_cases(search, spread, set, suspect);
}

/* Whether the set, locked by losing the node's digit, leaves the cell just one mark. */
static bool forces(const Board *board, const Als *als, const Node *lost, Cell cell) {
    DigitSet left = board_marks(board, cell);
    FOR_EACH_BIT (digit, left & als->digits & ~bit(lost->digit))
        if (!(als->cells & board_places(board, digit) & ~PEERS[cell]))
            left &= ~bit(digit);
    return !several_bits(left);
}

static Suspects forcing(const Board *board, const Spread *spread, Cell cell) {
    const Graph *graph = spread->graph;
    Suspects suspects = {0};
    for (int node = 0; node < graph->node_count; node++)
        FOR_EACH_EDGE (edge, &graph->strong, node)
            if (edge->via >= SETS &&
                forces(board, &graph->als[edge->via - SETS], &graph->nodes[node], cell))
                suspects_unite(&suspects, &spread->ever_off[node]);
    return suspects;
}

/* The proof takes the forced cell's marks as its cases: all but one lead back through the set. */
void offer_forced_cells(Search *search, const Spread *spread) {
    const Board *board = search->board;
    FOR_EACH_CELL (cell, board->open) {
        Suspects victims = emptying(spread, cell_set(cell), board_marks(board, cell));
        if (count9(board_marks(board, cell)) < 3 || !suspects_any(&victims))
            continue;
        Suspects forced = forcing(board, spread, cell);
        suspects_intersect(&victims, &forced);
        for (int suspect; (suspect = suspects_pop(&victims)) != NONE;)
            offer_cases(search, spread, cell_set(cell), suspect);
    }
}
