/* The diagram: the one place where a position or a hint is drawn. */
#pragma once

#include "base/text.h"
#include "move/move.h"

typedef struct {
    const Position *position; /* as it was read, with every open cell's marks */
    const Board *board;       /* needed only with a move */
    const Move *move;         /* or NULL */
    CellSet mistakes;         /* cells to flag */
    const char *caption;      /* with no move: what the picture shows, as plain text */
} Scene;

void svg_draw(Text *out, const Scene *scene);
