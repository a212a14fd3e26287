/* Intersections and subsets: candidates locked into a few cells. */
#include "wording/wordings.h"

static void explain_intersection(Text *text, const Board *board, const Move *move) {
    (void)board;
    House base = set_house(move->proofs->truths[0].set);
    House cover = set_house(move->proofs->covers[0]);
    Digit digit = set_digit(move->proofs->covers[0]);
    CellSet cells = list_cells(move_pattern(move, "base"));
    say(text, "In %h, %d can go only in %C, which %s lie in %h. ", base, digit, cells,
        cells_count(cells) == 2 ? "both" : "all", cover);
    say(text, "Whichever of them takes it, that is the %d of %h too. ", digit, cover);
    narrate_result(text, move);
}

static void nudge_intersection(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    SetId base = move->proofs->truths[0].set;
    if (level == 0)
        say(text, "Look where a box and a line cross.");
    else if (level == 1)
        say(text, "Look at the %ds.", set_digit(base));
    else
        say(text, "What else do %S have in common?", base);
}

static HouseSet cleared_houses(const Move *move) {
    HouseSet houses = 0;
    for (const Proof *proof = move->proofs; proof; proof = proof->next)
        houses |= bit(set_house(proof->covers[0]));
    return houses;
}

static void explain_naked(Text *text, const Board *board, const Move *move) {
    (void)board;
    CandidateList subset = move_pattern(move, "subset");
    say(text, "Between them, %C hold only %D. ", list_cells(subset), list_digits(subset));
    say(text, "%^w cells need %w different digits, so they leave none for the rest of %H. ",
        move->variant, move->variant, cleared_houses(move));
    narrate_result(text, move);
}

static void nudge_naked(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    if (level == 0)
        say(text, "Look for cells that share the same few marks.");
    else if (level == 1)
        say(text, "Look at %h.", first_bit(cleared_houses(move)));
    else
        say(text, "How many digits do %C hold between them?",
            list_cells(move_pattern(move, "subset")));
}

static void explain_hidden(Text *text, const Board *board, const Move *move) {
    (void)board;
    CandidateList subset = move_pattern(move, "subset");
    say(text, "In %h, %D can go only in %C. ", set_house(move->proofs->truths[0].set),
        list_digits(subset), list_cells(subset));
    say(text, "%^w digits fill those %w cells and leave no room for any other. ", move->variant,
        move->variant);
    narrate_result(text, move);
}

static void nudge_hidden(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    House house = set_house(move->proofs->truths[0].set);
    if (level == 0)
        say(text, "Look for digits that are squeezed into the same few cells.");
    else if (level == 1)
        say(text, "Look at %h.", house);
    else
        say(text, "Where can %D go in %h?", list_digits(move_pattern(move, "subset")), house);
}

const Wording WORDING_POINTING = {
    "A digit's places in a box all lie in one line, so the rest of the line loses it.",
    explain_intersection, nudge_intersection};
const Wording WORDING_CLAIMING = {
    "A digit's places in a line all lie in one box, so the rest of the box loses it.",
    explain_intersection, nudge_intersection};
const Wording WORDING_NAKED_PAIR = {
    "Two cells of a house hold only two digits, which the rest of the house loses.", explain_naked,
    nudge_naked};
const Wording WORDING_HIDDEN_PAIR = {
    "Two digits of a house fit only two cells, which lose their other marks.", explain_hidden,
    nudge_hidden};
const Wording WORDING_NAKED_TRIPLE = {
    "Three cells of a house hold only three digits, which the rest of the house loses.",
    explain_naked, nudge_naked};
const Wording WORDING_HIDDEN_TRIPLE = {
    "Three digits of a house fit only three cells, which lose their other marks.", explain_hidden,
    nudge_hidden};
const Wording WORDING_NAKED_QUAD = {
    "Four cells of a house hold only four digits, which the rest of the house loses.",
    explain_naked, nudge_naked};
const Wording WORDING_HIDDEN_QUAD = {
    "Four digits of a house fit only four cells, which lose their other marks.", explain_hidden,
    nudge_hidden};
