/* The proof checker. It reads a hint as JSON, knows no technique, and shares only the board with
 * the finders. */
#pragma once

#include <cjson/cJSON.h>

#include "board/solver.h"

typedef struct {
    bool valid;
    char reason[256]; /* when not valid: the place in the hint, and the rule that fails there */
} Verdict;

/* `givens` may be NULL: then every filled cell is a clue. `stop` may be NULL. */
Verdict check_hint(const Board *board, const uint8_t *givens, const cJSON *hint, Stop *stop);
