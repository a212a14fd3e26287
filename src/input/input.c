#include "input/input.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool read_fail(ReadError *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool read_position(const char *bytes, size_t length, Position *position, ReadError *error) {
    *position = (Position){0};
    while (length && (bytes[length - 1] == '\n' || bytes[length - 1] == '\r'))
        length--;
    if (length != CELLS)
        return read_fail(error, "%zu cells found, 81 needed", length);
    for (Cell cell = 0; cell < CELLS; cell++) {
        if (bytes[cell] >= '0' && bytes[cell] <= '9')
            position->grid[cell] = (uint8_t)(bytes[cell] - '0');
        else if (bytes[cell] != '.')
            return read_fail(error, "character %d is neither a digit nor a blank", cell + 1);
    }
    return true;
}

bool read_position_json(const cJSON *value, Position *position, ReadError *error) {
    if (!cJSON_IsString(value))
        return read_fail(error, "expected a string");
    return read_position(value->valuestring, strlen(value->valuestring), position, error);
}
