/* Moves and grids as plain text, for a terminal or a forum. Each call writes whole lines. */
#pragma once

#include "base/text.h"
#include "ladder/engine.h"

/* "3D Medusa, Twice in a cell (7.1): r5c6<>4" */
void plain_headline(Text *out, const Move *move);

/* The headline, the explanation and the Eureka lines. */
void plain_move(Text *out, const Board *board, const Move *move);

/* A forum grid that reads back as the position, with a key to its signs. `move` may be NULL. */
void plain_grid(Text *out, const Position *position, const Move *move, CellSet mistakes);
