#include "wording/colouring/colours.h"
#include "wording/wordings.h"

static void explain(Text *text, const Board *board, const Move *move) {
    say_clusters(text, move);
    say_ruling(text, board, move, bit(0));
}

static void nudge(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    if (level == 1)
        nudge_start(text, move);
    else if (level == 2)
        nudge_outcome(text, move);
    else if (on_one_digit(move))
        text_add(text, "Follow one digit through the houses where it has only two places.");
    else
        text_add(text, "Follow the either-or pairs: cells with two marks, and digits with two"
                       " places in a house.");
}

const Wording WORDING_SIMPLE_COLOURING = {
    "Two colours alternate along one digit's conjugate pairs; a colour that breaks a house is "
    "false, and a candidate that sees both colours goes.",
    explain, nudge};

const Wording WORDING_3D_MEDUSA = {
    "Two colours alternate along conjugate pairs and bivalue cells; a colour that breaks a cell "
    "or a house is false, and a candidate that conflicts with both colours goes.",
    explain, nudge};
