/* Whichever way the fields came, they are gathered into one JSON object and read from there. */
#include "api/request.h"

#include "api/fields.h"
#include "api/problem.h"
#include "input/encoding.h"
#include "input/strict_json.h"

enum { MAX_NUMBER_DIGITS = 9 };

static const char *terminated(Text *scratch, Span span) {
    scratch->length = 0;
    if (span.length)
        text_bytes(scratch, span.bytes, span.length);
    return text_string(scratch);
}

static cJSON *list_value(Span text, Text *scratch) {
    cJSON *list = cJSON_CreateArray();
    Span rest = text.length ? text : (Span){0};
    for (Span item; span_split(&rest, ',', &item);)
        cJSON_AddItemToArray(list, cJSON_CreateString(terminated(scratch, span_trim(item))));
    return list;
}

/* Anything else becomes a string, which the field then refuses by name. */
static cJSON *number_value(Span text) {
    int number = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!is_digit(text.bytes[i]) || i == MAX_NUMBER_DIGITS)
            return cJSON_CreateString("");
        number = number * 10 + text.bytes[i] - '0';
    }
    return cJSON_CreateNumber(number);
}

static cJSON *parameter_value(Shape shape, Span text, Text *scratch) {
    if (shape == SHAPE_LIST)
        return list_value(text, scratch);
    return shape == SHAPE_NUMBER ? number_value(text)
                                 : cJSON_CreateString(terminated(scratch, text));
}

static bool given_twice(const char *name, Problem *problem) {
    return refuse(problem, PROBLEM_INVALID_FIELD, name, "%s: given more than once", name);
}

static bool add_parameter(cJSON *fields, const Parameter *parameter, unsigned route, Text *scratch,
                          Problem *problem) {
    Span value = parameter->value ? (Span){parameter->value, parameter->value_length} : span_of("");
    if (!parameter->name_length && !value.length)
        return true; /* as between "&&" */
    const char *name = terminated(scratch, (Span){parameter->name, parameter->name_length});
    if (strlen(name) != parameter->name_length || memchr(value.bytes, 0, value.length))
        return refuse(problem, PROBLEM_INVALID_FIELD, name, "%.*s: holds a NUL character (%%00)",
                      QUOTED(span_of(name)));
    const Field *field = field_named(name, route, problem);
    if (!field)
        return false;
    if (cJSON_GetObjectItemCaseSensitive(fields, field->name))
        return given_twice(field->name, problem);
    cJSON_AddItemToObjectCS(fields, field->name, parameter_value(field->shape, value, scratch));
    return true;
}

static bool add_query(Request *request, const Call *call, unsigned route, Problem *problem) {
    if (!request->fields)
        request->fields = cJSON_CreateObject();
    Text scratch = {0};
    bool added = true;
    for (int i = 0; added && i < call->parameter_count; i++)
        added = add_parameter(request->fields, &call->parameters[i], route, &scratch, problem);
    text_free(&scratch);
    return added;
}

static bool read_json_body(Request *request, Span body, unsigned route, Problem *problem) {
    ReadError error;
    request->fields = strict_json_parse(body, &error);
    if (!request->fields)
        return refuse(problem, PROBLEM_INVALID_JSON, "", "%s", error.text);
    for (const cJSON *member = request->fields->child; member; member = member->next)
        if (!field_named(member->string, route, problem))
            return false;
    return true;
}

static bool read_raw_body(Request *request, Span body, Problem *problem) {
    ReadError error;
    if (cJSON_GetObjectItemCaseSensitive(request->fields, "grid"))
        return given_twice("grid", problem);
    if (span_starts(body, "grid="))
        return refuse(problem, PROBLEM_UNREADABLE_POSITION, "grid",
                      "grid: the body is a form; send the grid alone, or JSON, or put the fields "
                      "in the query (curl -G)");
    return read_position(body.bytes, body.length, &request->position, &error) ||
           refuse(problem, PROBLEM_UNREADABLE_POSITION, "grid", "grid: %s", error.text);
}

static bool require(const Request *request, const char *name, const char *advice,
                    Problem *problem) {
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(request->fields, name);
    return (value && !cJSON_IsNull(value)) ||
           refuse(problem, PROBLEM_MISSING_FIELD, name, "%s: missing; %s", name, advice);
}

static bool read_decoded(Request *request, const Call *call, Span body, Problem *problem) {
    bool verify = call->operation == OPERATION_VERIFY;
    unsigned route = verify ? FOR_VERIFY : FOR_POSITIONS;
    Span content = span_trim(body);
    bool json = span_starts(content, "{");
    if ((json && !read_json_body(request, body, route, problem)) ||
        !add_query(request, call, route, problem))
        return false;
    bool has_grid =
        content.length && !json
            ? read_raw_body(request, body, problem)
            : require(request, "grid", "send it as the body, a JSON field or a query parameter",
                      problem);
    return has_grid && fields_read(request, problem) &&
           (!verify ||
            require(request, "hint", "send JSON with the position's fields and the hint", problem));
}

bool request_read(Request *request, const Call *call, Problem *problem) {
    *request = (Request){.operation = call->operation};
    if (call->operation == OPERATION_TECHNIQUES)
        return add_query(request, call, 0, problem);
    Text storage = {0};
    Span body = decode_text((Span){call->body, call->body_length}, &storage);
    bool read = read_decoded(request, call, body, problem);
    text_free(&storage);
    return read;
}

void request_free(Request *request) {
    cJSON_Delete(request->fields);
    request->fields = NULL;
}

bool request_read_ladder(const Call *call, Ladder *ladder, Problem *problem) {
    Request request = {0};
    bool read = add_query(&request, call, FOR_RATE, problem) && fields_read(&request, problem);
    *ladder = request.ladder;
    request_free(&request);
    return read;
}
