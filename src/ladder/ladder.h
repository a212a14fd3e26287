/* The techniques that a request allows, in the order to try them. */
#pragma once

#include "ladder/registry.h"

/* A zeroed Ladder is empty. */
typedef struct {
    int count;
    uint8_t rungs[MAX_TECHNIQUES]; /* indexes into TECHNIQUES */
    bool chosen;                   /* the caller named them, so their order is kept to the letter */
} Ladder;

Ladder ladder_default(void);

/* `name` is a technique id or a family. Both return false if it is neither. */
bool ladder_add(Ladder *ladder, const char *name);
bool ladder_exclude(Ladder *ladder, const char *name);
