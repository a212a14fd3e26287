/* One cluster, helped by an XY-chain, a subset or a loop. */
#include "techniques/colouring/facts.h"
#include "wording/colouring/colours.h"
#include "wording/wordings.h"

static const Chain *chain_of(const Move *move) {
    return &((const Proof *)move->facts)->chain;
}

static bool returns_to_start(const Chain *chain) {
    return chain->nodes[0].items[0] == chain->nodes[chain->count - 1].items[0];
}

static void say_ends(Text *text, const Chain *chain) {
    say(text, returns_to_start(chain) ? "from %C back to itself" : "between %C",
        list_cells(chain->nodes[0]) | list_cells(chain->nodes[chain->count - 1]));
}

static void explain_chain(Text *text, const Board *board, const Move *move) {
    const char *colour = colour_name(move, move->placements.items[0]);
    say_clusters(text, move);
    text_add(text, " Now follow an XY-chain of two-mark cells ");
    say_ends(text, chain_of(move));
    text_add(text, ". ");
    narrate_chain(text, board, move->facts);
    say(text,
        " %s %s, and %s candidates stand or fall together, so %s is true and %s is false. That "
        "settles the whole cluster: ",
        returns_to_start(chain_of(move)) ? "That is" : "Both ends are", colour, colour, colour,
        opposite_name(move, move->placements.items[0]));
    say_wrap_result(text, move);
}

static void nudge_chain(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    if (level == 0)
        text_add(text, "A web of either-or pairs needs help from the two-mark cells around it.");
    else if (level == 1)
        nudge_start(text, move);
    else {
        text_add(text, "Find a run of two-mark cells ");
        say_ends(text, chain_of(move));
        text_add(text, ", and see which colour its ends have.");
    }
}

static void explain_subset(Text *text, const Board *board, const Move *move) {
    const SubsetFacts *subset = move->facts;
    int size = cells_count(subset->cells);
    DigitSet lost = board_digits_in(board, subset->cells) & ~subset->digits;
    say_clusters(text, move);
    say(text,
        " But if %s were true, it would take every %D from %C, leaving those %w cells of %h"
        " with only the %s %D between them.",
        colour_name(move, move->eliminations.items[0]), lost, subset->cells, size, subset->house,
        size > 2 ? "digits" : "digit", subset->digits);
    say_wrap(text, board, move);
}

static void nudge_subset(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    const SubsetFacts *subset = move->facts;
    if (level == 0)
        text_add(text,
                 "One side of a web of either-or pairs would leave some cells short of digits.");
    else if (level == 1)
        nudge_start(text, move);
    else
        say(text, "Try each colour in turn, and count the digits that it leaves in %C.",
            subset->cells);
}

static void explain_loop(Text *text, const Board *board, const Move *move) {
    const Cluster *cluster = &move->clusters[0];
    const Chain *loop = chain_of(move);
    int beyond = cluster->sides[0].count + cluster->sides[1].count - loop->count;
    say(text,
        "%^w candidates form a continuous loop of strong (=) and weak (-) links: ", loop->count);
    write_eureka(text, loop, true, true);
    text_add(text, ". Round such a loop every other candidate is true, so even its weak links have"
                   " exactly one true end. Colour it alternately, starting with ");
    say_coloured(text, move, loop->nodes[0].items[0]);
    if (beyond)
        say(text, ", and let ordinary links carry the colours to %w more %s", beyond,
            beyond > 1 ? "candidates" : "candidate");
    text_add(text, ". Either every green one is true, or every blue one is.");
    say_ruling(text, board, move, bit(0));
}

static void nudge_loop(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    if (level == 0)
        text_add(text, "Some either-or pairs join up into a ring.");
    else if (level == 1)
        say(text,
            "Find the ring through %C, paint it in two colours, and spread them along the links.",
            list_cells(move_pattern(move, "loop")));
    else
        nudge_outcome(text, move);
}

const Wording WORDING_CLUSTER_CHAIN = {
    "An XY-chain whose two ends have one colour makes that colour true.", explain_chain,
    nudge_chain};

const Wording WORDING_CLUSTER_SUBSET = {
    "A colour that would leave some cells of a house with fewer digits than cells is false.",
    explain_subset, nudge_subset};

const Wording WORDING_NICE_LOOP_COLOURING = {"Every link of a continuous loop has exactly one true "
                                             "end, so the loop is coloured, extended by "
                                             "ordinary links and put to the Medusa rules.",
                                             explain_loop, nudge_loop};
