/* What the programs in tools/ share. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"

enum { EXIT_USAGE = 2, EXIT_SKIPPED = 77 };

/* Opens a file of $SUDOKU_CORPUS. Without a corpus it exits, and ctest counts a skip. */
FILE *corpus_open(const char *name);

/* The next line that starts with a grid of 81 characters. `rest` is what follows the grid. */
typedef struct {
    int number;
    char grid[82];
    char rest[256];
} GridLine;

bool read_grid_line(FILE *file, GridLine *line);

_Noreturn void exit_with_usage(const char *usage);

/* A whole number that is not negative, or else it exits. */
long option_number(const char *text);

/* The arguments from `first` on, between spaces, or NULL if there is none. */
const char *join_arguments(Text *text, int argc, char **argv, int first);

/* A growing list of measurements. A zeroed Sample is empty. */
typedef struct {
    Text values;
} Sample;

void sample_add(Sample *sample, double value);
size_t sample_count(const Sample *sample);
double sample_median(Sample *sample);  /* sorts it; 0 if it is empty */
double sample_largest(Sample *sample); /* the same */

/* Rank correlation of two samples in the same order, with ties given their average rank. */
double sample_spearman(const Sample *a, const Sample *b);
