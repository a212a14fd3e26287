#include "ladder/shortlist.h"

#include <string.h>

#include "move/difficulty.h"

static bool same_list(CandidateList a, CandidateList b) {
    return a.count == b.count &&
           (!a.count || memcmp(a.items, b.items, sizeof(Candidate) * (size_t)a.count) == 0);
}

/* Under a chosen ladder a move is listed under every name asked for; otherwise under its easiest.
 */
static int find_twin(const Shortlist *list, const Move *move) {
    for (int i = 0; i < list->count; i++) {
        const Move *listed = list->moves[i];
        if ((!list->chosen || listed->technique == move->technique) &&
            same_list(listed->eliminations, move->eliminations) &&
            same_list(listed->placements, move->placements))
            return i;
    }
    return NONE;
}

void shortlist_add(Shortlist *list, const Move *move) {
    int twin = find_twin(list, move);
    if (twin != NONE) {
        if (twin == 0 || list->moves[twin]->difficulty <= move->difficulty)
            return;
        for (list->count--; twin < list->count; twin++)
            list->moves[twin] = list->moves[twin + 1];
    }
    int place = list->count;
    while (!list->chosen && place > 1 && list->moves[place - 1]->difficulty > move->difficulty)
        place--;
    if (place == list->capacity)
        return;
    list->count += list->count < list->capacity;
    for (int i = list->count - 1; i > place; i--)
        list->moves[i] = list->moves[i - 1];
    list->moves[place] = move;
}

/* From the chains on, a technique's moves can be easier than its usual form. */
static int least_difficulty(const Technique *technique) {
    if (technique->flags & HAS_DIRECT_FORM)
        return 0;
    return technique->difficulty < DIFFICULTY_SIMPLE_LOOP ? technique->difficulty
                                                          : DIFFICULTY_SIMPLE_LOOP;
}

bool shortlist_closed_to(const Shortlist *list, const Technique *technique) {
    return list->count == list->capacity &&
           (list->chosen ||
            least_difficulty(technique) >= list->moves[list->count - 1]->difficulty);
}
