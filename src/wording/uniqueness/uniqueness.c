/* The words of the uniqueness techniques: the pattern, then what its guardians imply. */
#include "wording/uniqueness/deadly_words.h"
#include "wording/wordings.h"

typedef void Argument(Text *text, const Board *board, const Move *move,
                      const UniquenessFacts *facts);

static void argue_type_1(Text *text, const Board *board, const Move *move,
                         const UniquenessFacts *facts) {
    (void)board;
    if (facts->pattern.shape == DEADLY_BUG || facts->pattern.shape == DEADLY_AVOIDABLE)
        say(text, "So %t.", move_pattern(move, "guardian"));
    else
        say(text, "Only %C has a way out, so it must be %O.", facts->pattern.guarded,
            facts->pattern.guardian_digits);
}

static void argue_type_2(Text *text, const Board *board, const Move *move,
                         const UniquenessFacts *facts) {
    (void)board;
    int count = cells_count(facts->pattern.guarded);
    say(text, "The only way out is that %t, so no cell that sees ", move_pattern(move, "guardian"));
    say(text, count == 2 ? "both" : "all %w", count);
    say(text, " can be %D.", facts->pattern.guardian_digits);
}

static const char *subset_word(const VirtualSubset *subset) {
    static const char *const WORDS[] = {"pair", "triple", "quad"};
    int size = count9(subset->digits);
    return size <= 4 ? WORDS[size - 2] : "set";
}

static void argue_naked_subset(Text *text, const Board *board, const UniquenessFacts *facts) {
    const VirtualSubset *subset = &facts->subset;
    say(text, "Think of them as a single cell with the candidate%s %D. Together with ",
        several_bits(facts->pattern.guardian_digits) ? "s" : "", facts->pattern.guardian_digits);
    for (CellSet rest = subset->helpers; rest;) {
        Cell cell = cells_pop(&rest);
        say(text, "%c (%O)", cell, board_marks(board, cell));
        if (rest)
            say(text, cells_several(rest) ? ", " : " and ");
    }
    say(text, ", that makes a naked %s in %H: %w cells use up %D, and leave %s for the others.",
        subset_word(subset), facts->houses, count9(subset->digits), subset->digits,
        count9(subset->digits) == 2 ? "neither" : "none of them");
}

static void argue_hidden_subset(Text *text, const UniquenessFacts *facts) {
    const VirtualSubset *subset = &facts->subset;
    say(text,
        "In %H, the digits %D can go only in those cells and in %C. With one cell taken, they "
        "fill the remaining %w, as in a hidden %s, so %C %s no room for anything else.",
        facts->houses, subset->digits, subset->helpers, count9(subset->digits), subset_word(subset),
        subset->helpers, cells_several(subset->helpers) ? "have" : "has");
}

static void argue_type_3(Text *text, const Board *board, const Move *move,
                         const UniquenessFacts *facts) {
    (void)move;
    say(text, "So at least one of %C must be %O. ", facts->pattern.guarded,
        facts->pattern.guardian_digits);
    if (facts->subset.hidden)
        argue_hidden_subset(text, facts);
    else
        argue_naked_subset(text, board, facts);
}

static void argue_type_4(Text *text, const Board *board, const Move *move,
                         const UniquenessFacts *facts) {
    (void)move;
    FOR_EACH_CELL (cell, facts->pattern.guarded)
        say(text,
            cell == cells_first(facts->pattern.guarded) ? "So either %c is %O, " : "or %c is %O. ",
            cell, deadly_guardians(&facts->pattern, board, cell));
    say(text,
        "%^H has %d nowhere but in these two cells, so the other one is %d, and neither is "
        "free for anything else.",
        facts->houses, facts->locked, facts->locked);
}

static void argue_type_6(Text *text, const Board *board, const Move *move,
                         const UniquenessFacts *facts) {
    (void)board;
    CellSet diagonal = list_cells(move->eliminations);
    say(text,
        "%^H have %d only in these corners, so it fills one diagonal or the other. In %C it would "
        "leave %D for both %C, which is just that pattern.",
        facts->houses, facts->locked, diagonal, facts->pattern.digits & ~bit(facts->locked),
        facts->pattern.cells & ~diagonal);
}

