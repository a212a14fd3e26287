#include "techniques/wings/blossom.h"
#include "wording/wordings.h"

static void say_seers(Text *text, const Move *move, const char *what) {
    CellSet victims = list_cells(move->eliminations);
    say(text, ", and %C %s %s. ", victims, cells_several(victims) ? "see" : "sees", what);
    narrate_result(text, move);
}

static void explain_wing(Text *text, const Board *board, const Move *move) {
    const Blossom *wing = move->facts;
    DigitSet marks = board_marks(board, wing->stem);
    say(text, "The pivot %c must be %O.", wing->stem, marks);
    FOR_EACH_BIT (digit, marks & ~bit(wing->digit))
        say(text, " If it is %d, then %C, which holds only %D, is %d.", digit, wing->petals[digit],
            bit(digit) | bit(wing->digit), wing->digit);
    bool in_pivot = (marks & bit(wing->digit)) != 0;
    if (in_pivot)
        say(text, " Otherwise the pivot itself is %d.", wing->digit);
    say(text, " So one of %s is %d", in_pivot ? "the three cells" : "those two pincers",
        wing->digit);
    say_seers(text, move, in_pivot ? "all three" : "both");
}

static void nudge_wing(Text *text, const Board *board, const Move *move, int level) {
    const Blossom *wing = move->facts;
    if (level == 0)
        say(text, "Look for three cells that hold only three digits between them.");
    else if (level == 1)
        say(text, "The digits are %D.", board_marks(board, wing->stem) | bit(wing->digit));
    else
        say(text, "Try each digit of %c, and watch the cells with two marks that it sees.",
            wing->stem);
}

static Candidate node(const Move *move, int index) {
    return move->proofs->chain.nodes[index].items[0];
}

static CellSet chain_ends(const Move *move) {
    return CELL_BIT[cell_of(node(move, 0))] |
           CELL_BIT[cell_of(node(move, move->proofs->chain.count - 1))];
}

static DigitSet twin_digits(const Board *board, const Move *move) {
    return board_marks(board, cell_of(node(move, 0)));
}

static void explain_w_wing(Text *text, const Board *board, const Move *move) {
    Digit linked = digit_of(node(move, 1));
    say(text, "Both %C hold only %D.", chain_ends(move), twin_digits(board, move));
    say(text, " %^h has %d only in %c, which sees %c, and in %c, which sees %c.",
        set_house(move->proofs->chain.links[2].set), linked, cell_of(node(move, 2)),
        cell_of(node(move, 1)), cell_of(node(move, 3)), cell_of(node(move, 4)));
    say(text, " Wherever that %d goes, it turns one of the matching cells into %d", linked,
        digit_of(node(move, 0)));
    say_seers(text, move, "both");
}

static void nudge_twins(Text *text, const Board *board, const Move *move, int level) {
    if (level == 0)
        say(text, "Look for cells that hold the same two marks.");
    else if (level == 1)
        say(text, "Look at the cells that hold only %D.", twin_digits(board, move));
    else
        say(text, "Find what links %C, and what that says about their digits.", chain_ends(move));
}

static void explain_remote_pair(Text *text, const Board *board, const Move *move) {
    int count = move->proofs->chain.count;
    DigitSet digits = twin_digits(board, move);
    say(text, "Follow the path %c", cell_of(node(move, 0)));
    for (int i = 1; i < count; i++)
        say(text, ", %c", cell_of(node(move, i)));
    say(text, ". Each cell holds only %D and sees the next, so the two digits alternate.", digits);
    say(text, " With %w cells the ends differ: one of %C is %d, the other is %d", count,
        chain_ends(move), first_bit(digits), first_bit(digits & (digits - 1)));
    say_seers(text, move, "both");
}

const Wording WORDING_XY_WING = {"Either digit of a cell with two marks forces the same third "
                                 "digit into one of two cells that it sees.",
                                 explain_wing, nudge_wing};
const Wording WORDING_XYZ_WING = {"A cell with three marks and two cells that it sees must hold "
                                  "their common digit somewhere among them.",
                                  explain_wing, nudge_wing};
const Wording WORDING_W_WING = {"Two cells with the same two marks are joined by a strong link on "
                                "one digit, so one of them is the other digit.",
                                explain_w_wing, nudge_twins};
const Wording WORDING_REMOTE_PAIR = {"Two digits alternate along a path of cells that hold only "
                                     "those two, so its ends act as a naked pair.",
                                     explain_remote_pair, nudge_twins};
