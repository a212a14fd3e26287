/* The first few of many moves, in the order that a list shows them. */
#pragma once

#include "ladder/registry.h"

typedef struct {
    const Move **moves;
    int count;
    int capacity;
    bool chosen; /* the caller named the techniques */
} Shortlist;

/* The first move stays first. The rest go by difficulty, or under a chosen ladder as they come. */
void shortlist_add(Shortlist *list, const Move *move);

/* Whether no move of this technique could get in. */
bool shortlist_closed_to(const Shortlist *list, const Technique *technique);
