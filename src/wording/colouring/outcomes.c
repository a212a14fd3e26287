/* The sentences that every colouring hint shares: its clusters, its traps or its wrap. */
#include "techniques/colouring/rules.h"
#include "wording/colouring/colours.h"

enum { MOST_TRAPS_TOLD = 4 };

static DigitSet cluster_digits(const Cluster *cluster) {
    return list_digits(cluster->sides[0]) | list_digits(cluster->sides[1]);
}

bool on_one_digit(const Move *move) {
    DigitSet digits = 0;
    for (int i = 0; i < move->cluster_count; i++)
        digits |= cluster_digits(&move->clusters[i]);
    return !several_bits(digits);
}

static int cluster_size(const Cluster *cluster) {
    return cluster->sides[0].count + cluster->sides[1].count;
}

static void say_one_cluster(Text *text, const Cluster *cluster) {
    DigitSet digits = cluster_digits(cluster);
    say(text, "Colour %k green, and alternate blue and green across every link: ",
        cluster->sides[0].items[0]);
    if (several_bits(digits))
        say(text,
            "a cell with two marks, or a digit with two places in a house. That joins %w"
            " candidates on %D.",
            cluster_size(cluster), digits);
    else
        say(text, "a house with only two places for %D. That joins %w candidates.", digits,
            cluster_size(cluster));
    text_add(text, " Either every green one is true, or every blue one is.");
}

void say_clusters(Text *text, const Move *move) {
    if (move->cluster_count == 1) {
        say_one_cluster(text, &move->clusters[0]);
        return;
    }
    say(text, "Colour %w clusters of linked candidates: ", move->cluster_count);
    for (int i = 0; i < move->cluster_count; i++) {
        const Cluster *cluster = &move->clusters[i];
        say(text, "%s%w in %s and %s, starting with a %s %d in %c", i ? "; " : "",
            cluster_size(cluster), shade_name(bit(2 * i)), shade_name(bit(2 * i + 1)),
            shade_name(bit(2 * i)), digit_of(cluster->sides[0].items[0]),
            cell_of(cluster->sides[0].items[0]));
    }
    text_add(text, ". In each, exactly one colour is true.");
}

/* The victims stand alike to the two witnesses: in one cell with them, or on one digit. */
static void say_trapped(Text *text, const Move *move, CandidateList victims, Candidate first,
                        Candidate second) {
    bool several = victims.count > 1;
    Cell cell = cell_of(victims.items[0]);
    say(text, " %^K ", victims);
    if (cell_of(first) != cell) {
        text_add(text, several ? "see both " : "sees both ");
        say_coloured(text, move, first);
        text_add(text, " and ");
        say_coloured(text, move, second);
        text_char(text, '.');
        return;
    }
    say(text, "%s cell with the %s %d and ", several ? "share their" : "shares its",
        colour_name(move, first), digit_of(first));
    if (cell_of(second) == cell) {
        say(text, "the %s %d.", colour_name(move, second), digit_of(second));
        return;
    }
    text_add(text, "sees ");
    say_coloured(text, move, second);
    text_add(text, ": a loser trap.");
}

static void say_traps_of(Text *text, const Move *move, const Proof *proof, Shades one,
                         Shades other) {
    for (int i = 0; i < proof->eliminates.count; i++) {
        CandidateList victims = {1, &proof->eliminates.items[i]};
        Cell cell = cell_of(victims.items[0]);
        Candidate first = witness(move, proof, one, victims.items[0]);
        Candidate second = witness(move, proof, other, victims.items[0]);
        bool first_inside = cell_of(first) == cell;
        if (first_inside == (cell_of(second) == cell)) {
            say_trapped(text, move, proof->eliminates, first, second);
            return;
        }
        say_trapped(text, move, victims, first_inside ? first : second,
                    first_inside ? second : first);
    }
}

static void say_first_proof(Text *text, const Board *board, const Move *move) {
    text_add(text, move->proofs->kind == PROOF_NET ? "\n" : " ");
    narrate_proof(text, board, move->proofs);
    text_add(text, move->proofs->kind == PROOF_NET ? "\n" : " ");
}

