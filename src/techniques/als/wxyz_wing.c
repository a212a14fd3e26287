/*
 * Four cells hold four digits between them. Three of the digits are restricted: their places among
 * the cells all see each other, so each can fill only one cell. Some cell therefore takes the
 * fourth digit, the loose one, and whatever sees all of that digit's places among the cells is
 * false.
 */
#include "techniques/finders.h"
#include "techniques/pattern_cost.h"

enum { WING_SIZE = 4 };

typedef struct {
    int count;
    CellSet cells;
    DigitSet digits;
    DigitSet loose;
} Wing;

static Proof *prove(Search *search, const Wing *wing, CandidateList eliminations) {
    Proof *proof = proof_cover(search->arena, eliminations, WING_SIZE, WING_SIZE - 1);
    Via *truth = proof->truths;
    FOR_EACH_CELL (cell, wing->cells)
        *truth++ = via_set(cell_set(cell));
    SetId *cover = proof->covers;
    FOR_EACH_BIT (digit, wing->digits ^ wing->loose) {
        HouseSet houses = common_houses(wing->cells & board_places(search->board, digit));
        *cover++ = house_set(first_bit(houses), digit);
    }
    return proof;
}

/* A cell with one mark, or a digit in one cell, means that fewer cells would do, so it comes last.
 */
static int clutter(const Board *board, const Wing *wing) {
    int marks = 0;
    bool padded = false;
    DigitSet seen = 0;
    DigitSet repeated = 0;
    FOR_EACH_CELL (cell, wing->cells) {
        marks += count9(board_marks(board, cell));
        padded |= !several_bits(board_marks(board, cell));
        repeated |= seen & board_marks(board, cell);
        seen |= board_marks(board, cell);
    }
    return marks + (padded || repeated != seen ? WING_SIZE * WING_SIZE : 0);
}

/* A hinge sees the other three cells. */
static CellSet hinges(const Wing *wing) {
    CellSet cells = wing->cells;
    FOR_EACH_CELL (cell, wing->cells)
        cells &= PEERS[cell] | CELL_BIT[cell];
    return cells;
}

static void offer(Search *search, const Wing *wing) {
    const Board *board = search->board;
    Digit digit = first_bit(wing->loose);
    CellSet places = board_places(board, digit);
    CellSet victims = places & common_peers(places & wing->cells);
    if (!victims)
        return;
    int cost = pattern_cost(0, clutter(board, wing), cells_count(victims));
    Move *move = search_offer_digit(search, cost, digit, victims);
    if (!move)
        return;
    Arena *arena = search->arena;
    CellSet pivots = hinges(wing);
    move_add_proof(move, prove(search, wing, move->eliminations));
    move_add_pattern(arena, move, "pivot", list_of_marks(arena, board, pivots, wing->digits));
    move_add_pattern(arena, move, "pincer",
                     list_of_marks(arena, board, wing->cells ^ pivots, wing->digits));
}

/* Those of the options that would make no second digit loose, nor leave the loose one no victim. */
static CellSet compatible(const Board *board, const Wing *wing, CellSet options) {
    if (!wing->loose)
        return options;
    CellSet loose_places = board_places(board, first_bit(wing->loose));
    if (!(loose_places & common_peers(loose_places & wing->cells)))
        return 0;
    FOR_EACH_BIT (digit, wing->digits ^ wing->loose) {
        CellSet places = board_places(board, digit);
        options &= ~places | common_peers(places & wing->cells);
    }
    return options;
}

static void grow(Search *search, const Wing *wing, CellSet options) {
    const Board *board = search->board;
    for (int spare = cells_count(options) - (WING_SIZE - wing->count); spare >= 0; spare--) {
        Cell cell = cells_pop(&options);
        DigitSet marks = board_marks(board, cell);
        DigitSet loose = wing->loose | (marks & board_digits_in(board, wing->cells & ~PEERS[cell]));
        if (several_bits(loose))
            continue;
        Wing larger = {wing->count + 1, wing->cells | CELL_BIT[cell], wing->digits | marks, loose};
        if (larger.count < WING_SIZE)
            grow(search, &larger, compatible(board, &larger, options));
        else if (loose && count9(larger.digits) == WING_SIZE)
            offer(search, &larger);
    }
}

/* Drops digits, from `first` up, until four are left, and with them the cells that hold them. */
static void drop_digits(Search *search, Digit first, int count, CellSet cells) {
    if (!count) {
        grow(search, &(Wing){0}, cells);
        return;
    }
    for (Digit digit = first; digit <= DIGITS - count; digit++) {
        CellSet rest = cells & ~board_places(search->board, digit);
        if (cells_count(rest) >= WING_SIZE)
            drop_digits(search, digit + 1, count - 1, rest);
    }
}

void find_wxyz_wing(Search *search, int variant) {
    (void)variant;
    drop_digits(search, 0, DIGITS - WING_SIZE, search->board->open);
}
