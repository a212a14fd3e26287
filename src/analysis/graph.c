#include "analysis/graph.h"

#include <string.h>

/* A node's place in one set. A set's entries form a list. */
typedef struct {
    int node;
    SlotSet slots;
    int next;
} Entry;

typedef struct {
    uint16_t ends[2];
    uint16_t via;
} Link;

typedef struct {
    Link *links;
    int count;
} Links;

typedef struct {
    const Board *board;
    unsigned kinds;
    Graph *graph;
    Node *nodes;
    Links strong;
    Entry *entries;
    int entry_count;
    int head[SETS];
    int population[SETS];
} Builder;

/* A set gives at most three strong links, and a digit has 54 parts of box and line. */
enum { MOST_SET_LINKS = 3 * SETS, MOST_PLAIN_NODES = CANDIDATES + DIGITS * 54 };

static void enter(Builder *builder, int node, SetId set, SlotSet slots) {
    builder->entries[builder->entry_count] = (Entry){node, slots, builder->head[set]};
    builder->head[set] = builder->entry_count++;
    builder->population[set]++;
}

static int single_node(Builder *builder, Candidate candidate) {
    Graph *graph = builder->graph;
    if (graph->node_of[candidate] != NONE)
        return graph->node_of[candidate];
    int node = graph->node_count++;
    builder->nodes[node] = (Node){CELL_BIT[cell_of(candidate)], digit_of(candidate), 1};
    for (int kind = builder->kinds & LINK_WITHIN_CELL ? 0 : 1; kind < 4; kind++)
        enter(builder, node, MEMBERSHIP[candidate].set[kind], MEMBERSHIP[candidate].slot[kind]);
    graph->node_of[candidate] = (int16_t)node;
    return node;
}

static SlotSet slots_of(CellSet cells, House house) {
    SlotSet slots = 0;
    FOR_EACH_CELL (cell, cells)
        slots |= MEMBERSHIP[candidate_at(cell, 0)].slot[1 + house / 9];
    return slots;
}

/* NONE for a group that nothing sees, which can neither continue a chain nor end one. */
static int node_at(Builder *builder, Digit digit, CellSet cells) {
    if (!cells_several(cells))
        return single_node(builder, candidate_at(cells_first(cells), digit));
    if (!(common_peers(cells) & board_places(builder->board, digit)))
        return NONE;
    HouseSet houses = common_houses(cells);
    int entry = builder->head[house_set(first_bit(houses), digit)];
    for (; entry != NONE; entry = builder->entries[entry].next)
        if (builder->nodes[builder->entries[entry].node].cells == cells)
            return builder->entries[entry].node;
    int node = builder->graph->node_count++;
    builder->nodes[node] = (Node){cells, digit, cells_count(cells)};
    FOR_EACH_BIT (house, houses)
        enter(builder, node, house_set(house, digit), slots_of(cells, house));
    return node;
}

static void add_link(Links *links, int a, int b, int via) {
    if (a != NONE && b != NONE)
        links->links[links->count++] = (Link){{(uint16_t)a, (uint16_t)b}, (uint16_t)via};
}

static void add_pairs(Builder *builder, SetId from, SetId to) {
    for (SetId set = from; set < to; set++) {
        SlotSet slots = builder->board->slots[set];
        if (count9(slots) != 2)
            continue;
        int a = single_node(builder, SET_MEMBER[set][first_bit(slots)]);
        int b = single_node(builder, SET_MEMBER[set][first_bit(slots & (slots - 1))]);
        add_link(&builder->strong, a, b, set);
    }
}

static void add_split(Builder *builder, SetId set, SlotSet part, SlotSet rest) {
    int a = node_at(builder, set_digit(set), cells_in_slots(set_house(set), part));
    int b = node_at(builder, set_digit(set), cells_in_slots(set_house(set), rest));
    add_link(&builder->strong, a, b, set);
}

/* A line splits into two of its thirds; a box into two of its rows and columns. */
static void add_groups_of(Builder *builder, SetId set) {
    static const SlotSet PARTS[] = {07, 070, 0700, 0111, 0222, 0444};
    SlotSet slots = builder->board->slots[set];
    int parts = set_house(set) >= FIRST_BOX ? 6 : 3;
    for (int i = 0; i < parts; i++) {
        SlotSet part = slots & PARTS[i];
        SlotSet rest = slots & ~part;
        if (!part || !rest)
            continue;
        for (int j = i + 1; j < parts; j++)
            if (!(rest & ~PARTS[j])) {
                add_split(builder, set, part, rest);
                break;
            }
    }
}

static void add_groups(Builder *builder) {
    for (SetId set = CELLS; set < SETS; set++) {
        int count = count9(builder->board->slots[set]);
        if (count > 2 && count <= 6)
            add_groups_of(builder, set);
    }
}

