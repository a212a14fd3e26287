#include "wording/narrate.h"

static void write_numbers(Text *text, unsigned numbers) {
    FOR_EACH_BIT (number, numbers)
        text_char(text, (char)('1' + number));
}

static unsigned columns_in_row(CellSet cells, int row) {
    return (unsigned)(cells >> (9 * row)) & ALL_DIGITS;
}

/* Rows with the same columns are written together: r13c5, or r1c45,r2c6. */
static void write_cells(Text *text, CellSet cells) {
    while (cells) {
        int first_row = row_of(cells_first(cells));
        unsigned columns = columns_in_row(cells, first_row);
        text_char(text, 'r');
        for (int row = first_row; row < 9 && cells; row++)
            if (columns_in_row(cells, row) == columns) {
                text_char(text, (char)('1' + row));
                cells &= ~HOUSE_CELLS[FIRST_ROW + row];
            }
        text_char(text, 'c');
        write_numbers(text, columns);
        if (cells)
            text_char(text, ',');
    }
}

static void write_term(Text *text, DigitSet digits, CellSet cells) {
    text_char(text, '(');
    write_numbers(text, digits);
    text_char(text, ')');
    write_cells(text, cells);
}

static void write_node(Text *text, CandidateList node) {
    DigitSet digits = list_digits(node);
    CellSet cells = list_cells(node);
    if (!several_bits(digits) || !cells_several(cells)) {
        write_term(text, digits, cells);
        return;
    }
    CandidateSet set = list_to_set(node);
    FOR_EACH_BIT (digit, digits) {
        if (digit != first_bit(digits))
            text_char(text, '|');
        write_term(text, bit(digit), set.of[digit]);
    }
}

void write_eureka(Text *text, const Chain *chain, bool strong_first, bool loop) {
    for (int i = 0; i < chain->count; i++) {
        if (i)
            text_bytes(text, i % 2 == strong_first ? " = " : " - ", 3);
        write_node(text, chain->nodes[i]);
    }
    if (loop)
        text_add(text, " - loop");
}
