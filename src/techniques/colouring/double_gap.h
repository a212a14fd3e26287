/* The wrap of a colour that would empty one cell with each colour of another cluster. */
#pragma once

#include "techniques/colouring/joint.h"

/* The joint's route has two spans, both through cells of three or more marks. May return NULL. */
Proof *prove_double_gap(Arena *arena, const Joint *joint);
