#include "techniques/chains/spread.h"

#include <string.h>

typedef struct {
    Suspects in_set[SETS];
} Lineup;

static void line_up(Lineup *lineup, CandidateSet *waiting) {
    memset(lineup->in_set, 0, sizeof lineup->in_set);
    int count = 0;
    for (Digit digit = 0; digit < DIGITS; digit++)
        for (; waiting->of[digit] && count < MAX_SUSPECTS; count++) {
            Candidate suspect = candidate_at(cells_pop(&waiting->of[digit]), digit);
            for (int kind = 0; kind < 4; kind++)
                lineup->in_set[MEMBERSHIP[suspect].set[kind]].word[count / 64] |= 1ULL
                                                                                  << count % 64;
        }
}

static Suspects seeing(const Lineup *lineup, const Node *node) {
    Suspects all = {{~0ULL, ~0ULL, ~0ULL, ~0ULL}};
    FOR_EACH_CELL (cell, node->cells) {
        Candidate member = candidate_at(cell, node->digit);
        const uint16_t *sets = MEMBERSHIP[member].set;
        Suspects in_cell = lineup->in_set[sets[0]];
        Suspects in_houses = lineup->in_set[sets[1]];
        suspects_unite(&in_houses, &lineup->in_set[sets[2]]);
        suspects_unite(&in_houses, &lineup->in_set[sets[3]]);
        /* Only the member itself is in both. */
        for (int i = 0; i < SUSPECT_WORDS; i++)
            all.word[i] &= in_cell.word[i] ^ in_houses.word[i];
    }
    return all;
}

/* Follows one kind of link from a layer. */
static Suspects *follow(const Spread *spread, const Adjacency *links, const Suspects *from,
                        Suspects *ever) {
    int count = spread->graph->node_count;
    Suspects *to = ARENA_ZEROS(spread->arena, Suspects, count);
    for (int node = 0; node < count; node++) {
        Suspects carried = from[node];
        if (suspects_any(&carried))
            FOR_EACH_EDGE (edge, links, node)
                suspects_unite(&to[edge->to], &carried);
    }
    if (!spread->revisit)
        for (int node = 0; node < count; node++) {
            suspects_subtract(&to[node], &ever[node]);
            suspects_unite(&ever[node], &to[node]);
        }
    return to;
}

static void add_layer(Spread *spread, Suspects *off) {
    spread->off[spread->depth] = off;
    spread->on[spread->depth++] = follow(spread, &spread->graph->strong, off, spread->ever_on);
}

bool spread_start(Spread *spread, Search *search, const Graph *graph, CandidateSet *waiting,
                  bool revisit) {
    if (!candidates_any(waiting))
        return false;
    Lineup lineup;
    line_up(&lineup, waiting);
    spread->arena = &search->analysis->scratch;
    spread->graph = graph;
    spread->revisit = revisit;
    spread->depth = 0;
    Suspects *seen = ARENA_ARRAY(spread->arena, Suspects, graph->node_count);
    for (int node = 0; node < graph->node_count; node++)
        seen[node] = seeing(&lineup, &graph->nodes[node]);
    spread->ever_off = arena_copy(spread->arena, seen, sizeof *seen * (size_t)graph->node_count);
    spread->ever_on = ARENA_ZEROS(spread->arena, Suspects, graph->node_count);
    add_layer(spread, seen);
    return true;
}

bool spread_deepen(Spread *spread) {
    if (spread->depth == MAX_LAYERS)
        return false;
    const Graph *graph = spread->graph;
    Suspects *off = follow(spread, &graph->weak, spread->on[spread->depth - 1], spread->ever_off);
    for (int node = 0; node < graph->node_count; node++)
        if (suspects_any(&off[node])) {
            add_layer(spread, off);
            return true;
        }
    return false;
}

static bool uses_link(const Walk *walk, int via) {
    for (int i = 0; i < walk->count; i += 2)
        if (walk->vias[i] == via)
            return true;
    return false;
}

static void step(Walk *walk, int node, int via) {
    walk->nodes[walk->count] = node;
    walk->vias[walk->count++] = via;
}

/* A first visit always has a way back. A revisit must find one that uses no strong link twice. */
bool spread_trace_on(const Spread *spread, int layer, int node, int suspect, Walk *walk) {
    FOR_EACH_EDGE (edge, &spread->graph->strong, node) {
        if (!suspects_has(&spread->off[layer][edge->to], suspect) ||
            (spread->revisit && uses_link(walk, edge->via)))
            continue;
        step(walk, node, edge->via);
        if (spread_trace_off(spread, layer, edge->to, suspect, walk))
            return true;
        walk->count--;
    }
    return false;
}

bool spread_trace_off(const Spread *spread, int layer, int node, int suspect, Walk *walk) {
    if (layer == 0) {
        step(walk, node, 0);
        return true;
    }
    FOR_EACH_EDGE (edge, &spread->graph->weak, node) {
        if (!suspects_has(&spread->on[layer - 1][edge->to], suspect))
            continue;
        step(walk, node, edge->via);
        if (spread_trace_on(spread, layer - 1, edge->to, suspect, walk))
            return true;
        walk->count--;
    }
    return false;
}
