#include "analysis/clusters.h"

#include <string.h>

/* Colours all that is linked to `seed`, as sides 0 and 1 for now, and lists it in `found`. */
static Members grow(const Board *board, ClusterIndex *index, Candidate seed, Candidate *found) {
    int count = 0;
    found[count++] = seed;
    index->colour[seed] = 0;
    for (int i = 0; i < count; i++) {
        Candidate member = found[i];
        for (int kind = index->first_kind; kind < 4; kind++) {
            Candidate partner = board_partner(board, member, kind);
            if (partner == NONE || index->colour[partner] != NONE)
                continue;
            index->colour[partner] = (int16_t)opposite(index->colour[member]);
            found[count++] = partner;
        }
    }
    return (Members){count, found};
}

static void insert_by_size(Members *clusters, int count, Members cluster) {
    for (; count > 0 && clusters[count - 1].count <= cluster.count; count--)
        clusters[count] = clusters[count - 1];
    clusters[count] = cluster;
}

static void number_colours(ClusterIndex *index) {
    for (int cluster = 0; cluster < index->count; cluster++)
        for (int i = 0; i < index->clusters[cluster].count; i++)
            index->colour[index->clusters[cluster].items[i]] += (int16_t)(2 * cluster);
}

/* Lists one end of each link among the sets `first`, `first + stride` and so on. */
static int list_seeds(const Board *board, SetId first, int stride, Candidate *seeds) {
    int count = 0;
    for (SetId set = first; set < SETS; set += stride) {
        seeds[count] = set;
        count += count9(board->slots[set]) == 2;
    }
    for (int i = 0; i < count; i++)
        seeds[i] = SET_MEMBER[seeds[i]][first_bit(board->slots[seeds[i]])];
    return count;
}

static ClusterIndex *build_index(Analysis *analysis, DigitSet digits) {
    const Board *board = &analysis->board;
    bool one_digit = !several_bits(digits);
    Candidate seeds[SETS];
    int links = one_digit ? list_seeds(board, house_set(0, first_bit(digits)), DIGITS, seeds)
                          : list_seeds(board, 0, 1, seeds);
    Candidate *unused = ARENA_ARRAY(&analysis->scratch, Candidate, 2 * links);
    Members *clusters = ARENA_ARRAY(&analysis->scratch, Members, links);
    ClusterIndex *index = ARENA_ARRAY(&analysis->scratch, ClusterIndex, 1);
    index->count = 0;
    index->clusters = clusters;
    index->digits = digits;
    index->first_kind = one_digit;
    memset(index->colour, NONE, sizeof index->colour);
    for (int i = 0; i < links; i++) {
        if (index->colour[seeds[i]] != NONE)
            continue;
        Members cluster = grow(board, index, seeds[i], unused);
        unused += cluster.count;
        insert_by_size(clusters, index->count++, cluster);
    }
    number_colours(index);
    return index;
}

const ClusterIndex *analysis_clusters(Analysis *analysis) {
    if (!analysis->cache[CACHE_CLUSTERS])
        analysis->cache[CACHE_CLUSTERS] = build_index(analysis, ALL_DIGITS);
    return analysis->cache[CACHE_CLUSTERS];
}

typedef struct {
    const ClusterIndex *of[DIGITS];
} DigitIndexes;

const ClusterIndex *analysis_digit_clusters(Analysis *analysis, Digit digit) {
    if (!analysis->cache[CACHE_DIGIT_CLUSTERS])
        analysis->cache[CACHE_DIGIT_CLUSTERS] = ARENA_NEW(&analysis->scratch, DigitIndexes);
    DigitIndexes *indexes = analysis->cache[CACHE_DIGIT_CLUSTERS];
    if (!indexes->of[digit])
        indexes->of[digit] = build_index(analysis, bit(digit));
    return indexes->of[digit];
}
