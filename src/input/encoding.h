/* From bytes as editors save them to UTF-8. */
#pragma once

#include <stdint.h>

#include "base/text.h"
#include "input/span.h"

/* The bytes as UTF-8 with no byte-order mark. UTF-16 is converted into `storage`. */
Span decode_text(Span bytes, Text *storage);

/* The size of the UTF-8 character that starts a span that is not empty, or 0 if it is malformed. */
size_t utf8_next(Span text, uint32_t *code);
