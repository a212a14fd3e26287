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
void say(Text *text, const char *format, ...);
