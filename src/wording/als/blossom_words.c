#include "techniques/wings/blossom.h"
#include "wording/wordings.h"

static void explain_blossom(Text *text, const Board *board, const Move *move) {
    const Blossom *blossom = move->facts;
    say(text, "The stem %c must be %O.", blossom->stem, board_marks(board, blossom->stem));
    CellSet holders = 0;
    FOR_EACH_BIT (digit, board_marks(board, blossom->stem)) {
        CellSet petal = blossom->petals[digit];
        holders |= petal & board_places(board, blossom->digit);
        if (cells_several(petal))
            say(text, " If it is %d, the %w cells %C are left with just %D, so one of them is %d.",
                digit, cells_count(petal), petal, board_digits_in(board, petal) ^ bit(digit),
                blossom->digit);
        else
            say(text, " If it is %d, %C is left with %d.", digit, petal, blossom->digit);
    }
    say(text, " Every case puts %d in %s%C, in sight of %C. ", blossom->digit,
        cells_several(holders) ? "one of " : "", holders, list_cells(move->eliminations));
    narrate_result(text, move);
}

static void nudge_blossom(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    const Blossom *blossom = move->facts;
    if (level == 0)
        say(text, "Look for groups of cells in a house that have just one digit to spare.");
    else if (level == 1)
        say(text, "Each digit of one cell in %h would lock such a group.",
            FIRST_BOX + box_of(blossom->stem));
    else
        say(text, "Try each digit of %c, and see where the locked groups put their %d.",
            blossom->stem, blossom->digit);
}

static void say_excluded(Text *text, const Board *board, const Blossom *pair, Cell cell,
                         Digit digit) {
    CellSet excluder = pair->petals[digit];
    DigitSet taken = bit(digit) | bit(pair->digit);
    say(text, " With %d there, ", digit);
    if (!excluder)
        say(text, "%h would have that digit twice.",
            first_bit(CELL_HOUSES[cell] & CELL_HOUSES[pair->stem]));
    else if (!cells_several(excluder))
        say(text, "the pair would empty %C, which holds only %D.", excluder, taken);
    else
        say(text, "the pair would leave only %D for the %w cells %C.",
            board_digits_in(board, excluder) & ~taken, cells_count(excluder), excluder);
}

static void explain_pair(Text *text, const Board *board, const Move *move) {
    const Blossom *pair = move->facts;
    Candidate victim = move->eliminations.items[0];
    DigitSet marks = board_marks(board, pair->stem);
    say(text, "Suppose %x, and pair it with %c, which must be %O.", victim, pair->stem, marks);
    FOR_EACH_BIT (digit, marks)
        say_excluded(text, board, pair, cell_of(victim), digit);
    say(text, " No digit of %c goes with %k. ", pair->stem, victim);
    narrate_result(text, move);
}

static void nudge_pair(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    const Blossom *pair = move->facts;
    if (level == 0)
        say(text, "Two cells cannot take digits that would starve the cells that they both see.");
    else if (level == 1)
        say(text, "One of the two cells is in %h.", FIRST_BOX + box_of(pair->stem));
    else
        say(text, "List the ways to fill %C together, and cross out those that fail.",
            CELL_BIT[pair->stem] | list_cells(move->eliminations));
}

const Wording WORDING_DEATH_BLOSSOM = {"Each digit of a stem cell locks an almost locked set, and "
                                       "all of those sets then hold the same digit.",
                                       explain_blossom, nudge_blossom};
const Wording WORDING_ALIGNED_PAIR_EXCLUSION = {
    "A candidate is false when, with every digit of a second cell, it would leave cells that both "
    "see short of digits.",
    explain_pair, nudge_pair};
