#include "input/input.h"

#include "input/encoding.h"
#include "input/forms.h"
#include "input/normalise.h"

/* The first that does not decline the text decides. */
static TextForm *const FORMS[] = {
    read_json_text, read_sections, read_wrapped, read_lines, read_joined_lines,
};

/* Nearly every request is a plain line, which needs none of the machinery. */
static bool read_plain_line(Span text, Position *position) {
    text = span_trim(text);
    if (text.length != CELLS)
        return false;
    *position = (Position){0};
    for (Cell cell = 0; cell < CELLS; cell++) {
        if (is_digit(text.bytes[cell]))
            position->grid[cell] = (uint8_t)(text.bytes[cell] - '0');
        else if (text.bytes[cell] != '.')
            return false;
    }
    return true;
}

static bool explain_failure(Span text, Reading reading, ReadError *error) {
    Span content = span_trim(text);
    Span first_line = content;
    int side = other_size(text);
    if (side)
        return read_fail(error, "%dx%d grid; only 9x9 is supported", side, side);
    size_t cells = strspn(content.bytes, "123456789" BLANKS);
    if (content.length == CELLS && cells < CELLS && strcspn(content.bytes, "\n|,;\t#/") >= CELLS)
        reading = stray_character(error, content, cells);
    if (reading == FORM_BROKEN)
        return false;
    if (!content.length)
        return read_fail(error, "0 cells found, 81 needed: the text is empty");
    span_split(&content, '\n', &first_line);
    return read_fail(error,
                     "no grid found in the text that starts \"%.*s\"; expected 81 cells on one "
                     "line or in nine rows, with . or 0 for a blank",
                     QUOTED(first_line));
}

static bool read_normalised(Span text, Position *position, ReadError *error) {
    Draft draft;
    Reading reading = NOT_THIS_FORM;
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS && reading == NOT_THIS_FORM; i++)
        reading = FORMS[i](text, &draft, error);
    if (reading != FORM_READ)
        return explain_failure(text, reading, error);
    draft_settle(&draft, position);
    return true;
}

static bool read_decoded(Span text, Position *position, ReadError *error) {
    const char *zero = memchr(text.bytes, 0, text.length);
    if (zero)
        return read_fail(error,
                         "not text: byte %td is a NUL; save a workbook as CSV, and type a "
                         "picture's digits",
                         zero - text.bytes + 1);
    Text plain = {0};
    bool read = read_normalised(normalise(text, &plain), position, error);
    text_free(&plain);
    return read;
}

bool read_position(const char *bytes, size_t length, Position *position, ReadError *error) {
    Span text = {bytes, length};
    if (read_plain_line(text, position))
        return true;
    Text storage = {0};
    bool read = read_decoded(decode_text(text, &storage), position, error);
    text_free(&storage);
    return read;
}

bool read_position_json(const cJSON *value, Position *position, ReadError *error) {
    if (cJSON_IsString(value))
        return read_position(value->valuestring, strlen(value->valuestring), position, error);
    Draft draft;
    if (read_json_array(value, &draft, error) != FORM_READ)
        return false;
    draft_settle(&draft, position);
    return true;
}
