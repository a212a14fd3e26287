/* The scale's "direct" steps: those that open up a hidden single at once. */
#pragma once

#include "board/board.h"

/*
 * Whether one of the digits would be left one place in one of the houses, having lost `lost`. Where
 * a single is already on the board, no step opens anything up.
 */
bool opens_hidden_single(const Board *board, HouseSet houses, DigitSet digits, CellSet lost);
