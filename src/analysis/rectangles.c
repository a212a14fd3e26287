/* Unique rectangles: two rungs of a pair of lines, in different boxes, on two digits. */
#include "analysis/rectangles.h"

typedef struct {
    bool known;
    DeadlyList list;
} LazyList;

typedef struct {
    LinePair pairs[LINE_PAIRS];
    DeadlyList typed;
    DeadlyList tight;
    LazyList avoidable;
    LazyList extended;
} Rectangles;

/* In order around the rectangle, so that corner i faces corner i ^ 2. */
typedef struct {
    Cell cells[4];
    DigitSet marks[4];
} Corners;

static void pair_lines(LinePair *pair, House line, const uint16_t legal[CELLS]) {
    const uint8_t *first = HOUSE_CELL[line];
    const uint8_t *second = HOUSE_CELL[line % 3 == 2 ? line - 2 : line + 1];
    SlotSet rungs = 0;
    for (int rung = 0; rung < 9; rung++) {
        uint16_t digits = legal[first[rung]] & legal[second[rung]];
        pair->digits[rung] = digits;
        rungs |= (unsigned)several_bits(digits) << rung;
    }
    pair->lines[0] = first;
    pair->lines[1] = second;
    pair->rungs = rungs;
}

bool corner_could_be_forced(const Board *board, Cell cell, Cell opposite, Digit digit) {
    CellSet others = board_places(board, digit) & PEERS[cell] & ~PEERS[opposite];
    return !(others & HOUSE_CELLS[FIRST_ROW + row_of(cell)]) ||
           !(others & HOUSE_CELLS[FIRST_COLUMN + column_of(cell)]) ||
           !(others & HOUSE_CELLS[FIRST_BOX + box_of(cell)]);
}

/* Whether this filling is in the marks, and at most one guarded corner cannot be forced to it. */
static bool filling_is_tight(const Board *board, const Corners *corners, Digit even, Digit odd) {
    const DigitSet *marks = corners->marks;
    if (!((marks[0] & marks[2]) >> even & (marks[1] & marks[3]) >> odd & 1))
        return false;
    int loose = 0;
    for (int i = 0; i < 4 && loose < 2; i++)
        if (marks[i] & ~(bit(even) | bit(odd)))
            loose += !corner_could_be_forced(board, corners->cells[i], corners->cells[i ^ 2],
                                             i % 2 ? odd : even);
    return loose < 2;
}

static void add_rectangle(Rectangles *found, Analysis *analysis, const Corners *corners, Digit low,
                          Digit high) {
    DeadlyPattern pattern = {.shape = DEADLY_RECTANGLE, .digits = bit(low) | bit(high)};
    for (int i = 0; i < 4; i++) {
        DigitSet guardians = corners->marks[i] & ~pattern.digits;
        if (guardians == corners->marks[i])
            return;
        pattern.cells |= CELL_BIT[corners->cells[i]];
        pattern.guarded |= guardians ? CELL_BIT[corners->cells[i]] : 0;
        pattern.guardian_digits |= guardians;
    }
    if (pattern.guarded != pattern.cells && deadly_has_type(&pattern))
        deadly_append(&found->typed, &analysis->scratch, &pattern);
    if (pattern.guarded && (filling_is_tight(&analysis->board, corners, low, high) ||
                            filling_is_tight(&analysis->board, corners, high, low)))
        deadly_append(&found->tight, &analysis->scratch, &pattern);
}

static void add_between(Rectangles *found, Analysis *analysis, const LinePair *pair, int near,
                        int far) {
    Corners corners = {.cells = {pair->lines[0][near], pair->lines[0][far], pair->lines[1][far],
                                 pair->lines[1][near]}};
    for (int i = 0; i < 4; i++)
        corners.marks[i] = board_marks(&analysis->board, corners.cells[i]);
    DigitSet digits = pair->digits[near] & pair->digits[far];
    FOR_EACH_BIT (high, digits & (digits - 1))
        FOR_EACH_BIT (low, digits & (bit(high) - 1))
            add_rectangle(found, analysis, &corners, low, high);
}

static void add_rectangles(Rectangles *found, Analysis *analysis, const LinePair *pair) {
    FOR_EACH_BIT (near, pair->rungs & 077)
        FOR_EACH_BIT (far, pair->rungs & (near < 3 ? 0770 : 0700))
            if (several_bits(pair->digits[near] & pair->digits[far]))
                add_between(found, analysis, pair, near, far);
}

static Rectangles *rectangles_of(Analysis *analysis) {
    if (analysis->cache[CACHE_RECTANGLES])
        return analysis->cache[CACHE_RECTANGLES];
    Rectangles *found = ARENA_ARRAY(&analysis->scratch, Rectangles, 1);
    analysis->cache[CACHE_RECTANGLES] = found;
    found->typed = found->tight = (DeadlyList){0};
    found->avoidable = found->extended = (LazyList){.known = !analysis->unique};
    if (!analysis->unique)
        return found;
    uint16_t legal[CELLS];
    grid_legal_digits(analysis->board.grid, legal);
    for (House line = 0; line < LINE_PAIRS; line++) {
        pair_lines(&found->pairs[line], line, legal);
        add_rectangles(found, analysis, &found->pairs[line]);
    }
    return found;
}

DeadlyList analysis_rectangles(Analysis *analysis) {
    return rectangles_of(analysis)->typed;
}

DeadlyList analysis_tight_rectangles(Analysis *analysis) {
    return rectangles_of(analysis)->tight;
}

DeadlyList analysis_avoidable_rectangles(Analysis *analysis) {
    LazyList *avoidable = &rectangles_of(analysis)->avoidable;
    if (!avoidable->known)
        add_avoidable_rectangles(&avoidable->list, analysis);
    avoidable->known = true;
    return avoidable->list;
}

DeadlyList analysis_extended_rectangles(Analysis *analysis) {
    Rectangles *found = rectangles_of(analysis);
    if (!found->extended.known)
        for (int i = 0; i < LINE_PAIRS; i++)
            add_extended_rectangles(&found->extended.list, analysis, &found->pairs[i]);
    found->extended.known = true;
    return found->extended.list;
}
