#include "support/tool.h"

#include <math.h>
#include <stdlib.h>

FILE *corpus_open(const char *name) {
    const char *folder = getenv("SUDOKU_CORPUS");
    if (!folder || !folder[0]) {
        puts("skipped: SUDOKU_CORPUS names no folder");
        exit(EXIT_SKIPPED);
    }
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        exit(EXIT_USAGE);
    }
    return file;
}

bool read_grid_line(FILE *file, GridLine *line) {
    enum { GRID = sizeof line->grid - 1 };
    for (char text[GRID + sizeof line->rest]; fgets(text, sizeof text, file);) {
        line->number++;
        if (strspn(text, ".0123456789") < GRID)
            continue;
        snprintf(line->grid, sizeof line->grid, "%.*s", GRID, text);
        snprintf(line->rest, sizeof line->rest, "%s", text + GRID);
        return true;
    }
    return false;
}

void exit_with_usage(const char *usage) {
    fputs(usage, stderr);
    exit(EXIT_USAGE);
}

long option_number(const char *text) {
    char *end;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < 0) {
        fprintf(stderr, "\"%s\" is no whole number\n", text);
        exit(EXIT_USAGE);
    }
    return number;
}

const char *join_arguments(Text *text, int argc, char **argv, int first) {
    for (int i = first; i < argc; i++)
        text_printf(text, "%s ", argv[i]);
    return first < argc ? text_string(text) : NULL;
}

static double *values_of(const Sample *sample) {
    return (double *)sample->values.bytes;
}

void sample_add(Sample *sample, double value) {
    text_bytes(&sample->values, (const char *)&value, sizeof value);
}

size_t sample_count(const Sample *sample) {
    return sample->values.length / sizeof(double);
}

static int ascending(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double sample_largest(Sample *sample) {
    size_t count = sample_count(sample);
    if (!count)
        return 0;
    qsort(values_of(sample), count, sizeof(double), ascending);
    return values_of(sample)[count - 1];
}

double sample_median(Sample *sample) {
    size_t count = sample_count(sample);
    sample_largest(sample);
    return count ? (values_of(sample)[(count - 1) / 2] + values_of(sample)[count / 2]) / 2 : 0;
}

/* Twice the distance of a value's average rank from the mean of all ranks. */
static double centred_rank(const Sample *sample, size_t index) {
    double rank = 0;
    for (size_t i = 0; i < sample_count(sample); i++)
        rank += ascending(&values_of(sample)[index], &values_of(sample)[i]);
    return rank;
}

double sample_spearman(const Sample *a, const Sample *b) {
    double product = 0;
    double a_square = 0;
    double b_square = 0;
    for (size_t i = 0; i < sample_count(a); i++) {
        double a_rank = centred_rank(a, i);
        double b_rank = centred_rank(b, i);
        product += a_rank * b_rank;
        a_square += a_rank * a_rank;
        b_square += b_rank * b_rank;
    }
    return product / sqrt(a_square * b_square);
}
