#include "api/fields.h"

#include "api/nearest.h"
#include "api/problem.h"
#include "input/strict_json.h"

enum { DEFAULT_LIMIT = 50, MAX_LIMIT = 1000, MAX_NAMES = 1000 };

static bool wrong_type(const cJSON *value, const char *expected, Problem *problem) {
    return refuse(problem, PROBLEM_INVALID_FIELD, value->string, "%s: expected %s, found %s",
                  value->string, expected, json_type_name(value));
}

static bool read_any_form(const cJSON *value, Position *position, Problem *problem) {
    ReadError error;
    if (!cJSON_IsString(value) && !cJSON_IsArray(value))
        return wrong_type(value, "a string or an array", problem);
    return read_position_json(value, position, &error) ||
           refuse(problem, PROBLEM_UNREADABLE_POSITION, value->string, "%s: %s", value->string,
                  error.text);
}

static bool read_grid(Request *request, const cJSON *value, Problem *problem) {
    return read_any_form(value, &request->position, problem);
}

static bool read_givens(Request *request, const cJSON *value, Problem *problem) {
    Position clues = {0};
    if (!read_any_form(value, &clues, problem))
        return false;
    Position *position = &request->position;
    memcpy(position->givens, clues.has_givens ? clues.givens : clues.grid, CELLS);
    position->has_givens = true;
    for (Cell cell = 0; cell < CELLS; cell++)
        if (position->givens[cell] && position->givens[cell] != position->grid[cell])
            return refuse(problem, PROBLEM_INVALID_FIELD, "givens",
                          "givens: the clue %d in r%dc%d is not in grid", position->givens[cell],
                          row_of(cell) + 1, column_of(cell) + 1);
    return true;
}

static bool read_marks(const cJSON *entry, DigitSet *marks) {
    if (cJSON_IsString(entry)) {
        const char *digit = entry->valuestring;
        for (; *digit >= '1' && *digit <= '9'; digit++)
            *marks |= bit(*digit - '1');
        return !*digit;
    }
    if (!cJSON_IsArray(entry))
        return cJSON_IsNull(entry);
    for (const cJSON *digit = entry->child; digit; digit = digit->next) {
        if (!json_is_between(digit, 1, DIGITS))
            return false;
        *marks |= bit(digit->valueint - 1);
    }
    return true;
}

static bool refuse_entry(Cell cell, const char *cause, Problem *problem) {
    return refuse(problem, PROBLEM_INVALID_FIELD, "candidates", "candidates[%d] (r%dc%d): %s", cell,
                  row_of(cell) + 1, column_of(cell) + 1, cause);
}

static bool read_candidates(Request *request, const cJSON *value, Problem *problem) {
    if (!cJSON_IsArray(value))
        return wrong_type(value, "an array of 81 entries", problem);
    if (cJSON_GetArraySize(value) != CELLS)
        return refuse(problem, PROBLEM_INVALID_FIELD, "candidates",
                      "candidates: %d entries found, 81 needed", cJSON_GetArraySize(value));
    Cell cell = 0;
    for (const cJSON *entry = value->child; entry; entry = entry->next, cell++) {
        uint16_t *noted = &request->position.marks[cell];
        DigitSet marks = 0;
        if (!read_marks(entry, &marks))
            return refuse_entry(cell, "expected digits from 1 to 9, as \"159\" or [1,5,9]",
                                problem);
        if (marks && *noted && marks != *noted)
            return refuse_entry(cell, "grid has other pencil marks there; send them once", problem);
        *noted |= (uint16_t)marks;
    }
    return true;
}

