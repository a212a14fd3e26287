#include "input/row.h"

#include <strings.h>

#include "input/forms.h"

enum { MIN_ROW_CELLS = 4, MAX_ROW_WIDTH = 25, MAX_FLAWS = 2, BOXED_BARS = 4 };

#define BARS "|!:"

static size_t occurrences(Span text, char character) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.bytes[i] == character;
    return count;
}

static bool has_digit(Span text) {
    for (size_t i = 0; i < text.length; i++)
        if (is_digit(text.bytes[i]))
            return true;
    return false;
}

static void add_cell(Row *row, Written cell, Span text, bool readable) {
    if (!readable && !row->flaws++) {
        row->flaw = text;
        row->flaw_column = row->count + 1;
    }
    if (row->count < MAX_ROW_CELLS)
        row->cells[row->count] = readable ? cell : (Written){0};
    row->count++;
}

char sheet_separator(Span line, size_t *count) {
    Span content = span_trim(line);
    bool indented = content.length >= 9 && !occurrences(content, '\t');
    char best = 0;
    *count = MIN_ROW_CELLS - 2;
    for (const char *choice = indented ? ";," : ";,\t"; *choice; choice++) {
        if (occurrences(line, *choice) > *count) {
            best = *choice;
            *count = occurrences(line, best);
        }
    }
    return best;
}

Span bare_field(Span field) {
    field = span_trim(field);
    while (field.length && is_one_of(field.bytes[0], "=\"' "))
        field = span_from(field, 1);
    while (field.length && is_one_of(field.bytes[field.length - 1], "\"' "))
        field.length--;
    return field;
}

/* What programs write for an empty field. */
static bool means_empty(Span field) {
    static const char *const WORDS[] = {"", "null", "none", "na", "n/a", "#n/a", "nan"};
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++)
        if (field.length == strlen(WORDS[i]) && !strncasecmp(field.bytes, WORDS[i], field.length))
            return true;
    return false;
}

/* A sheet may write 5 as 5.0, 5,00 or 5.0E+00. */
static Span without_decimals(Span field) {
    if (field.length < 3 || !is_one_of(field.bytes[1], ".,Ee"))
        return field;
    for (size_t i = 2; i < field.length; i++)
        if (!is_one_of(field.bytes[i], "0Ee+"))
            return field;
    return (Span){field.bytes, 1};
}

static bool read_field(Span field, Written *cell) {
    *cell = (Written){0};
    if (means_empty(field))
        return true;
    field = without_decimals(field);
    for (size_t i = 0; i < field.length && field.length > 1; i++)
        if (!is_digit(field.bytes[i]))
            return false;
    return read_group(field, cell);
}

/* A row's name, such as A, r4 or Row 4. A bare number takes the other rows to tell. */
static bool is_label(Span word) {
    if (word.length == 1)
        return is_letter(word.bytes[0]) && !is_cell_character(word.bytes[0]);
    return word.length > 1 && word.length <= strlen("Row 4:") && is_one_of(word.bytes[0], "rR") &&
           has_digit(word);
}

static void read_fields(Span line, char separator, size_t separators, Row *row) {
    *row = (Row){.sheet = true};
    bool first = true;
    for (Span field; span_split(&line, separator, &field); first = false) {
        Written cell;
        field = bare_field(field);
        if (first && separators == 9 && is_label(field))
            continue;
        bool readable = read_field(field, &cell);
        add_cell(row, cell, field, readable);
    }
}

static bool is_gap(char character) {
    return is_space(character) || is_one_of(character, BARS "\",;");
}

static bool next_group(Span *rest, Span *word) {
    while (rest->length && is_gap(rest->bytes[0]))
        *rest = span_from(*rest, 1);
    *word = (Span){rest->bytes, 0};
    while (word->length < rest->length && !is_gap(rest->bytes[word->length]))
        word->length++;
    *rest = span_from(*rest, word->length);
    return word->length > 0;
}

static void read_groups(Span line, Row *row) {
    *row = (Row){0};
    for (Span word; next_group(&line, &word);) {
        Written cell;
        bool readable = read_group(word, &cell);
        add_cell(row, cell, word, readable);
    }
}

