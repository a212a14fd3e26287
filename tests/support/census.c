#include "support/census.h"

#include "support/run.h"
#include "support/tool.h"

enum { RULES = 7 };

typedef struct {
    long by_rule[RULES + 1]; /* a trap move counts once for each rule among its proofs */
    Sample cluster_sizes;
    Sample proof_sizes; /* of each move's shortest proof */
    Sample wrap_sizes;
    Sample trap_sizes;
} Column;

typedef struct {
    Column offered;
    Column played;
    long positions;
    long boards_with_medusa;
} Census;

static void count_move(Column *column, const Move *move) {
    unsigned rules = bit(move->rule_number);
    int shortest = proof_size(move->proofs);
    for (const Proof *proof = move->proofs; proof; proof = proof->next) {
        rules |= bit(proof->rule_number);
        shortest = proof_size(proof) < shortest ? proof_size(proof) : shortest;
    }
    FOR_EACH_BIT (rule, rules)
        column->by_rule[rule]++;
    const CandidateList *sides = move->clusters[0].sides;
    sample_add(&column->cluster_sizes, sides[0].count + sides[1].count);
    sample_add(&column->proof_sizes, shortest);
    sample_add(move->placements.count ? &column->wrap_sizes : &column->trap_sizes,
               move->eliminations.count);
}

static void count_puzzle(Census *census, Puzzle puzzle) {
    const Technique *medusa = technique_by_id("3d-medusa");
    bool played = false;
    while (puzzle.board.open) {
        MoveList list = engine_all_moves(engine_on(&puzzle, medusa->id), LIST_LIMIT);
        for (int i = 0; i < list.count; i++)
            count_move(&census->offered, list.moves[i]);
        census->positions++;
        const Move *move = engine_next_move(engine_on(&puzzle, NULL));
        if (!move)
            break;
        if (move->technique == medusa)
            count_move(&census->played, move);
        played |= move->technique == medusa;
        puzzle_play(&puzzle, move);
    }
    census->boards_with_medusa += played;
}

static void print_row(const char *name, double offered, double played) {
    printf("%-32s %10.10g %10.10g\n", name, offered, played);
}

static void print_medians(const char *name, Sample *offered, Sample *played) {
    print_row(name, sample_median(offered), sample_median(played));
    text_free(&offered->values);
    text_free(&played->values);
}

void census_print(Random *random, long puzzles) {
    Census census = {0};
    for (long i = 0; i < puzzles; i++)
        count_puzzle(&census, puzzle_generate_hard(random));
    Column *offered = &census.offered;
    Column *played = &census.played;
    printf("\n3D Medusa in %ld puzzles (%ld positions); the ladder played it in %ld of them\n",
           puzzles, census.positions, census.boards_with_medusa);
    printf("%-32s %10s %10s\n", "", "offered", "played");
    print_row("moves", (double)sample_count(&offered->cluster_sizes),
              (double)sample_count(&played->cluster_sizes));
    print_row("wraps", (double)sample_count(&offered->wrap_sizes),
              (double)sample_count(&played->wrap_sizes));
    for (int rule = 1; rule <= RULES; rule++) {
        char name[32];
        snprintf(name, sizeof name, "rule %d", rule);
        print_row(name, (double)offered->by_rule[rule], (double)played->by_rule[rule]);
    }
    print_medians("median candidates in a cluster", &offered->cluster_sizes,
                  &played->cluster_sizes);
    print_medians("median nodes in a proof", &offered->proof_sizes, &played->proof_sizes);
    print_medians("median eliminations of a wrap", &offered->wrap_sizes, &played->wrap_sizes);
    print_medians("median eliminations of a trap", &offered->trap_sizes, &played->trap_sizes);
}
