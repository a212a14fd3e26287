/* Keeps colours steady along a path: what was green stays green. */
#pragma once

#include "move/move.h"

/* A zeroed Palette remembers nothing. */
typedef struct {
    int moves;
    uint16_t last[CANDIDATES]; /* when and how each was last coloured; larger is more recent */
} Palette;

/* Swaps sides and reorders the move's clusters to agree with the latest earlier colouring. */
void palette_apply(const Palette *palette, Move *move);
void palette_record(Palette *palette, const Move *move);
