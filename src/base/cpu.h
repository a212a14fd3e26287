/*
 * Vector instructions chosen at run time. A kernel is written once, as an inline function on
 * generic vectors, and compiled twice: as it is, and inside a WIDE function. Both give the same
 * bytes. Sanitizer builds take the portable path, so the tests cover both.
 */
#pragma once

#include <stdbool.h>

#define KERNEL static inline __attribute__((always_inline))

#if defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__) && !defined(SUDOKU_PORTABLE)
#define WIDE __attribute__((target("avx2,bmi,bmi2,popcnt")))
static inline bool cpu_is_wide(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#else
#define WIDE
static inline bool cpu_is_wide(void) {
    return false;
}
#endif
