/* What the uniqueness techniques say about the pattern itself, whatever they then do with it. */
#pragma once

#include "techniques/uniqueness/facts.h"
#include "wording/wording.h"

/* Where the pattern is and why it cannot stand. Ends with a space. */
void say_deadly_pattern(Text *text, const Board *board, const Move *move);

void nudge_to_deadly_pattern(Text *text, const Board *board, const Move *move, int level);
