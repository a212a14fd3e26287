#include "base/utf8.h"

size_t utf8_next(const char *text, size_t length, uint32_t *code) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *code = bytes[0];
    if (*code < 0x80)
        return 1;
    size_t size = 2 + (size_t)(*code >= 0xe0) + (size_t)(*code >= 0xf0);
    if (*code < 0xc0 || *code >= 0xf8 || size > length)
        return 0;
    uint32_t value = *code & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3fU);
    }
    if (value < SMALLEST[size] || value > LAST_CODE ||
        (value >= FIRST_SURROGATE && value <= LAST_SURROGATE))
        return 0;
    *code = value;
    return size;
}
