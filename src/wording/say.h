/* Sentences about a board. All of it is plain ASCII. */
#pragma once

#include "base/text.h"
#include "move/move.h"

/*
 * Appends `format`, with these directives:
 *
 *   %s  const char *    as it is            %n  int        12
 *   %c  Cell            r5c6                %C  CellSet    r5c6, r5c7 and r6c1
 *   %d  Digit           4                   %D  DigitSet   1, 4 and 9      %O  1, 4 or 9
 *   %h  House           row 5               %H  HouseSet   rows 2 and 5 and box 1
 *   %k  Candidate       the 4 in r5c6       %w  int        three (a count, in words)
 *   %K  CandidateList   the 4s in r5c6 and r5c7 and the 9 in r1c1
 *   %x  Candidate       r5c6 is 4           %X  r5c6 is not 4
 *   %t  CandidateList   as a true node:  r5c6 is 4 / r5c6 or r5c7 is 4
 *   %f  CandidateList   as a false node: r5c6 is not 4 / neither r5c6 nor r5c7 is 4
 *   %S  SetId           r5c6 / the 4s of row 5
 *
 * `%^` before a directive capitalises it; cell names stay in lower case.
 */
#define say(text, ...) say_values(text, (const SayValue[]){SAY_EACH(__VA_ARGS__)})

/* The values travel in an array, since Clang before 18 garbles a CellSet passed through "...". */
typedef union {
    CellSet cells;
    CandidateList list;
    const char *string;
    int number;
} SayValue;

void say_values(Text *text, const SayValue *values); /* the format comes first */

static inline SayValue say_value_cells(CellSet cells) {
    return (SayValue){.cells = cells};
}

static inline SayValue say_value_list(CandidateList list) {
    return (SayValue){.list = list};
}

static inline SayValue say_value_string(const char *string) {
    return (SayValue){.string = string};
}

static inline SayValue say_value_number(long number) {
    return (SayValue){.number = (int)number};
}

// clang-format off
#define SAY_1(x) _Generic((x), CellSet: say_value_cells, CandidateList: say_value_list, \
    char *: say_value_string, const char *: say_value_string, default: say_value_number)(x)
#define SAY_2(x, ...) SAY_1(x), SAY_1(__VA_ARGS__)
#define SAY_3(x, ...) SAY_1(x), SAY_2(__VA_ARGS__)
#define SAY_4(x, ...) SAY_1(x), SAY_3(__VA_ARGS__)
#define SAY_5(x, ...) SAY_1(x), SAY_4(__VA_ARGS__)
#define SAY_6(x, ...) SAY_1(x), SAY_5(__VA_ARGS__)
#define SAY_7(x, ...) SAY_1(x), SAY_6(__VA_ARGS__)
#define SAY_8(x, ...) SAY_1(x), SAY_7(__VA_ARGS__)
#define SAY_9(x, ...) SAY_1(x), SAY_8(__VA_ARGS__)
#define SAY_10(x, ...) SAY_1(x), SAY_9(__VA_ARGS__)
#define SAY_11(x, ...) SAY_1(x), SAY_10(__VA_ARGS__)
#define SAY_12(x, ...) SAY_1(x), SAY_11(__VA_ARGS__)
#define SAY_13(x, ...) SAY_1(x), SAY_12(__VA_ARGS__)
#define SAY_14(x, ...) SAY_1(x), SAY_13(__VA_ARGS__)
#define SAY_15(x, ...) SAY_1(x), SAY_14(__VA_ARGS__)
#define SAY_16(x, ...) SAY_1(x), SAY_15(__VA_ARGS__)
#define SAY_PICK(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, count, ...) SAY_##count
#define SAY_EACH(...) \
    SAY_PICK(__VA_ARGS__, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)(__VA_ARGS__)
// clang-format on