static bool unknown_technique(const char *field, const char *name, Problem *problem) {
    Nearest nearest = {.typed = name};
    for (int i = 0; i < TECHNIQUE_COUNT; i++) {
        nearest_consider(&nearest, TECHNIQUES[i].id);
        nearest_consider(&nearest, TECHNIQUES[i].family);
        nearest_consider_alias(&nearest, TECHNIQUES[i].id, TECHNIQUES[i].name);
    }
    return refuse(problem, PROBLEM_UNKNOWN_TECHNIQUE, field,
                  "%s: unknown technique \"%.*s\"; did you mean \"%s\"?", field,
                  QUOTED(span_of(name)), nearest.name);
}

static bool read_names(Ladder *ladder, const cJSON *value, bool (*apply)(Ladder *, const char *),
                       Problem *problem) {
    const char *field = value->string;
    if (!cJSON_IsArray(value))
        return wrong_type(value, "an array of technique ids or families", problem);
    int index = 0;
    for (const cJSON *name = value->child; name; name = name->next, index++) {
        if (index == MAX_NAMES)
            return refuse(problem, PROBLEM_INVALID_FIELD, field,
                          "%s: more than the limit of %d names", field, MAX_NAMES);
        if (!cJSON_IsString(name))
            return refuse(problem, PROBLEM_INVALID_FIELD, field,
                          "%s[%d]: expected a technique id or family, found %s", field, index,
                          json_type_name(name));
        if (!apply(ladder, name->valuestring))
            return unknown_technique(field, name->valuestring, problem);
    }
    return true;
}

static bool read_techniques(Request *request, const cJSON *value, Problem *problem) {
    request->ladder = (Ladder){0};
    if (!read_names(&request->ladder, value, ladder_add, problem))
        return false;
    return request->ladder.count ||
           refuse(problem, PROBLEM_INVALID_FIELD, "techniques",
                  "techniques: the list is empty; leave it out to allow every technique");
}

static bool read_exclude(Request *request, const cJSON *value, Problem *problem) {
    return read_names(&request->ladder, value, ladder_exclude, problem);
}

static bool out_of_range(const cJSON *value, Problem *problem) {
    return refuse(problem, PROBLEM_INVALID_FIELD, value->string,
                  "%s: expected a whole number from 1 to %d", value->string, MAX_LIMIT);
}

static bool read_limit(Request *request, const cJSON *value, Problem *problem) {
    if (!json_is_between(value, 1, MAX_LIMIT))
        return out_of_range(value, problem);
    request->limit = value->valueint;
    return true;
}

/* The value's index among the choices, which end with NULL; or NONE, and a problem. */
static int read_choice(const cJSON *value, const char *const *choices, const char *expected,
                       Problem *problem) {
    if (!cJSON_IsString(value)) {
        wrong_type(value, expected, problem);
        return NONE;
    }
    for (int i = 0; choices[i]; i++)
        if (strcmp(value->valuestring, choices[i]) == 0)
            return i;
    refuse(problem, PROBLEM_INVALID_FIELD, value->string, "%s: expected %s, found \"%.*s\"",
           value->string, expected, QUOTED(span_of(value->valuestring)));
    return NONE;
}

static bool read_detail(Request *request, const cJSON *value, Problem *problem) {
    static const char *const DETAILS[] = {"full", "summary", NULL};
    int choice = read_choice(value, DETAILS, "\"full\" or \"summary\"", problem);
    if (choice == NONE)
        return false;
    request->detail = (Detail)choice;
    return true;
}

static bool read_format(Request *request, const cJSON *value, Problem *problem) {
    static const char *const FORMATS[] = {"json", "text", "svg", NULL};
    int choice = read_choice(value, FORMATS, "\"json\", \"text\" or \"svg\"", problem);
    if (choice == NONE)
        return false;
    request->format = (Format)choice;
    return true;
}

static bool read_move(Request *request, const cJSON *value, Problem *problem) {
    if (!json_is_between(value, 1, MAX_LIMIT))
        return out_of_range(value, problem);
    request->move = value->valueint;
    return true;
}

static bool read_hint(Request *request, const cJSON *value, Problem *problem) {
    request->hint = value;
    return cJSON_IsObject(value) ||
           wrong_type(value, "an object, as /v1/hint gives it, in a JSON body", problem);
}

