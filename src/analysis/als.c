#include "analysis/als.h"

enum { MOST_PER_HOUSE = 512 };

typedef struct {
    Als *sets;
    int count;
} Found;

/* A box lists only the sets that lie in no line, and lines list none of a single cell. */
static bool listed_elsewhere(House house, CellSet cells) {
    return !cells_several(cells) || (house >= FIRST_BOX && (common_houses(cells) & ~bit(house)));
}

static void add_house(const Board *board, House house, Found *found) {
    uint16_t digits[MOST_PER_HOUSE]; /* for each subset of the house's open cells */
    Cell cells[9];
    unsigned subsets = 1;
    digits[0] = 0;
    FOR_EACH_CELL (cell, board->open & HOUSE_CELLS[house]) {
        cells[first_bit(subsets)] = cell;
        for (unsigned subset = 0; subset < subsets; subset++)
            digits[subsets + subset] = (uint16_t)(digits[subset] | board_marks(board, cell));
        subsets *= 2;
    }
    for (unsigned subset = 1; subset < subsets; subset++) {
        if (count9(digits[subset]) != count9(subset) + 1)
            continue;
        CellSet members = 0;
        FOR_EACH_BIT (index, subset)
            members |= CELL_BIT[cells[index]];
        if (!listed_elsewhere(house, members))
            found->sets[found->count++] = (Als){members, digits[subset], count9(subset)};
    }
}

static const Als *sorted_by_size(Arena *arena, const Found *found) {
    int start[DIGITS + 1] = {0};
    for (int i = 0; i < found->count; i++)
        start[found->sets[i].size + 1]++;
    for (int size = 1; size <= DIGITS; size++)
        start[size] += start[size - 1];
    Als *sorted = ARENA_ARRAY(arena, Als, found->count);
    for (int i = 0; i < found->count; i++)
        sorted[start[found->sets[i].size]++] = found->sets[i];
    return sorted;
}

const AlsIndex *analysis_als(Analysis *analysis) {
    if (analysis->cache[CACHE_ALS])
        return analysis->cache[CACHE_ALS];
    const Board *board = &analysis->board;
    Found found = {ARENA_ARRAY(&analysis->scratch, Als, HOUSES * MOST_PER_HOUSE), 0};
    FOR_EACH_CELL (cell, board_bivalue_cells(board))
        found.sets[found.count++] = (Als){CELL_BIT[cell], board_marks(board, cell), 1};
    for (House house = 0; house < HOUSES; house++)
        add_house(board, house, &found);
    AlsIndex *index = ARENA_NEW(&analysis->scratch, AlsIndex);
    *index = (AlsIndex){found.count, sorted_by_size(&analysis->scratch, &found)};
    return analysis->cache[CACHE_ALS] = index;
}
