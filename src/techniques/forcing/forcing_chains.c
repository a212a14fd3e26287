/*
 * One candidate of a set is true. If each starts a chain that ends at a node which the victim sees,
 * the victim is false. Read backwards, the victim turns the whole set off, which the chain search's
 * spread already shows.
 */
#include "move/difficulty.h"
#include "techniques/chains/spread.h"
#include "techniques/finders.h"

enum {
    FORCING_LINKS =
        LINK_CONJUGATE | LINK_BIVALUE | LINK_WITHIN_CELL | LINK_GROUPED | EVERY_CANDIDATE
};

static int node_in(const Spread *spread, SetId set, int slot) {
    return spread->graph->node_of[SET_MEMBER[set][slot]];
}

static int layer_of(const Spread *spread, int node, int suspect) {
    int layer = 0;
    while (!suspects_has(&spread->off[layer][node], suspect))
        layer++;
    return layer;
}

static void offer_cases(Search *search, const Spread *spread, SetId set, int suspect) {
    SlotSet slots = search->board->slots[set];
    int nodes = 0;
    FOR_EACH_BIT (slot, slots)
        nodes += 1 + 2 * layer_of(spread, node_in(spread, set, slot), suspect);
    int cost = nodes * DIGITS + count9(slots);
    if (nodes == count9(slots) || !search_wants(search, cost))
        return;
    Walk walks[9];
    int count = 0;
    CandidateSet victims = search->board->candidates;
    FOR_EACH_BIT (slot, slots) {
        int node = node_in(spread, set, slot);
        Walk *walk = &walks[count++];
        walk->count = 0;
        spread_trace_off(spread, layer_of(spread, node, suspect), node, suspect, walk);
        CandidateSet seers =
            node_seers(search->board, &spread->graph->nodes[walk->nodes[walk->count - 1]]);
        candidates_intersect(&victims, &seers);
    }
    Move *move = search_offer(search, cost, &victims, NULL);
    if (!move)
        return;
    Proof *proof = proof_cases(search->arena, move->eliminations, via_set(set), count);
    for (int i = 0; i < count; i++)
        proof->branches[i] = walk_to_chain(search->arena, spread->graph, &walks[i]);
    move_add_proof(move, proof);
    move_add_pattern(search->arena, move, "pivot",
                     list_of_members(search->arena, search->board, set));
    move->difficulty = proof_difficulty(proof);
}

static void offer_set(Search *search, const Spread *spread, SetId set) {
    SlotSet slots = search->board->slots[set];
    if (!several_bits(slots))
        return;
    Suspects victims = spread->ever_off[node_in(spread, set, first_bit(slots))];
    FOR_EACH_BIT (slot, slots)
        suspects_intersect(&victims, &spread->ever_off[node_in(spread, set, slot)]);
    for (int suspect; (suspect = suspects_pop(&victims)) != NONE;)
        offer_cases(search, spread, set, suspect);
}

void find_forcing_chain(Search *search, int variant) {
    const Graph *graph = analysis_graph(search->analysis, FORCING_LINKS);
    CandidateSet waiting = *analysis_doomed(search->analysis);
    bool cells = variant == FORCING_CELL;
    Spread spread;
    while (!search_stopped(search) && spread_start(&spread, search, graph, &waiting, false)) {
        while (spread_deepen(&spread))
            continue;
        for (SetId set = cells ? 0 : CELLS; set < (cells ? CELLS : SETS); set++)
            offer_set(search, &spread, set);
    }
}
