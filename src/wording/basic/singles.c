#include "wording/wordings.h"

static SetId single_set(const Move *move) {
    return *(const SetId *)move->facts;
}

static void explain_full_house(Text *text, const Board *board, const Move *move) {
    (void)board;
    Candidate single = move->placements.items[0];
    say(text, "%c is the last open cell of %h, and %d is the one digit missing there. ",
        cell_of(single), set_house(single_set(move)), digit_of(single));
    narrate_result(text, move);
}

static void nudge_full_house(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    if (level == 0)
        say(text, "Look for a row, column or box that is nearly finished.");
    else if (level == 1)
        say(text, "Look at %h.", set_house(single_set(move)));
    else
        say(text, "Which digit does %h still lack?", set_house(single_set(move)));
}

/* Placed copies of the digit that shut it out of the cells, taking the most useful first. */
static CellSet blockers_of(const Board *board, Digit digit, CellSet *cells) {
    CellSet placed = 0;
    CellSet blockers = 0;
    for (Cell cell = 0; cell < CELLS; cell++)
        if (board->grid[cell] == digit + 1)
            placed |= CELL_BIT[cell];
    for (;;) {
        Cell best = NONE;
        int most = 0;
        FOR_EACH_CELL (cell, placed) {
            int count = PEERS[cell] & *cells ? cells_count(PEERS[cell] & *cells) : 0;
            best = count > most ? cell : best;
            most = count > most ? count : most;
        }
        if (best == NONE)
            return blockers;
        blockers |= CELL_BIT[best];
        *cells &= ~PEERS[best];
    }
}

static void explain_hidden_single(Text *text, const Board *board, const Move *move) {
    Candidate single = move->placements.items[0];
    Digit digit = digit_of(single);
    House house = set_house(single_set(move));
    CellSet others = board->open & HOUSE_CELLS[house] & ~CELL_BIT[cell_of(single)];
    CellSet unmarked = others;
    CellSet blockers = blockers_of(board, digit, &unmarked);
    say(text, "%^h needs %s %d. ", house, digit == 7 ? "an" : "a", digit);
    if (blockers)
        say(text, cells_several(blockers) ? "The %ds in %C keep" : "The %d in %C keeps", digit,
            blockers);
    if (blockers)
        say(text, " it out of %C. ", others & ~unmarked);
    if (unmarked)
        say(text, "The pencil marks rule it out of %C. ", unmarked);
    say(text, "Only %c can take it. ", cell_of(single));
    narrate_result(text, move);
}

static void nudge_hidden_single(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    SetId set = single_set(move);
    if (level == 0)
        say(text, "Somewhere a digit is running out of room.");
    else if (level == 1)
        say(text, "Look at %h.", set_house(set));
    else
        say(text, "Where can %d go in %h?", set_digit(set), set_house(set));
}

static void explain_naked_single(Text *text, const Board *board, const Move *move) {
    Candidate single = move->placements.items[0];
    DigitSet seen = 0;
    FOR_EACH_CELL (peer, PEERS[cell_of(single)] & ~board->open)
        seen |= bit(board->grid[peer] - 1);
    DigitSet unmarked = ALL_DIGITS & ~seen & ~bit(digit_of(single));
    if (seen)
        say(text, "%c sees %D in its row, column and box. ", cell_of(single), seen);
    if (unmarked)
        say(text, "The pencil marks of %c rule out %D. ", cell_of(single), unmarked);
    say(text, "That leaves only %d. ", digit_of(single));
    narrate_result(text, move);
}

static void nudge_naked_single(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    Cell cell = cell_of(move->placements.items[0]);
    if (level == 0)
        say(text, "Somewhere a cell is running out of choices.");
    else if (level == 1)
        say(text, "Look at the cells of %h.", FIRST_BOX + box_of(cell));
    else
        say(text, "Which digits can %c still take?", cell);
}

const Wording WORDING_FULL_HOUSE = {"The last open cell of a house takes the one missing digit.",
                                    explain_full_house, nudge_full_house};
const Wording WORDING_HIDDEN_SINGLE = {"A digit has one place left in a house.",
                                       explain_hidden_single, nudge_hidden_single};
const Wording WORDING_NAKED_SINGLE = {"A cell has one candidate left.", explain_naked_single,
                                      nudge_naked_single};
