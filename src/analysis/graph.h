/* The graph that chains run through: nodes of one digit each, and the links between them. */
#pragma once

#include "analysis/als.h"

/* Weak links within a house are always there. */
typedef enum {
    LINK_CONJUGATE = 1,   /* strong: a digit's two places in a house */
    LINK_BIVALUE = 2,     /* strong: a cell's two marks */
    LINK_WITHIN_CELL = 4, /* weak: any two marks of a cell */
    LINK_GROUPED = 8,     /* strong: a digit's places in a house, as two parts of box and line */
    LINK_ALS = 16,        /* strong: any two digits of an almost locked set */
    EVERY_CANDIDATE = 32, /* keep the candidates that have no strong link too */
    EVERY_LINK = 63,
    LINK_COMBINATIONS
} LinkKinds;

typedef struct {
    CellSet cells;
    Digit digit;
    int size;
} Node;

typedef struct {
    uint16_t to;
    uint16_t via; /* a SetId, or SETS + an index into the graph's almost locked sets */
} Edge;

/* Node n's edges are edges[first[n]] up to edges[first[n + 1]], the simplest first. */
typedef struct {
    const int *first;
    const Edge *edges;
} Adjacency;

typedef struct {
    int node_count;
    const Node *nodes;
    Adjacency strong;
    Adjacency weak;
    const Als *als;
    int16_t node_of[CANDIDATES]; /* for single candidates; NONE if it is no node */
} Graph;

#define FOR_EACH_EDGE(edge, adjacency, node)                                                       \
    for (const Edge *edge = (adjacency)->edges + (adjacency)->first[node],                         \
                    *edge##_end = (adjacency)->edges + (adjacency)->first[(node) + 1];             \
         (edge) < edge##_end; (edge)++)

const Graph *analysis_graph(Analysis *analysis, unsigned kinds);
