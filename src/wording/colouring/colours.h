/* Phrases about a move's colours, which are always looked up in the move. */
#pragma once

#include "wording/narrate.h"

typedef unsigned Shades; /* a set of indexes into COLOUR_NAMES */

Shades shade_of(const Move *move, Candidate candidate); /* empty if it has no colour */
Shades shades_of(const Move *move, CandidateList candidates);
Shades opposite_shades(Shades shades);
const char *shade_name(Shades shades); /* of the first */
const char *colour_name(const Move *move, Candidate candidate);
const char *opposite_name(const Move *move, Candidate candidate);
void say_shades(Text *text, Shades shades, const char *conjunction);

bool on_one_digit(const Move *move);

/* A candidate of these shades that conflicts with `victim`: if possible, one in the proof. */
Candidate witness(const Move *move, const Proof *proof, Shades shades, Candidate victim);

/* "the green 4 in r5c6" */
void say_coloured(Text *text, const Move *move, Candidate candidate);

/* "the green 4 in r5c6 and the red 4 in r5c7 share row 5" */
void say_conflict(Text *text, const Move *move, Candidate a, Candidate b);

/* "r8c3 would lose its 3 to the blue 3 in r9c3 and its 4 to the blue 4 in r2c3" */
void say_emptying(Text *text, const Board *board, const Move *move, Shades shades, SetId set);

/* "remove every blue candidate, and place the 4 in r1c1." */
void say_wrap_result(Text *text, const Move *move);

/* Whole sentences from here on; all but the first start with a space. */

/* How to colour the move's clusters, and what the colours mean. */
void say_clusters(Text *text, const Move *move);

/* Every trap, given that `one` or `other` is true; then the shortest proof, and the result. */
void say_traps(Text *text, const Board *board, const Move *move, Shades one, Shades other);

/* Which colour is false and which true; then the proof, and the result. */
void say_wrap(Text *text, const Board *board, const Move *move);

/* The Medusa rule that applies, when either `one` or its opposite is true, and all that follows. */
void say_ruling(Text *text, const Board *board, const Move *move, Shades one);

/* Nudges: where to start colouring, and where a Medusa rule or a trap will then show. */
void nudge_start(Text *text, const Move *move);
void nudge_outcome(Text *text, const Move *move);
