/* From bytes as editors save them to UTF-8. */
#pragma once

#include <stdint.h>

#include "base/text.h"
#include "base/utf8.h"
#include "input/span.h"

/* The bytes as UTF-8 with no byte-order mark. UTF-16 is converted into `storage`. */
Span decode_text(Span bytes, Text *storage);
