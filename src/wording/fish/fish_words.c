#include "techniques/fish/fish.h"
#include "wording/wordings.h"

static void say_layout(Text *text, const Fish *fish) {
    say(text, "%^H each need their own %d.", fish->bases, fish->digit);
    if (fish->fins)
        say(text, " Apart from the %s in %C", cells_several(fish->fins) ? "fins" : "fin",
            fish->fins);
    if (fish->endo_fins && fish->endo_fins == fish->fins)
        say(text, " (where one %d would serve two houses)", fish->digit);
    else if (fish->endo_fins)
        say(text, " (in %C, one %d would serve two houses)", fish->endo_fins, fish->digit);
    say(text, "%s their places for it lie in %H.", fish->fins ? ", all" : " All", fish->covers);
}

static void say_victims(Text *text, const Fish *fish) {
    CellSet cannibals = fish->victims & fish->body;
    CellSet outsiders = fish->victims ^ cannibals;
    if (outsiders)
        say(text, ", leaving none for %C", outsiders);
    if (cannibals)
        say(text, "; there is no room for one in %C, where it would take up two of those houses",
            cannibals);
    text_char(text, '.');
}

static void explain_fish(Text *text, const Board *board, const Move *move) {
    (void)board;
    const Fish *fish = move->facts;
    bool several_fins = cells_several(fish->fins);
    say_layout(text, fish);
    if (!fish->fins)
        text_add(text, " So they");
    else
        say(text, several_fins ? " If no fin is %d, they" : " If the fin is not %d, they",
            fish->digit);
    say(text, " use up the %w %ds of %H", fish->size, fish->digit, fish->covers);
    say_victims(text, fish);
    if (fish->fins)
        say(text, " If %s fin is %d, it rules out the same %s directly.",
            several_fins ? "a" : "the", fish->digit,
            cells_several(fish->victims) ? "cells" : "cell");
    text_char(text, ' ');
    narrate_result(text, move);
}

static void nudge_fish(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    const Fish *fish = move->facts;
    if (level == 0)
        say(text, "Take one digit at a time, and compare its places in %w houses.", fish->size);
    else if (level == 1)
        say(text, "Look at the %ds.", fish->digit);
    else
        say(text, "See where %d can go in %H%s.", fish->digit, fish->bases,
            fish->fins ? ": the places almost line up" : "");
}

const Wording WORDING_X_WING = {"A digit's places in two rows lie in two columns, or the reverse, "
                                "so it leaves the rest of them.",
                                explain_fish, nudge_fish};
const Wording WORDING_SWORDFISH = {"A digit's places in three rows lie in three columns, or the "
                                   "reverse, so it leaves the rest of them.",
                                   explain_fish, nudge_fish};
const Wording WORDING_JELLYFISH = {"A digit's places in four rows lie in four columns, or the "
                                   "reverse, so it leaves the rest of them.",
                                   explain_fish, nudge_fish};
const Wording WORDING_FINNED_X_WING = {
    "An X-Wing with extra places, its fins, still removes the candidates that see every fin.",
    explain_fish, nudge_fish};
const Wording WORDING_FINNED_SWORDFISH = {
    "A Swordfish with extra places, its fins, still removes the candidates that see every fin.",
    explain_fish, nudge_fish};
const Wording WORDING_FINNED_JELLYFISH = {
    "A Jellyfish with extra places, its fins, still removes the candidates that see every fin.",
    explain_fish, nudge_fish};
const Wording WORDING_FRANKEN_FISH = {
    "A fish, with or without fins, in which boxes stand in for some of the rows or columns.",
    explain_fish, nudge_fish};
const Wording WORDING_MUTANT_FISH = {
    "A fish, with or without fins, that mixes rows, columns and boxes freely.", explain_fish,
    nudge_fish};
