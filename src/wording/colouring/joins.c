/* Bridges and merges. */
#include "techniques/colouring/facts.h"
#include "wording/colouring/colours.h"
#include "wording/wordings.h"

static void say_exclusion(Text *text, const Board *board, const Move *move, Bridge bridge) {
    Shades one = shade_of(move, bridge.one);
    Shades other = shade_of(move, bridge.other);
    say(text, " %^s and %s cannot both be true, because ", shade_name(one), shade_name(other));
    if (bridge.emptied == NONE)
        say_conflict(text, move, bridge.one, bridge.other);
    else
        say_emptying(text, board, move, one | other, cell_set(bridge.emptied));
}

static void say_bridges(Text *text, const Board *board, const Move *move, bool with_outcome) {
    const BridgeFacts *facts = move->facts;
    for (int i = 0; i < facts->count; i++) {
        Bridge bridge = facts->bridges[i];
        say_exclusion(text, board, move, bridge);
        if (with_outcome)
            say(text, ", so %s or %s is true", opposite_name(move, bridge.one),
                opposite_name(move, bridge.other));
        text_char(text, '.');
    }
}

static void explain_bridge_wrap(Text *text, const Board *board, const Move *move) {
    const Bridge *bridges = ((const BridgeFacts *)move->facts)->bridges;
    const char *wrapped = colour_name(move, bridges[0].one);
    say_bridges(text, board, move, false);
    if (move->cluster_count == 2)
        say(text, " One of %s and %s must be true, and %s can live with neither.",
            colour_name(move, bridges[0].other), colour_name(move, bridges[1].one), wrapped);
    else
        say(text,
            " Combine the three: %s would force %s, which would force %s, which rules out %s.",
            wrapped, colour_name(move, bridges[1].one), colour_name(move, bridges[2].one), wrapped);
    say_wrap(text, board, move);
}

static void explain_bridge_traps(Text *text, const Board *board, const Move *move) {
    const BridgeFacts *facts = move->facts;
    Bridge first = facts->bridges[0];
    Bridge last = facts->bridges[facts->count - 1];
    say_bridges(text, board, move, true);
    if (facts->count > 1)
        say(text, " One of %s and %s is false, so the two bridges combine: %s or %s is true.",
            opposite_name(move, first.other), opposite_name(move, last.one),
            opposite_name(move, first.one), opposite_name(move, last.other));
    say_traps(text, board, move, opposite_shades(shade_of(move, first.one)),
              opposite_shades(shade_of(move, last.other)));
}

static void explain_bridge(Text *text, const Board *board, const Move *move) {
    say_clusters(text, move);
    if (move->placements.count)
        explain_bridge_wrap(text, board, move);
    else
        explain_bridge_traps(text, board, move);
}

static void explain_merge(Text *text, const Board *board, const Move *move) {
    Bridge bridge = ((const BridgeFacts *)move->facts)->bridges[0];
    Shades team = shade_of(move, bridge.one) | opposite_shades(shade_of(move, bridge.other));
    say_clusters(text, move);
    say_bridges(text, board, move, false);
    text_add(text, " So the clusters merge: either ");
    say_shades(text, team, " and ");
    text_add(text, " are both true, or ");
    say_shades(text, opposite_shades(team), " and ");
    text_add(text, " are.");
    say_ruling(text, board, move, team);
}

static SetId meeting_place(Bridge bridge) {
    return bridge.emptied == NONE ? shared_set(bridge.one, bridge.other) : cell_set(bridge.emptied);
}

/* Where the clusters meet, and what comes of it. No digit is named. */
static void nudge_bridges(Text *text, const Move *move) {
    const BridgeFacts *facts = move->facts;
    CellSet cells = 0;
    HouseSet houses = 0;
    for (int i = 0; i < facts->count; i++) {
        SetId set = meeting_place(facts->bridges[i]);
        cells |= set_is_cell(set) ? CELL_BIT[set] : 0;
        houses |= set_is_cell(set) ? 0 : bit(set_house(set));
    }
    say(text, "See which colours cannot be true together in %C", cells);
    FOR_EACH_BIT (house, houses)
        say(text, cells || house != first_bit(houses) ? " and in %h" : "%h", house);
    if (move->placements.count)
        text_add(text, ". One colour cannot survive what follows.");
    else
        say(text, ". Then look in box %n for a mark that loses either way.",
            box_of(cell_of(move->proofs->eliminates.items[0])) + 1);
}

static void nudge_join(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    if (level == 0) {
        say(text, "Look for %w separate webs of either-or pairs%s that get in each other's way.",
            move->cluster_count, on_one_digit(move) ? ", all on one digit," : "");
    } else if (level == 1) {
        nudge_start(text, move);
    } else {
        nudge_bridges(text, move);
    }
}

const Wording WORDING_MULTI_COLOURING = {
    "Colours of different clusters on one digit cannot both be true, so one of their opposites is: "
    "a candidate that sees both goes, and a colour that excludes a whole cluster is false.",
    explain_bridge, nudge_join};

const Wording WORDING_CLUSTER_BRIDGE = {
    "Colours of different clusters conflict or would empty a cell, so one of their opposites is "
    "true: that traps candidates or wraps a colour, across two clusters or three.",
    explain_bridge, nudge_join};

const Wording WORDING_CLUSTER_MERGE = {"Each colour of one cluster excludes a different colour of "
                                       "another, so the two are one cluster, "
                                       "to which the Medusa rules apply.",
                                       explain_merge, nudge_join};
