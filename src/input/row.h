/* One line as a row of cells: packed, spaced, boxed, or the fields of a sheet. */
#pragma once

#include "input/draft.h"

enum { MAX_ROW_CELLS = 16 };

typedef struct {
    int line;  /* from 1 */
    int count; /* of cells; only the first MAX_ROW_CELLS are kept */
    Written cells[MAX_ROW_CELLS];
    bool sheet;
    bool packed; /* its cells are single characters that touch */
    int flaws;   /* cells that could not be read */
    Span flaw;   /* the first of them */
    int flaw_column;
} Row;

static inline bool row_is_whole(const Row *row) {
    return row->count == 9 && !row->flaws;
}

/* False for a title, a border or an empty line. A row that is nearly right counts as a row. */
bool read_row(Span line, Row *row);

/* The tab, comma or semicolon that divides a sheet's line, or 0. */
char sheet_separator(Span line, size_t *count);

/* A spreadsheet's field, without its padding and quotes. */
Span bare_field(Span field);
