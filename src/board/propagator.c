#include "board/propagator.h"

#include <string.h>

bool sets_load(Sets *sets, Agenda *agenda, const Board *board) {
    memcpy(sets->slots, board->slots, sizeof sets->slots);
    FOR_EACH_CELL (cell, ALL_CELLS & ~board->open) {
        const Membership *member = &MEMBERSHIP[candidate_at(cell, board->grid[cell] - 1)];
        for (int kind = 0; kind < 4; kind++) {
            if (sets->slots[member->set[kind]] == FILLED)
                return false;
            sets->slots[member->set[kind]] = FILLED;
        }
    }
    agenda_clear(agenda);
    for (SetId set = 0; set < SETS; set++) {
        if (!sets->slots[set])
            return false;
        if (!several_bits(sets->slots[set]))
            agenda->singles[agenda->tail++] = (uint16_t)set;
    }
    return true;
}