void say_traps(Text *text, const Board *board, const Move *move, Shades one, Shades other) {
    int untold = move->eliminations.count;
    const Proof *proof = move->proofs;
    bool several_proofs = proof->next != NULL;
    for (int told = 0; proof && (told < MOST_TRAPS_TOLD || untold == 1); told++) {
        say_traps_of(text, move, proof, one, other);
        untold -= proof->eliminates.count;
        proof = proof->next;
    }
    if (untold)
        say(text, " %^w more candidates are caught in the same ways.", untold);
    text_add(text, move->eliminations.count == 1 ? " It loses" : " Each loses");
    text_add(text, " either way.");
    text_add(text, several_proofs ? " Here is the shortest of the proofs, link by link."
                                  : " Here it is link by link.");
    say_first_proof(text, board, move);
    narrate_result(text, move);
}

void say_wrap_result(Text *text, const Move *move) {
    text_add(text, "remove every ");
    say_shades(text, shades_of(move, move->eliminations), " and ");
    say(text, " candidate, and place %K.", move->placements);
}

void say_wrap(Text *text, const Board *board, const Move *move) {
    Shades lost = shades_of(move, move->eliminations);
    const char *verb = several_bits(lost) ? "are" : "is";
    text_add(text, " So ");
    say_shades(text, lost, " and ");
    say(text, " %s false, and ", verb);
    say_shades(text, opposite_shades(lost), " and ");
    say(text, " %s true. Here it is link by link, for %k.", verb,
        move->proofs->eliminates.items[0]);
    say_first_proof(text, board, move);
    text_add(text, "The rest of its colour falls with it: ");
    say_wrap_result(text, move);
}

void say_ruling(Text *text, const Board *board, const Move *move, Shades one) {
    if (!move->placements.count) {
        say_traps(text, board, move, one, opposite_shades(one));
        return;
    }
    if (move->rule_number <= RULE_TWICE_IN_UNIT) {
        CandidateList clash = move_pattern(move, "clash");
        text_add(text, " But ");
        say_conflict(text, move, clash.items[0], clash.items[1]);
        text_add(text, ", and cannot both be true.");
    } else {
        Shades lost =
            shade_of(move, move->eliminations.items[0]) & one ? one : opposite_shades(one);
        text_add(text, " But if ");
        say_shades(text, lost, " and ");
        text_add(text, " were true, ");
        say_emptying(text, board, move, lost, move->proofs->truth.set);
        text_char(text, '.');
    }
    say_wrap(text, board, move);
}

/* A digit is never named beside a cell, which could give away a candidate of the move. */
static SetId starting_link(const Cluster *cluster) {
    for (int i = 0; i < cluster->link_count; i++)
        if (!set_is_cell(cluster->links[i].via))
            return cluster->links[i].via;
    return cluster->links[0].via;
}

void nudge_start(Text *text, const Move *move) {
    static const char *const LEADS[] = {"Start a pair of colours from ", ", a second pair from ",
                                        ", and a third from "};
    for (int i = 0; i < move->cluster_count; i++) {
        SetId link = starting_link(&move->clusters[i]);
        text_add(text, i == 1 && move->cluster_count == 2 ? ", and another from " : LEADS[i]);
        if (set_is_cell(link))
            say(text, "a two-mark cell of box %n", box_of(link) + 1);
        else
            say(text, "%S", link);
    }
    text_add(text, ". Spread them as far as the links reach.");
}

/* On one digit, which an earlier nudge has named, a cell would be the whole answer. */
static void nudge_trap(Text *text, const Move *move) {
    Cell cell = cell_of(move->proofs->eliminates.items[0]);
    if (!on_one_digit(move))
        say(text, "Look at %c: a mark there loses whichever colour is true.", cell);
    else
        say(text, "Look in box %n for a mark that loses whichever colour is true.",
            box_of(cell) + 1);
}

void nudge_outcome(Text *text, const Move *move) {
    if (!move->placements.count) {
        nudge_trap(text, move);
        return;
    }
    bool clashes = move->rule_number <= RULE_TWICE_IN_UNIT;
    CandidateList clash = move_pattern(move, "clash");
    SetId set = clashes ? shared_set(clash.items[0], clash.items[1]) : move->proofs->truth.set;
    text_add(text, clashes ? "Look at the colours that end up in "
                           : "Try each colour in turn, and see what it leaves in ");
    if (set_is_cell(set))
        say(text, "%c.", set);
    else if (clashes)
        say(text, "%h.", set_house(set));
    else
        say(text, "%h for the digit %d.", set_house(set), set_digit(set));
}