enum { FOR_GRIDS = FOR_POSITIONS | FOR_VERIFY };

/* In the order of reading: a later field may build on an earlier one. */
static const Field FIELDS[] = {
    {"grid", "puzzle", SHAPE_TEXT, FOR_GRIDS, read_grid},
    {"candidates", "pencilmarks", SHAPE_LIST, FOR_GRIDS, read_candidates},
    {"givens", "clues", SHAPE_TEXT, FOR_GRIDS, read_givens},
    {"techniques", "strategies", SHAPE_LIST, FOR_GRIDS | FOR_RATE, read_techniques},
    {"exclude", "without", SHAPE_LIST, FOR_GRIDS | FOR_RATE, read_exclude},
    {"limit", "max", SHAPE_NUMBER, FOR_GRIDS, read_limit},
    {"detail", "summary", SHAPE_TEXT, FOR_GRIDS, read_detail},
    {"format", "output", SHAPE_TEXT, FOR_GRIDS, read_format},
    {"move", "step", SHAPE_NUMBER, FOR_GRIDS, read_move},
    {"hint", "proof", SHAPE_TEXT, FOR_VERIFY, read_hint},
};
enum { FIELD_COUNT = sizeof FIELDS / sizeof *FIELDS };

static void unknown_field(const char *name, unsigned route, Problem *problem) {
    Nearest nearest = {.typed = name};
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (FIELDS[i].routes & route) {
            nearest_consider(&nearest, FIELDS[i].name);
            nearest_consider_alias(&nearest, FIELDS[i].name, FIELDS[i].alias);
        }
    }
    if (nearest.name)
        refuse(problem, PROBLEM_UNKNOWN_FIELD, name, "unknown field \"%.*s\"; did you mean \"%s\"?",
               QUOTED(span_of(name)), nearest.name);
    else
        refuse(problem, PROBLEM_UNKNOWN_FIELD, name,
               "unknown field \"%.*s\"; this route takes none", QUOTED(span_of(name)));
}

const Field *field_named(const char *name, unsigned route, Problem *problem) {
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (strcmp(FIELDS[i].name, name) != 0)
            continue;
        if (FIELDS[i].routes & route)
            return &FIELDS[i];
        refuse(problem, PROBLEM_UNKNOWN_FIELD, name, "the field \"%s\" is not for this route%s",
               name, FIELDS[i].routes == FOR_VERIFY ? "; only /v1/verify takes it" : "");
        return NULL;
    }
    unknown_field(name, route, problem);
    return NULL;
}

/* A diagram shows one move: the hint, or the one that `move` picks from a list or a path. */
static bool check_drawing(const Request *request, Problem *problem) {
    bool several = request->operation == OPERATION_HINTS || request->operation == OPERATION_PATH;
    bool drawn = request->format == FORMAT_SVG;
    if (request->move && !(several && drawn))
        return refuse(problem, PROBLEM_INVALID_FIELD, "move",
                      "move: only for /v1/hints and /v1/path, with format \"svg\"");
    if (drawn && !request->move && request->operation != OPERATION_HINT)
        return refuse(problem, PROBLEM_INVALID_FIELD, "format",
                      "format: \"svg\" draws one move, so it is for /v1/hint%s",
                      several ? ", unless \"move\" picks one" : "");
    return true;
}

bool fields_read(Request *request, Problem *problem) {
    request->ladder = ladder_default();
    request->limit = DEFAULT_LIMIT;
    for (int i = 0; i < FIELD_COUNT; i++) {
        const cJSON *value = cJSON_GetObjectItemCaseSensitive(request->fields, FIELDS[i].name);
        if (value && !cJSON_IsNull(value) && !FIELDS[i].read(request, value, problem))
            return false;
    }
    return check_drawing(request, problem);
}
