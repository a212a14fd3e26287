/* Each of these moves has one proof: a chain of four nodes on one digit. */
#include "wording/wordings.h"

typedef struct {
    Digit digit;
    CellSet nodes[4];
    House links[3];
} Shape;

static Shape shape_of(const Move *move) {
    const Chain *chain = &move->proofs->chain;
    Shape shape = {.digit = digit_of(chain->nodes[0].items[0])};
    for (int i = 0; i < 4; i++)
        shape.nodes[i] = list_cells(chain->nodes[i]);
    for (int i = 0; i < 3; i++)
        shape.links[i] = set_house(chain->links[i].set);
    return shape;
}

static void explain_turbot(Text *text, const Board *board, const Move *move) {
    (void)board;
    Shape shape = shape_of(move);
    say(text, "%^h has %d only in %C, and %h has it only in %C.", shape.links[0], shape.digit,
        shape.nodes[0] | shape.nodes[1], shape.links[2], shape.nodes[2] | shape.nodes[3]);
    say(text, " Since %C share %h, they cannot both be %d.", shape.nodes[1] | shape.nodes[2],
        shape.links[1], shape.digit);
    say(text, " So %C or %C is %d, and %C %s both. ", shape.nodes[0], shape.nodes[3], shape.digit,
        list_cells(move->eliminations), move->eliminations.count > 1 ? "see" : "sees");
    narrate_result(text, move);
}

static void explain_rectangle(Text *text, const Board *board, const Move *move) {
    (void)board;
    Shape shape = shape_of(move);
    CellSet victim = list_cells(move->eliminations);
    House arm = first_bit(common_houses(shape.nodes[0] | victim));
    say(text, "Every %d of %h lies in %h or %h, and %h has %d only in %C.", shape.digit,
        shape.links[0], shape.links[1], arm, shape.links[2], shape.digit,
        shape.nodes[2] | shape.nodes[3]);
    say(text,
        " If %C is %d, it takes the %d of %h and pushes the box's into %h. Otherwise %C is %d.",
        shape.nodes[2], shape.digit, shape.digit, shape.links[1], arm, shape.nodes[3], shape.digit);
    say(text, " Either way %C sees that digit. ", victim);
    narrate_result(text, move);
}

static void nudge_links(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    Shape shape = shape_of(move);
    if (level == 0)
        say(text, "Take one digit at a time, and look for houses where it has only two places.");
    else if (level == 1)
        say(text, "Look at the %ds.", shape.digit);
    else
        say(text, "See how the %ds of %h and of %h meet in %h.", shape.digit, shape.links[0],
            shape.links[2], shape.links[1]);
}

const Wording WORDING_SKYSCRAPER = {"A digit has two places in each of two parallel lines, and one "
                                    "end of each lines up, so one of the other ends is true.",
                                    explain_turbot, nudge_links};
const Wording WORDING_TWO_STRING_KITE = {
    "A digit has two places in a row and two in a column, and one end of each shares a box, so one "
    "of the other ends is true.",
    explain_turbot, nudge_links};
const Wording WORDING_TURBOT_FISH = {"A digit has two places in each of two houses, and one end of "
                                     "each sees the other, so one of the far ends is true.",
                                     explain_turbot, nudge_links};
const Wording WORDING_EMPTY_RECTANGLE = {
    "A digit's places in a box lie on one row and one column, which turns a strong link outside "
    "the box round a corner.",
    explain_rectangle, nudge_links};
