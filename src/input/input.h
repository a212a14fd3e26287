/* Reads a position in any of the forms that people have (docs/input.md). */
#pragma once

#include <cjson/cJSON.h>
#include <stddef.h>

#include "board/position.h"

typedef struct {
    char text[400]; /* what was found, and where; may quote the user's bytes */
} ReadError;

/* The bytes need no terminator, and may be UTF-8 or UTF-16. */
bool read_position(const char *bytes, size_t length, Position *position, ReadError *error);

/* A string as above, or an array of 81 cells or nine rows. */
bool read_position_json(const cJSON *value, Position *position, ReadError *error);

/* Fills in the error and returns false. */
bool read_fail(ReadError *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
