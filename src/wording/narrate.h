/* Proofs in words, for any technique. Each call writes whole sentences, with no space at either
 * end. */
#pragma once

#include "wording/say.h"

/* "Suppose r8c4 is not 6. Column 4 has 6 only there and in r2c4, so r2c4 is 6. ... So A or B." */
void narrate_chain(Text *text, const Board *board, const Proof *proof);

/* "If r1c1 is 4, ..." for each branch in turn. */
void narrate_cases(Text *text, const Board *board, const Proof *proof);

/* Short numbered lines, one a step, with nested nets indented. */
void narrate_net(Text *text, const Proof *proof);

/* The counting argument of a cover in one sentence, with what it eliminates. */
void narrate_cover(Text *text, const Proof *proof);

/* Whichever of these fits, and then what it eliminates. */
void narrate_proof(Text *text, const Board *board, const Proof *proof);

/* "Remove the 4 from r5c6 and r5c7. Place 9 in r1c1." */
void narrate_result(Text *text, const Move *move);

/* A chain proof, or a branch (`strong_first` false), in Eureka notation. */
void write_eureka(Text *text, const Chain *chain, bool strong_first, bool loop);
