#include "wording/colouring/colours.h"

Shades shade_of(const Move *move, Candidate candidate) {
    int colour = move_colour_of(move, candidate);
    return colour == NONE ? 0 : bit(colour);
}

Shades shades_of(const Move *move, CandidateList candidates) {
    Shades shades = 0;
    FOR_EACH_LISTED (candidate, candidates)
        shades |= shade_of(move, candidate);
    return shades;
}

Shades opposite_shades(Shades shades) {
    enum { FIRST_SIDES = 0x15 };
    return (shades & FIRST_SIDES) << 1 | (shades >> 1 & FIRST_SIDES);
}

const char *shade_name(Shades shades) {
    return COLOUR_NAMES[first_bit(shades)];
}

const char *colour_name(const Move *move, Candidate candidate) {
    return shade_name(shade_of(move, candidate));
}

const char *opposite_name(const Move *move, Candidate candidate) {
    return shade_name(opposite_shades(shade_of(move, candidate)));
}

void say_shades(Text *text, Shades shades, const char *conjunction) {
    for (; shades; shades &= shades - 1) {
        text_add(text, shade_name(shades));
        if (several_bits(shades))
            text_add(text, conjunction);
    }
}

static Candidate witness_among(const Move *move, CandidateList list, Shades shades,
                               Candidate victim) {
    FOR_EACH_LISTED (candidate, list)
        if (conflict(candidate, victim) && shade_of(move, candidate) & shades)
            return candidate;
    return NONE;
}

/* The ends come first: they are what an eliminated candidate sees. */
static Candidate witness_in_chain(const Move *move, const Chain *chain, Shades shades,
                                  Candidate victim) {
    Candidate found = witness_among(move, chain->nodes[chain->count - 1], shades, victim);
    for (int i = 0; i < chain->count && found == NONE; i++)
        found = witness_among(move, chain->nodes[i], shades, victim);
    return found;
}

static Candidate witness_in_proof(const Move *move, const Proof *proof, Shades shades,
                                  Candidate victim) {
    Candidate found = witness_among(move, proof->eliminates, shades, victim);
    if (proof->kind == PROOF_CHAIN && found == NONE)
        return witness_in_chain(move, &proof->chain, shades, victim);
    for (int i = 0; proof->kind == PROOF_CASES && i < proof->branch_count && found == NONE; i++)
        found = witness_in_chain(move, &proof->branches[i], shades, victim);
    for (int i = 0; proof->kind == PROOF_NET && i < proof->step_count && found == NONE; i++)
        if (!proof->steps[i].proof)
            found = witness_among(move, (CandidateList){1, &proof->steps[i].place}, shades, victim);
    return found;
}

Candidate witness(const Move *move, const Proof *proof, Shades shades, Candidate victim) {
    Candidate found = witness_in_proof(move, proof, shades, victim);
    FOR_EACH_BIT (colour, shades)
        if (found == NONE)
            found =
                witness_among(move, move->clusters[colour / 2].sides[colour % 2], shades, victim);
    return found;
}

void say_coloured(Text *text, const Move *move, Candidate candidate) {
    say(text, "the %s %d in %c", colour_name(move, candidate), digit_of(candidate),
        cell_of(candidate));
}

void say_conflict(Text *text, const Move *move, Candidate a, Candidate b) {
    SetId set = shared_set(a, b);
    if (set_is_cell(set)) {
        say(text, "the %s %d and the %s %d share %c", colour_name(move, a), digit_of(a),
            colour_name(move, b), digit_of(b), set);
        return;
    }
    say_coloured(text, move, a);
    text_add(text, " and ");
    say_coloured(text, move, b);
    say(text, " share %h", set_house(set));
}

static void say_loss(Text *text, const Move *move, SetId set, Candidate lost, Candidate attacker) {
    if (set_is_cell(set))
        say(text, "its %d to ", digit_of(lost));
    else
        say(text, "%c to ", cell_of(lost));
    if (cell_of(attacker) == cell_of(lost))
        say(text, "its own %s %d", colour_name(move, attacker), digit_of(attacker));
    else
        say_coloured(text, move, attacker);
}

void say_emptying(Text *text, const Board *board, const Move *move, Shades shades, SetId set) {
    if (set_is_cell(set))
        say(text, "%c would have no digit left, losing ", set);
    else
        say(text, "%h would have no place for %d, losing ", set_house(set), set_digit(set));
    for (SlotSet rest = board->slots[set]; rest;) {
        Candidate lost = SET_MEMBER[set][first_bit(rest)];
        say_loss(text, move, set, lost, witness(move, move->proofs, shades, lost));
        rest &= rest - 1;
        if (rest)
            text_add(text, several_bits(rest) ? ", " : " and ");
    }
}
