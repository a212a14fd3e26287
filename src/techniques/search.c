#include "techniques/search.h"

#include <limits.h>
#include <string.h>

#include "analysis/canonical.h"

static const CandidateSet NOTHING;

void search_begin(Search *search) {
    search->bound = INT_MAX;
    search->offer_count = 0;
    search->owner = NULL;
}

static Move *keep(Search *search, int cost) {
    if (!search->list_all) {
        search->offer_count = 0;
        search->bound = cost + search->canonical_ties;
    }
    if (search->offer_count == search->offer_capacity) {
        search->offer_capacity = 2 * search->offer_capacity + 2;
        Offer *offers = ARENA_ARRAY(search->arena, Offer, search->offer_capacity);
        for (int i = 0; i < search->offer_count; i++)
            offers[i] = search->offers[i];
        search->offers = offers;
    }
    Move *move = ARENA_NEW(search->arena, Move);
    search->offers[search->offer_count++] = (Offer){move, cost};
    return move;
}

/* Makes the coming offer the owner of whatever it settles more cheaply than any before it. */
static bool claim(Search *search, int cost, const CandidateSet *settled) {
    if (!search->owner) {
        search->owner = ARENA_ARRAY(search->arena, int, CANDIDATES);
        memset(search->owner, NONE, sizeof(int) * CANDIDATES);
    }
    bool claimed = false;
    FOR_EACH_CANDIDATE (candidate, settled) {
        int *owner = &search->owner[candidate];
        if (*owner == NONE || cost < search->offers[*owner].cost) {
            *owner = search->offer_count;
            claimed = true;
        }
    }
    return claimed;
}

/* The move that settles the first candidate, in canonical order, that only one of them settles. */
static bool wins_tie(Search *search, const CandidateSet *settled) {
    const Move *held = search->offers[0].move;
    CandidateSet disputed = list_to_set(held->eliminations);
    FOR_EACH_LISTED (candidate, held->placements)
        candidates_add(&disputed, candidate);
    for (Digit digit = 0; digit < DIGITS; digit++)
        disputed.of[digit] ^= settled->of[digit];
    Candidate first = CANDIDATES;
    bool wins = false;
    FOR_EACH_CANDIDATE (candidate, &disputed) {
        Candidate label = relabel(&analysis_canonical(search->analysis)->there, candidate);
        wins = label < first ? candidates_has(settled, candidate) : wins;
        first = label < first ? label : first;
    }
    return wins;
}

static bool beats_held(Search *search, int cost, const CandidateSet *settled) {
    bool tied = search->offer_count && cost == search->offers[0].cost;
    return candidates_any(settled) && (!tied || wins_tie(search, settled));
}

Move *search_offer(Search *search, int cost, const CandidateSet *eliminations,
                   const CandidateSet *placements) {
    if (!search_wants(search, cost))
        return NULL;
    CandidateSet settled = eliminations ? *eliminations : NOTHING;
    if (placements)
        candidates_unite(&settled, placements);
    if (search->list_all ? !claim(search, cost, &settled) : !beats_held(search, cost, &settled))
        return NULL;
    Move *move = keep(search, cost);
    if (eliminations)
        move->eliminations = list_of_set(search->arena, eliminations);
    if (placements)
        move->placements = list_of_set(search->arena, placements);
    return move;
}

Move *search_offer_digit(Search *search, int cost, Digit digit, CellSet cells) {
    if (!cells || !search_wants(search, cost))
        return NULL;
    CandidateSet eliminations = {0};
    eliminations.of[digit] = cells;
    return search_offer(search, cost, &eliminations, NULL);
}

Move *search_offer_placement(Search *search, int cost, Candidate candidate) {
    if (search->list_all || search->canonical_ties) {
        CandidateSet placements = {0};
        candidates_add(&placements, candidate);
        return search_offer(search, cost, NULL, &placements);
    }
    if (!search_wants(search, cost))
        return NULL;
    Move *move = keep(search, cost);
    move->placements = list_of_one(search->arena, candidate);
    return move;
}

int search_finish(Search *search) {
    if (!search->list_all || !search->offer_count)
        return search->offer_count;
    bool *owns = ARENA_ZEROS(search->arena, bool, search->offer_count);
    for (Candidate candidate = 0; candidate < CANDIDATES; candidate++)
        if (search->owner[candidate] != NONE)
            owns[search->owner[candidate]] = true;
    int count = 0;
    for (int i = 0; i < search->offer_count; i++) {
        if (!owns[i])
            continue;
        Offer offer = search->offers[i];
        int place = count++;
        for (; place > 0 && search->offers[place - 1].cost > offer.cost; place--)
            search->offers[place] = search->offers[place - 1];
        search->offers[place] = offer;
    }
    return search->offer_count = count;
}
