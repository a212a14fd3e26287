/* How often each rule of 3D Medusa moves in generated puzzles, and how large its moves are. */
#pragma once

#include "support/random.h"

void census_print(Random *random, long puzzles);
