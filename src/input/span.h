/* A stretch of someone else's bytes, with no terminator. */
#pragma once

#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t length;
} Span;

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline bool is_letter(char character) {
    return (character | ' ') >= 'a' && (character | ' ') <= 'z';
}

static inline bool is_space(char character) {
    return character == ' ' || character == '\t' || character == '\n' || character == '\r';
}

static inline bool is_one_of(char character, const char *choices) {
    return character && strchr(choices, character);
}

static inline Span span_of(const char *string) {
    return (Span){string, strlen(string)};
}

static inline Span span_from(Span span, size_t start) {
    return (Span){span.bytes + start, span.length - start};
}

static inline bool span_starts(Span span, const char *prefix) {
    return span.length >= strlen(prefix) && memcmp(span.bytes, prefix, strlen(prefix)) == 0;
}

static inline Span span_trim(Span span) {
    while (span.length && is_space(span.bytes[0]))
        span = span_from(span, 1);
    while (span.length && is_space(span.bytes[span.length - 1]))
        span.length--;
    return span;
}

/* Takes what precedes the next separator. After the last piece `rest->bytes` is NULL. */
static inline bool span_split(Span *rest, char separator, Span *piece) {
    if (!rest->bytes)
        return false;
    const char *end = memchr(rest->bytes, separator, rest->length);
    *piece = (Span){rest->bytes, end ? (size_t)(end - rest->bytes) : rest->length};
    *rest = end ? span_from(*rest, piece->length + 1) : (Span){0};
    return true;
}

/* Takes the next run of bytes that are not white space. */
static inline bool span_word(Span *rest, Span *word) {
    while (rest->length && is_space(rest->bytes[0]))
        *rest = span_from(*rest, 1);
    *word = (Span){rest->bytes, 0};
    while (word->length < rest->length && !is_space(rest->bytes[word->length]))
        word->length++;
    *rest = span_from(*rest, word->length);
    return word->length > 0;
}

/* The arguments of "%.*s", for quoting a user's text at a sensible length. */
enum { MAX_QUOTED = 40 };
#define QUOTED(span) (int)((span).length < MAX_QUOTED ? (span).length : MAX_QUOTED), (span).bytes