static void argue_hidden_rectangle(Text *text, const Board *board, const Move *move,
                                   const UniquenessFacts *facts) {
    (void)board;
    (void)move;
    const CornerChain *chain = &facts->chain;
    CellSet rest = facts->pattern.cells & ~CELL_BIT[cell_of(chain->steps[0].placed)];
    say(text, "Suppose %x. ", chain->steps[0].placed);
    for (int i = 1; i < chain->count; i++) {
        const CornerStep *step = &chain->steps[i];
        say(text, i == 1 ? "Then " : step->cause == i - 1 ? "In turn, " : "Also, ");
        if (set_is_cell(step->via))
            say(text, "%c can only be %d. ", cell_of(step->placed), digit_of(step->placed));
        else
            say(text, "the only place for %d in %h is %c. ", digit_of(step->placed),
                set_house(step->via), cell_of(step->placed));
        rest &= ~CELL_BIT[cell_of(step->placed)];
    }
    if (rest)
        say(text, "As %C can be nothing but %O, that", rest, facts->pattern.digits);
    say(text, "%s completes the forbidden rectangle.", rest ? "" : "That");
}

static void explain(Text *text, const Board *board, const Move *move) {
    static Argument *const BY_TYPE[] = {
        [0] = argue_hidden_rectangle, [1] = argue_type_1, [2] = argue_type_2,
        [3] = argue_type_3,           [4] = argue_type_4, [6] = argue_type_6};
    const UniquenessFacts *facts = move->facts;
    say_deadly_pattern(text, board, move);
    BY_TYPE[facts->type](text, board, move, facts);
    text_char(text, ' ');
    narrate_result(text, move);
}

#define UNIQUENESS_WORDING(name, description)                                                      \
    const Wording WORDING_##name = {description, explain, nudge_to_deadly_pattern}

UNIQUENESS_WORDING(UNIQUE_RECTANGLE_1, "Three corners of a rectangle in two boxes have only the "
                                       "same two digits, so the fourth can be neither.");
UNIQUENESS_WORDING(UNIQUE_RECTANGLE_2, "The only way out of a two-digit rectangle is one extra "
                                       "digit, so a cell that sees all its places loses it.");
UNIQUENESS_WORDING(UNIQUE_RECTANGLE_3, "The extra digits on one side of a two-digit rectangle act "
                                       "as one cell in a naked or hidden subset.");
UNIQUENESS_WORDING(UNIQUE_RECTANGLE_4, "One digit of a two-digit rectangle is locked in the two "
                                       "corners that have extras, so they lose the other digit.");
UNIQUENESS_WORDING(UNIQUE_RECTANGLE_5,
                   "A two-digit rectangle has one extra digit, on a diagonal or "
                   "in three corners, so a cell that sees them all loses it.");
UNIQUENESS_WORDING(UNIQUE_RECTANGLE_6, "A digit forms an X-Wing on a two-digit rectangle, and must "
                                       "take the diagonal that has no extra digits.");
UNIQUENESS_WORDING(HIDDEN_RECTANGLE, "A digit in one corner would force a whole rectangle to two "
                                     "digits that could swap, so it is false.");
UNIQUENESS_WORDING(AVOIDABLE_RECTANGLE_1,
                   "Three corners are filled but are no clues, so the fourth "
                   "cannot complete a rectangle whose digits could swap.");
UNIQUENESS_WORDING(AVOIDABLE_RECTANGLE_2, "Two corners are filled but are no clues, so one of the "
                                          "other two must take the extra digit that they share.");
UNIQUENESS_WORDING(UNIQUE_LOOP_1,
                   "All but one cell of a loop of six or more have only the same two "
                   "digits, so that cell can be neither.");
UNIQUENESS_WORDING(UNIQUE_LOOP_2, "The only way out of a two-digit loop is one extra digit, so a "
                                  "cell that sees all its places loses it.");
UNIQUENESS_WORDING(UNIQUE_LOOP_3, "The extra digits of a two-digit loop lie in one house, and act "
                                  "as one cell in a naked or hidden subset.");
UNIQUENESS_WORDING(UNIQUE_LOOP_4, "One digit of a two-digit loop is locked in the two cells that "
                                  "have extras, so they lose the other digit.");
UNIQUENESS_WORDING(EXTENDED_RECTANGLE, "Six cells in two lines and three boxes cannot come down to "
                                       "three digits, so one of their extra candidates is true.");
UNIQUENESS_WORDING(BUG_1, "Only one cell keeps the grid from having two candidates in every cell "
                          "and two places for every digit, so it takes an extra candidate.");
UNIQUENESS_WORDING(BUG_2, "The extra candidates that keep the grid from a bivalue universal grave "
                          "are all one digit, so a cell that sees them all loses it.");
UNIQUENESS_WORDING(BUG_3, "The extra candidates that keep the grid from a bivalue universal grave "
                          "lie in one house, and act as one cell in a naked subset.");
UNIQUENESS_WORDING(BUG_4, "Two cells keep the grid from a bivalue universal grave and a digit is "
                          "locked in them, so each holds that digit or an extra candidate.");
