#pragma once

#include <stddef.h>
#include <stdint.h>

enum { FIRST_SURROGATE = 0xd800, LAST_SURROGATE = 0xdfff, LAST_CODE = 0x10ffff };

/* The size of the UTF-8 character that starts `text`, which is not empty, or 0 if it is malformed.
 */
size_t utf8_next(const char *text, size_t length, uint32_t *code);