/* Dashes are blanks only where nothing else is. */
static void read_characters(Span line, Row *row) {
    *row = (Row){.packed = true};
    bool dashes = true;
    for (size_t i = 0; i < line.length; i++)
        dashes = dashes && !is_one_of(line.bytes[i], BLANKS);
    for (size_t i = 0; i < line.length; i++) {
        char character = line.bytes[i];
        if (!is_gap(character))
            add_cell(row, written_character(character), (Span){line.bytes + i, 1},
                     is_cell_character(character) || (dashes && character == '-'));
    }
}

/* As groups or as characters, whichever gives nine cells or else is likelier. */
static void read_cells(Span line, Row *row) {
    read_groups(line, row);
    if (row->count == 9)
        return;
    Row characters;
    read_characters(line, &characters);
    if (row->count <= MIN_ROW_CELLS || row_is_whole(&characters))
        *row = characters;
}

static Span between_outer_bars(Span line) {
    const char *first = memchr(line.bytes, '|', line.length);
    const char *last = memrchr(line.bytes, '|', line.length);
    return (Span){first + 1, (size_t)(last - first) - 1};
}

static Span without_label(Span line) {
    Span word;
    Span rest = line;
    return next_group(&rest, &word) && is_label(word) ? rest : line;
}

static Span without_comment(Span line) {
    for (size_t i = line.length; i-- > 1;)
        if (is_space(line.bytes[i - 1]) && is_one_of(line.bytes[i], "#<"))
            line.length = i;
    return line;
}

/* Tries the line as it is, and then without what people write beside a row. */
static void read_spaced(Span line, Row *row) {
    size_t bars = occurrences(line, '|');
    Span inner = bars == BOXED_BARS ? between_outer_bars(line) : without_label(line);
    Span attempts[] = {line, inner, without_comment(inner)};
    for (size_t i = 0; i < sizeof attempts / sizeof *attempts; i++) {
        read_cells(attempts[i], row);
        if (row_is_whole(row))
            return;
    }
    if (bars == 8 || bars == 10) /* a bar at every cell, as in a Markdown table */
        read_fields(bars == 8 ? line : between_outer_bars(line), '|', 8, row);
    if (!row_is_whole(row))
        read_cells(inner, row);
}

static bool is_border(Span line) {
    return !has_digit(line) && (memmem(line.bytes, line.length, "--", 2) ||
                                memmem(line.bytes, line.length, "==", 2) || occurrences(line, '+'));
}

bool read_row(Span line, Row *row) {
    if (is_border(line))
        return false;
    size_t separators = 0;
    char separator = sheet_separator(line, &separators);
    if (separator && !occurrences(line, '|'))
        read_fields(line, separator, separators, row);
    else
        read_spaced(line, row);
    if (span_starts(span_trim(line), "#") && !row->sheet && !row_is_whole(row))
        return false;
    return row->count >= MIN_ROW_CELLS && row->count <= MAX_ROW_WIDTH &&
           row->flaws <= (row->count < 9 ? 0 : MAX_FLAWS);
}

/* How many cells a line would have in a grid of any size, where letters may be digits. */
static size_t any_width(Span line) {
    size_t separators = 0;
    if (sheet_separator(line, &separators))
        return separators + 1;
    size_t words = 0;
    size_t characters = 0;
    size_t longest = 0;
    for (Span word, rest = line; next_group(&rest, &word); words++) {
        characters += word.length;
        longest = word.length > longest ? word.length : longest;
    }
    if (is_border(line) || (!has_digit(line) && !occurrences(line, '.')))
        return 0;
    return longest <= 2 ? words : characters;
}

/* Its letters are digits. */
static bool is_16x16_line(Span text) {
    int cells = 0;
    for (size_t i = 0; i < text.length; i++) {
        char character = text.bytes[i];
        if (!is_cell_character(character) && !is_letter(character) && character != ' ')
            return false;
        cells += character != ' ';
    }
    return cells == 16 * 16 && has_digit(text);
}

int other_size(Span text) {
    if (is_16x16_line(span_trim(text)))
        return 16;
    size_t lines_of_width[MAX_ROW_WIDTH + 1] = {0};
    for (Span line; span_split(&text, '\n', &line);) {
        size_t width = any_width(line);
        lines_of_width[width <= MAX_ROW_WIDTH ? width : 0]++;
    }
    for (size_t side = MIN_ROW_CELLS; side <= MAX_ROW_WIDTH; side++)
        if (lines_of_width[side] == side && lines_of_width[9] < MIN_ROW_CELLS)
            return (int)side;
    return 0;
}
