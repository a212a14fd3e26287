#include "wording/uniqueness/deadly_words.h"

static HouseSet houses_of(CellSet cells) {
    HouseSet houses = 0;
    FOR_EACH_CELL (cell, cells)
        houses |= CELL_HOUSES[cell];
    return houses;
}

/* The two long sides of an extended rectangle, or a rectangle's rows. */
static HouseSet pair_of_lines(CellSet cells) {
    HouseSet rows = houses_of(cells) & ALL_ROWS;
    return count9(rows) == 2 ? rows : houses_of(cells) & ALL_COLUMNS;
}

static void say_rectangle(Text *text, const Board *board, const DeadlyPattern *pattern) {
    (void)board;
    say(text,
        "The cells %C make a rectangle in just two boxes. If all four were %O, the two digits "
        "could change places and the puzzle would have a second solution. ",
        pattern->cells, pattern->digits);
}

static void say_avoidable(Text *text, const Board *board, const DeadlyPattern *pattern) {
    CellSet open = pattern->cells & board->open;
    say(text,
        "The cells %C make a rectangle in just two boxes, and the digits in %C were filled in, not "
        "given. If ",
        pattern->cells, pattern->cells & ~open);
    FOR_EACH_CELL (cell, open)
        say(text, "%s%c were %D", cell == cells_first(open) ? "" : " and ", cell,
            board_marks(board, cell) & pattern->digits);
    say(text,
        ", the rectangle's %D could change places without touching a clue, and the puzzle would "
        "have a second solution. ",
        pattern->digits);
}

static void say_extended(Text *text, const Board *board, const DeadlyPattern *pattern) {
    (void)board;
    HouseSet lines = pair_of_lines(pattern->cells);
    CellSet near = pattern->cells & HOUSE_CELLS[first_bit(lines)];
    say(text, "Three pairs of cells face each other across %H, one pair in each box. If ", lines);
    static const char *const FORMS[] = {"%C held only %O, ", "%C only %O, ", "and %C only %O, "};
    for (int i = 0; i < 3; i++) {
        Cell cell = cells_pop(&near);
        say(text, FORMS[i], pattern->cells & HOUSE_CELLS[FIRST_BOX + box_of(cell)],
            deadly_digits(pattern, cell));
    }
    say(text,
        "both %s would have %D there. Every pair could then be swapped, and the puzzle would have "
        "a second solution. ",
        lines & ALL_ROWS ? "rows" : "columns", pattern->digits);
}

static void say_loop(Text *text, const Board *board, const DeadlyPattern *pattern) {
    (void)board;
    say(text,
        "The %w cells %C make a loop with exactly two cells in every row, column and box that it "
        "enters. If they were all %O, the two digits could change places all the way round and the "
        "puzzle would have a second solution. ",
        cells_count(pattern->cells), pattern->cells, pattern->digits);
}

static void say_missing_marks(Text *text, const Board *board, const DeadlyPattern *pattern) {
    Candidate missing[CELLS];
    int count = 0;
    FOR_EACH_CELL (cell, pattern->cells)
        FOR_EACH_BIT (digit, deadly_digits(pattern, cell) & ~board_marks(board, cell))
            missing[count++] = candidate_at(cell, digit);
    if (count)
        say(text, "(%^K %s gone from the marks, but no placed digit forbids %s, so this holds.) ",
            ((CandidateList){count, missing}), count > 1 ? "have" : "has",
            count > 1 ? "them" : "it");
}

void say_deadly_pattern(Text *text, const Board *board, const Move *move) {
    static void (*const SHAPES[])(Text *, const Board *, const DeadlyPattern *) = {
        [DEADLY_RECTANGLE] = say_rectangle,
        [DEADLY_AVOIDABLE] = say_avoidable,
        [DEADLY_EXTENDED] = say_extended,
        [DEADLY_LOOP] = say_loop,
    };
    const DeadlyPattern *pattern = &((const UniquenessFacts *)move->facts)->pattern;
    if (pattern->shape == DEADLY_BUG) {
        say(text,
            "Without %K, every open cell would have two candidates, and every digit two places or "
            "none in each row, column and box. Such a grid never has exactly one solution, because "
            "all its cells could switch to their other digit at once. ",
            move_pattern(move, "guardian"));
        return;
    }
    SHAPES[pattern->shape](text, board, pattern);
    if (pattern->shape != DEADLY_AVOIDABLE)
        say_missing_marks(text, board, pattern);
}

static void nudge_to_region(Text *text, const DeadlyPattern *pattern) {
    if (pattern->shape == DEADLY_BUG)
        say(text, "Almost every open cell has two candidates. Find the %s more.",
            cells_several(pattern->guarded) ? "cells that have" : "cell that has");
    else if (pattern->shape == DEADLY_LOOP)
        say(text, "Follow the cells that could be %O from house to house.", pattern->digits);
    else if (pattern->shape == DEADLY_AVOIDABLE)
        say(text, "Look at %D in %H, counting the digits that you have filled in.", pattern->digits,
            pair_of_lines(pattern->cells));
    else
        say(text, "Compare where %D can go in %H.", pattern->digits, pair_of_lines(pattern->cells));
}

static void nudge_to_cells(Text *text, const DeadlyPattern *pattern) {
    if (pattern->shape == DEADLY_BUG)
        say(text, "Look at %C. What would the grid be if %s had only two candidates?",
            pattern->guarded, cells_several(pattern->guarded) ? "each" : "it");
    else
        say(text, "Look at %C. What if they came down to the same %w digits?", pattern->cells,
            count9(pattern->digits));
}

void nudge_to_deadly_pattern(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    const DeadlyPattern *pattern = &((const UniquenessFacts *)move->facts)->pattern;
    if (level == 0)
        say(text, "This puzzle has only one solution, and that fact is itself a clue.");
    else if (level == 1)
        nudge_to_region(text, pattern);
    else
        nudge_to_cells(text, pattern);
}
