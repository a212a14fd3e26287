/*
 * An alternating chain starts and ends with a strong link. If its first node is false, the strong
 * link makes the second true, the weak link makes the third false, and so on to a true last node.
 * One end or the other is true, so whatever sees both is false.
 *
 * One search serves every chain technique; they differ in the links and lengths that they allow.
 */
#include "techniques/chains/cases.h"
#include "techniques/chains/loops.h"
#include "techniques/finders.h"

typedef struct {
    unsigned links;
    enum { OPEN = 1, CLOSED = 2, FORCED_CELL = 4 } forms;
    int most_nodes;
    bool exact_length;
} ChainRules;

enum {
    PLAIN_LINKS = LINK_CONJUGATE | LINK_BIVALUE | LINK_WITHIN_CELL,
    ALS_LINKS = LINK_BIVALUE | LINK_ALS,
};

static const ChainRules RULES[] = {
    [CHAIN_X] = {LINK_CONJUGATE, OPEN, MAX_WALK, false},
    [CHAIN_X_CYCLE] = {LINK_CONJUGATE, OPEN | CLOSED, MAX_WALK, false},
    [CHAIN_XY] = {LINK_BIVALUE, OPEN, MAX_WALK, false},
    [CHAIN_NICE_LOOP] = {PLAIN_LINKS, CLOSED, MAX_WALK, false},
    [CHAIN_AIC] = {PLAIN_LINKS, OPEN, MAX_WALK, false},
    [CHAIN_GROUPED] = {PLAIN_LINKS | LINK_GROUPED, OPEN | CLOSED, MAX_WALK, false},
    [CHAIN_ALS_XZ] = {ALS_LINKS, OPEN | CLOSED, 4, false},
    [CHAIN_ALS_XY_WING] = {ALS_LINKS, OPEN, 6, true},
    [CHAIN_ALS] = {ALS_LINKS, OPEN, MAX_WALK, false},
    [CHAIN_ALS_AIC] = {EVERY_LINK, OPEN | CLOSED | FORCED_CELL, MAX_WALK, false},
};

/* A suspect that turns on a node that it sees refutes itself. Returns those that do so here. */
static Suspects offer_layer(Search *search, const Spread *spread, const Suspects *settled) {
    Suspects refuted = {0};
    int layer = spread->depth - 1;
    for (int node = 0; node < spread->graph->node_count; node++) {
        Suspects victims = spread->on[layer][node];
        suspects_intersect(&victims, &spread->off[0][node]);
        suspects_subtract(&victims, settled);
        suspects_unite(&refuted, &victims);
        for (int suspect; (suspect = suspects_pop(&victims)) != NONE;) {
            Walk walk;
            walk.count = 0;
            if (spread_trace_on(spread, layer, node, suspect, &walk))
                offer_walk(search, spread->graph, &walk, false);
        }
    }
    return refuted;
}

static void offer_open_chains(Search *search, Spread *spread, const ChainRules *rules) {
    Suspects settled = {0};
    int nodes = 2;
    do {
        if (!rules->exact_length || nodes == rules->most_nodes) {
            Suspects refuted = offer_layer(search, spread, &settled);
            suspects_unite(&settled, &refuted);
        }
        nodes += 2;
    } while (nodes <= rules->most_nodes && search_wants(search, least_walk_cost(nodes)) &&
             spread_deepen(spread));
}

/* The name of the form that a chain turned out to have, where its technique covers several. */
static const char *form_of(const Proof *proof, int variant) {
    if (variant == CHAIN_ALS_XZ)
        return proof->loop ? "Doubly linked ALS-XZ" : NULL;
    if (variant == CHAIN_X_CYCLE)
        return proof->loop ? "Continuous X-Cycle" : "Discontinuous X-Cycle";
    if (variant != CHAIN_GROUPED && variant != CHAIN_ALS_AIC)
        return NULL;
    if (proof->kind == PROOF_CASES)
        return "Almost Locked Set forcing a cell";
    bool grouped = false;
    for (int i = 0; i < proof->chain.count; i++) {
        if (proof->chain.links[i].kind == VIA_ALS)
            return proof->loop ? "Loop with Almost Locked Sets" : NULL;
        grouped |= proof->chain.nodes[i].count > 1;
    }
    if (grouped)
        return proof->loop ? "Grouped Nice Loop" : "Grouped AIC";
    return proof->loop ? "Nice Loop" : "Alternating Inference Chain";
}

void find_chain(Search *search, int variant) {
    const ChainRules *rules = &RULES[variant];
    if (search_stopped(search))
        return;
    const Graph *graph = analysis_graph(search->analysis, rules->links);
    CandidateSet waiting = *analysis_doomed(search->analysis);
    ArenaMark mark = arena_mark(&search->analysis->scratch);
    Spread spread;
    while (spread_start(&spread, search, graph, &waiting, rules->exact_length)) {
        if (rules->forms & OPEN)
            offer_open_chains(search, &spread, rules);
        if (rules->forms & CLOSED)
            offer_loops(search, graph, spread.off[0], rules->most_nodes);
        if (rules->forms & FORCED_CELL && !search_satisfied(search))
            offer_forced_cells(search, &spread);
        arena_rewind(&search->analysis->scratch, mark);
    }
    for (int i = 0; i < search->offer_count; i++)
        search->offers[i].move->rule = form_of(search->offers[i].move->proofs, variant);
}
