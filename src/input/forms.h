/* The recognisers. Each is given normalised text, and either declines it, reads it or faults it. */
#pragma once

#include "base/text.h"
#include "input/draft.h"

/* Forms that take a whole text. */

typedef Reading TextForm(Span text, Draft *draft, ReadError *error);

TextForm read_json_text;    /* nine arrays of nine values */
TextForm read_sections;     /* SadMan's [Puzzle], [State] and [PencilMarks] */
TextForm read_wrapped;      /* a Sukaku, or 81 cells, broken into lines other than rows */
TextForm read_lines;        /* one-line forms and rows, among titles and borders */
TextForm read_joined_lines; /* rows whose line ends were stripped */

Reading read_json_array(const cJSON *array, Draft *draft, ReadError *error);

/* The grids that a text holds. Only the first few are kept: more cannot be one position. */
enum { MAX_STACKED = 3 };

typedef struct {
    size_t count;
    Draft drafts[MAX_STACKED + 1];
} Grids;

static inline Draft *grids_add(Grids *grids) {
    Draft *draft = &grids->drafts[grids->count < MAX_STACKED ? grids->count : MAX_STACKED];
    grids->count++;
    *draft = (Draft){0};
    return draft;
}

/* Forms that take one line. */

typedef Reading LineForm(Span line, Grids *grids, ReadError *error);

LineForm read_links;        /* SudokuWiki and Sudoku Exchange */
LineForm read_library_line; /* HoDoKu */
LineForm read_bare_code;    /* a SudokuWiki code without its link */
LineForm read_runs;         /* 81 cells, or a Sukaku's 729 slots */

/* Faults one character of what would otherwise be a puzzle on one line. */
Reading stray_character(ReadError *error, Span line, size_t at);

/* Simple Sudoku's moves, such as I052 and E10008. */
bool is_move(Span word);
bool play_moves(Span text, Draft *draft, ReadError *error);

/*
 * Puts the line ends back among 73 fields or groups, of which every eighth is two run together.
 * `separator` is ' ' for groups. `filled`, if not NULL, tells which cells of a sheet of marks are
 * empty; without it, the fields of a sheet are single digits.
 */
Reading unjoin_fields(Span line, char separator, const Draft *filled, Text *out, ReadError *error);

/* The side of the square grid that the lines make, if it is not nine; otherwise 0. */
int other_size(Span text);
