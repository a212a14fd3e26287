/*
 * Assertions for cmocka suites; this header brings in cmocka and the rest of support/. Each one
 * audits the hints that it sees.
 *
 *     Puzzle puzzle = puzzle_from("4...3...", "r1c2#5", NULL);
 *     const cJSON *hint = expect_hint(&puzzle, "x-wing", "r3c1#1 r3c7#1");
 *     assert_string_equal(string_field(hint, "rule"), "X-Wing");
 */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "support/run.h"

/*
 * The hint, or the whole list together, concludes exactly this; NULL stands for anything but
 * nothing. They return the hint and the list, which live until the next expectation.
 */
const cJSON *expect_hint(const Puzzle *puzzle, const char *techniques, const char *conclusions);
const cJSON *expect_list(const Puzzle *puzzle, const char *techniques, const char *conclusions);

/* The list concludes at least this; "" only audits it. */
const cJSON *expect_list_has(const Puzzle *puzzle, const char *techniques, const char *conclusions);

void expect_no_move(const Puzzle *puzzle, const char *techniques);

/* The hint's `pattern` gives this role exactly these candidates, written "r1c1#4 r1c2#45". */
void expect_role(const cJSON *hint, const char *role, const char *candidates);

/* The hint's explanation holds these words. */
void expect_words(const cJSON *hint, const char *words);
