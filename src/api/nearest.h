/* Finds the known name that a misspelt one most resembles. */
#pragma once

typedef struct {
    const char *typed;
    const char *name; /* the best so far, or NULL */
    int distance;
} Nearest;

void nearest_consider(Nearest *nearest, const char *known);

/* The same, where `known` also goes by another spelling. */
void nearest_consider_alias(Nearest *nearest, const char *known, const char *alias);
