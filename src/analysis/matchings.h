/* Where subsets and basic fish can exist at all, so that the rest need not be searched. */
#pragma once

#include "analysis/analysis.h"

typedef struct {
    HouseSet subset_houses; /* some subset of the house removes a candidate from it */
    DigitSet fish_digits;   /* some basic fish removes a place of the digit */
} Matchings;

const Matchings *analysis_matchings(Analysis *analysis);
