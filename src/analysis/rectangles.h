/* What the searches for rectangles of four and of six cells share. */
#pragma once

#include "analysis/deadly.h"

enum { LINE_PAIRS = 18 };

/* Two lines of one band or stack. A rung is the two cells where another line crosses them. */
typedef struct {
    const uint8_t *lines[2];
    uint16_t digits[9]; /* for each rung, the digits that no filled cell keeps from either cell */
    SlotSet rungs;      /* those with two such digits or more */
} LinePair;

void add_extended_rectangles(DeadlyList *list, Analysis *analysis, const LinePair *pair);
void add_avoidable_rectangles(DeadlyList *list, Analysis *analysis);
