#include "wording/wordings.h"

static void explain_forcing_chain(Text *text, const Board *board, const Move *move) {
    narrate_proof(text, board, move->proofs);
    text_char(text, ' ');
    narrate_result(text, move);
}

static House house_around(SetId set) {
    return set_is_cell(set) ? FIRST_BOX + box_of(set) : set_house(set);
}

static void nudge_forcing_chain(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    SetId set = move->proofs->truth.set;
    if (level == 0)
        say(text, "Somewhere, every choice leads to the same conclusion.");
    else if (level == 1)
        say(text, "Look at %h.", house_around(set));
    else if (set_is_cell(set))
        say(text, "Follow each mark of %c in turn. What do they agree on?", set);
    else
        say(text, "Follow each of %S in turn. What do they agree on?", set);
}

static void explain_net(Text *text, const Board *board, const Move *move) {
    (void)board;
    narrate_net(text, move->proofs);
    text_char(text, '\n');
    narrate_result(text, move);
}

static void nudge_net(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    Cell cell = cell_of(move->eliminations.items[0]);
    if (level == 0)
        say(text,
            "This one is deep: suppose a mark is true, and see whether the grid survives it.");
    else if (level == 1)
        say(text, "Look at %h.", house_around(cell_set(cell)));
    else
        say(text, "One of the marks in %c leads to a dead end.", cell);
}

const Wording WORDING_CELL_FORCING_CHAIN = {
    "Every mark of one cell starts a chain, and all the chains rule out the same candidate.",
    explain_forcing_chain, nudge_forcing_chain};
const Wording WORDING_UNIT_FORCING_CHAIN = {
    "Every place for a digit in one house starts a chain, and all rule out the same candidate.",
    explain_forcing_chain, nudge_forcing_chain};
const Wording WORDING_FORCING_NET = {
    "Supposing a candidate leads, by singles, intersections and pairs, to a contradiction.",
    explain_net, nudge_net};
const Wording WORDING_NESTED_NET = {
    "A forcing net whose steps include further nets, nested as deep as the position needs.",
    explain_net, nudge_net};
