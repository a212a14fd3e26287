#include "ladder/palette.h"

enum { COLOUR_CODES = 8 };

/* Within one move an earlier colour counts as more recent, so green and blue win a tie. */
static int encode(int moves, int colour) {
    return moves * COLOUR_CODES + COLOUR_CODES - 1 - colour;
}

static int colour_in(int code) {
    return COLOUR_CODES - 1 - code % COLOUR_CODES;
}

/* Turns the cluster to match its most recently coloured member, and returns that member's code. */
static int turn(const Palette *palette, Cluster *cluster) {
    int latest = 0;
    bool swap = false;
    for (int side = 0; side < 2; side++)
        FOR_EACH_LISTED (candidate, cluster->sides[side])
            if (palette->last[candidate] > latest) {
                latest = palette->last[candidate];
                swap = colour_in(latest) % 2 != side;
            }
    if (swap) {
        CandidateList first = cluster->sides[0];
        cluster->sides[0] = cluster->sides[1];
        cluster->sides[1] = first;
    }
    return latest;
}

/* The cluster that most recently wore this pair of colours, among those from `pair` on. */
static int best_for_pair(const int *codes, int count, int pair) {
    int best = NONE;
    for (int i = pair; i < count; i++)
        if (codes[i] && colour_in(codes[i]) / 2 == pair && (best == NONE || codes[i] > codes[best]))
            best = i;
    for (int i = pair; i < count && best == NONE; i++)
        if (!codes[i] || colour_in(codes[i]) / 2 < pair)
            best = i;
    return best == NONE ? pair : best;
}

void palette_apply(const Palette *palette, Move *move) {
    int codes[MAX_CLUSTERS] = {0};
    for (int i = 0; i < move->cluster_count; i++)
        codes[i] = turn(palette, &move->clusters[i]);
    for (int pair = 0; pair + 1 < move->cluster_count; pair++) {
        int best = best_for_pair(codes, move->cluster_count, pair);
        Cluster cluster = move->clusters[best];
        move->clusters[best] = move->clusters[pair];
        move->clusters[pair] = cluster;
        codes[best] = codes[pair];
    }
}

void palette_record(Palette *palette, const Move *move) {
    palette->moves++;
    for (int colour = 2 * move->cluster_count - 1; colour >= 0; colour--)
        FOR_EACH_LISTED (candidate, move->clusters[colour / 2].sides[colour % 2])
            palette->last[candidate] = (uint16_t)encode(palette->moves, colour);
}