static void add_als(Builder *builder, const Als *als, int via) {
    int nodes[DIGITS];
    int count = 0;
    FOR_EACH_BIT (digit, als->digits) {
        nodes[count] = node_at(builder, digit, als->cells & board_places(builder->board, digit));
        for (int other = 0; other < count; other++)
            add_link(&builder->strong, nodes[other], nodes[count], via);
        count += nodes[count] != NONE;
    }
}

static Links weak_links(const Builder *builder, Arena *arena) {
    int most = 0;
    for (SetId set = 0; set < SETS; set++)
        most += builder->population[set] * (builder->population[set] - 1) / 2;
    Links weak = {ARENA_ARRAY(arena, Link, most), 0};
    const Entry *entries = builder->entries;
    for (SetId set = 0; set < SETS; set++)
        for (int a = builder->head[set]; a != NONE; a = entries[a].next)
            for (int b = entries[a].next; b != NONE; b = entries[b].next)
                if (!(entries[a].slots & entries[b].slots))
                    add_link(&weak, entries[a].node, entries[b].node, set);
    return weak;
}

static Adjacency adjacency_of(Arena *arena, Links links, int node_count) {
    int *first = ARENA_ZEROS(arena, int, node_count + 2);
    for (int i = 0; i < links.count; i++) {
        first[links.links[i].ends[0] + 2]++;
        first[links.links[i].ends[1] + 2]++;
    }
    for (int node = 2; node <= node_count; node++)
        first[node] += first[node - 1];
    /* Filling moves each node's start, held one place late, down to where it belongs. */
    Edge *edges = ARENA_ARRAY(arena, Edge, 2 * links.count);
    for (const Link *link = links.links; link < links.links + links.count; link++) {
        edges[first[link->ends[0] + 1]++] = (Edge){link->ends[1], link->via};
        edges[first[link->ends[1] + 1]++] = (Edge){link->ends[0], link->via};
    }
    return (Adjacency){first, edges};
}

static void add_strong_links(Builder *builder, const AlsIndex *index) {
    if (builder->kinds & LINK_BIVALUE)
        add_pairs(builder, 0, CELLS);
    if (builder->kinds & LINK_CONJUGATE)
        add_pairs(builder, CELLS, SETS);
    if (builder->kinds & LINK_GROUPED)
        add_groups(builder);
    for (int i = 0; i < index->count; i++)
        if (index->sets[i].size > 1)
            add_als(builder, &index->sets[i], SETS + i);
}

static const Graph *build(Analysis *analysis, unsigned kinds) {
    static const AlsIndex NO_ALS;
    Arena *arena = &analysis->scratch;
    const AlsIndex *index = kinds & LINK_ALS ? analysis_als(analysis) : &NO_ALS;
    int most_nodes = MOST_PLAIN_NODES;
    int most_links = MOST_SET_LINKS;
    for (int i = 0; i < index->count; i++) {
        most_nodes += index->sets[i].size + 1;
        most_links += index->sets[i].size * (index->sets[i].size + 1) / 2;
    }
    Graph *graph = ARENA_ARRAY(arena, Graph, 1);
    Builder builder = {.board = &analysis->board,
                       .kinds = kinds,
                       .graph = graph,
                       .nodes = ARENA_ARRAY(arena, Node, most_nodes),
                       .strong = {ARENA_ARRAY(arena, Link, most_links), 0},
                       .entries = ARENA_ARRAY(arena, Entry, 4 * most_nodes)};
    memset(builder.head, NONE, sizeof builder.head);
    memset(graph->node_of, NONE, sizeof graph->node_of);
    graph->node_count = 0;
    graph->nodes = builder.nodes;
    graph->als = index->sets;
    add_strong_links(&builder, index);
    if (kinds & EVERY_CANDIDATE)
        FOR_EACH_CANDIDATE (candidate, &analysis->board.candidates)
            single_node(&builder, candidate);
    graph->strong = adjacency_of(arena, builder.strong, graph->node_count);
    graph->weak = adjacency_of(arena, weak_links(&builder, arena), graph->node_count);
    return graph;
}

const Graph *analysis_graph(Analysis *analysis, unsigned kinds) {
    if (!analysis->cache[CACHE_CHAIN_GRAPHS])
        analysis->cache[CACHE_CHAIN_GRAPHS] =
            ARENA_ZEROS(&analysis->scratch, const Graph *, LINK_COMBINATIONS);
    const Graph **graphs = analysis->cache[CACHE_CHAIN_GRAPHS];
    if (!graphs[kinds])
        graphs[kinds] = build(analysis, kinds);
    return graphs[kinds];
}
