/* A technique's words. The registry names one Wording for each technique. */
#pragma once

#include "wording/narrate.h"

enum { NUDGES = 3 };

typedef struct Wording {
    const char *description; /* one sentence */

    /* This move's argument, naming its own cells and digits and ending with its result. */
    void (*explain)(Text *text, const Board *board, const Move *move);

    /*
     * Level 0 is vague and level NUDGES - 1 points at the exact place. None names the technique, or
     * a placed or eliminated candidate by both its cell and its digit.
     */
    void (*nudge)(Text *text, const Board *board, const Move *move, int level);
} Wording;
