/* The fields of a request, and how each is read from its JSON value. */
#pragma once

#include "api/request.h"

/* How a query parameter's text becomes a JSON value. */
typedef enum { SHAPE_TEXT, SHAPE_LIST, SHAPE_NUMBER } Shape;

/* The routes that take a field. */
enum { FOR_POSITIONS = 1, FOR_VERIFY = 2, FOR_RATE = 4 };

typedef struct {
    const char *name;
    const char *alias; /* what people call it by mistake; only for suggesting the right name */
    Shape shape;
    unsigned routes;
    bool (*read)(Request *request, const cJSON *value, Problem *problem);
} Field;

/* NULL, with the problem filled in, unless the route takes a field of this name. */
const Field *field_named(const char *name, unsigned route, Problem *problem);

/* Sets the defaults, then reads those of `request->fields` that are not null. */
bool fields_read(Request *request, Problem *problem);
