/* Patterns that count a group of cells against the digits that can fill it. */
#include "techniques/als/sue_de_coq.h"
#include "wording/wordings.h"

static CellSet counted_cells(const Move *move) {
    CellSet cells = 0;
    for (int i = 0; i < move->proofs->truth_count; i++)
        cells |= CELL_BIT[move->proofs->truths[i].set];
    return cells;
}

static void explain_wxyz_wing(Text *text, const Board *board, const Move *move) {
    static const char *const CLAUSES[] = {"the %d is confined to %h", ", the %d to %h",
                                          " and the %d to %h"};
    CellSet cells = counted_cells(move);
    Digit loose = digit_of(move->eliminations.items[0]);
    say(text, "The four cells %C hold only %D. Among them, ", cells, board_digits_in(board, cells));
    for (int i = 0; i < 3; i++)
        say(text, CLAUSES[i], set_digit(move->proofs->covers[i]),
            set_house(move->proofs->covers[i]));
    say(text, ", so those digits can fill only three of the cells.");
    say(text, " That leaves %d for one of %C, each in sight of %C. ", loose,
        cells & board_places(board, loose), list_cells(move->eliminations));
    narrate_result(text, move);
}

static void nudge_wxyz_wing(Text *text, const Board *board, const Move *move, int level) {
    if (level == 0)
        say(text, "Look for four cells that hold only four digits between them.");
    else if (level == 1)
        say(text, "The digits are %D.", board_digits_in(board, counted_cells(move)));
    else
        say(text, "Which digit could appear twice among %C?", counted_cells(move));
}

static void say_side(Text *text, const SueDeCoqSide *side) {
    say(text, " In %h, %C %s only %D.", side->house, side->cells,
        cells_several(side->cells) ? "hold" : "holds", side->digits);
}

static void explain_sue_de_coq(Text *text, const Board *board, const Move *move) {
    (void)board;
    const SueDeCoq *pattern = move->facts;
    DigitSet core_only = sue_de_coq_core_only(pattern);
    int count = move->proofs->truth_count;
    say(text, "Where %h meets %h, %C hold %D.", pattern->line.house, pattern->box.house,
        pattern->core, pattern->core_digits);
    say_side(text, &pattern->line);
    say_side(text, &pattern->box);
    say(text, " So these %w cells have only %w digits to share out: %D in %h; %D in %h", count,
        count, pattern->line.digits, pattern->line.house, pattern->box.digits, pattern->box.house);
    if (core_only)
        say(text, "; %D in both", core_only);
    say(text,
        ". None can repeat there, so every one is used, and the rest of its house loses it. ");
    narrate_result(text, move);
}

static void nudge_sue_de_coq(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    const SueDeCoq *pattern = move->facts;
    if (level == 0)
        say(text, "Count cells against digits around a place where a line crosses a box.");
    else if (level == 1)
        say(text, "Look at where %h meets %h.", pattern->line.house, pattern->box.house);
    else
        say(text, "Count the digits of %C together with those of %C.", pattern->core,
            pattern->line.cells | pattern->box.cells);
}

const Wording WORDING_WXYZ_WING = {"Four cells hold four digits, three of which can appear only "
                                   "once among them, so the fourth must appear.",
                                   explain_wxyz_wing, nudge_wxyz_wing};
const Wording WORDING_SUE_DE_COQ = {
    "Cells where a line meets a box, with more from each, need every digit that they hold, so the "
    "rest of the line and box lose them.",
    explain_sue_de_coq, nudge_sue_de_coq};
