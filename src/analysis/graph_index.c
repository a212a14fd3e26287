#include "analysis/graph.h"

static Adjacency adjacency_of(Arena *arena, const Links *links, int node_count) {
    int *first = ARENA_ZEROS(arena, int, node_count + 2);
    int total = 0;
    for (const LinkRun *run = links->runs; run < links->runs + links->run_count; run++) {
        total += run->count;
        for (const Link *link = run->links; link < run->links + run->count; link++) {
            first[link->ends[0] + 2]++;
            first[link->ends[1] + 2]++;
        }
    }
    for (int node = 2; node <= node_count; node++)
        first[node] += first[node - 1];
    /* Filling moves each node's start, held one place late, down to where it belongs. */
    Edge *edges = ARENA_ARRAY(arena, Edge, 2 * total);
    for (const LinkRun *run = links->runs; run < links->runs + links->run_count; run++)
        for (const Link *link = run->links; link < run->links + run->count; link++) {
            edges[first[link->ends[0] + 1]++] = (Edge){link->ends[1], link->via};
            edges[first[link->ends[1] + 1]++] = (Edge){link->ends[0], link->via};
        }
    return (Adjacency){first, edges};
}

void graph_index(Graph *graph, Arena *arena) {
    if (graph->strong.first)
        return;
    graph->strong = adjacency_of(arena, &graph->strong_links, graph->node_count);
    graph->weak = adjacency_of(arena, &graph->weak_links, graph->node_count);
}
