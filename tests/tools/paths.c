/* Solves files of puzzles by the default ladder, audits every step, and describes the paths. */
#include <stdlib.h>
#include <unistd.h>

#include "support/run.h"
#include "support/tool.h"

static const char USAGE[] = "usage: paths [-e N] [-t] [FILE...]\n"
                            "  FILE  one puzzle a line; by default those of $SUDOKU_CORPUS\n"
                            "  -e    only every Nth puzzle (1)\n"
                            "  -t    count the steps of each technique\n";

static const char *const CORPUS_FILES[] = {"puzzles/expert.txt", "puzzles/top1465.txt",
                                           "puzzles/hardest.txt"};

enum { FAULTS_SHOWN = 10 };

typedef struct {
    long stride;
    bool by_technique;
} Options;

typedef struct {
    long puzzles;
    long solved;
    long steps;
    long faults;
    long by_technique[MAX_TECHNIQUES];
    Sample proof_sizes; /* each step's largest proof, where it has any */
    Sample net_sizes;
} Totals;

/* Nodes as the difficulty scale counts them. */
static void count_step(Totals *totals, const Move *move) {
    int largest = 0;
    bool has_net = false;
    for (const Proof *proof = move->proofs; proof; proof = proof->next) {
        largest = proof_size(proof) > largest ? proof_size(proof) : largest;
        has_net |= proof->kind == PROOF_NET;
    }
    if (move->proofs)
        sample_add(&totals->proof_sizes, largest);
    if (has_net)
        sample_add(&totals->net_sizes, largest);
    totals->by_technique[move->technique - TECHNIQUES]++;
    totals->steps++;
}

static void note_fault(Totals *totals, const char *place, const char *technique, const Fault *fault,
                       const Puzzle *puzzle) {
    char where[512];
    snprintf(where, sizeof where, "%s (%s)", place, technique);
    if (totals->faults++ < FAULTS_SHOWN)
        print_fault(where, fault, puzzle);
}

static void solve(Totals *totals, const char *place, Puzzle puzzle) {
    totals->puzzles++;
    if (puzzle.solutions.count != SOLUTIONS_ONE) {
        note_fault(totals, place, "start", &(Fault){"has not exactly one solution"}, &puzzle);
        return;
    }
    Engine *engine = engine_on(&puzzle, NULL);
    for (const Move *move; (move = engine_next_move(engine)); engine_play(engine, move)) {
        cJSON *hint = move_to_json(&puzzle.board, move);
        Fault fault = {0};
        if (!audit_hint(&puzzle, hint, &fault))
            note_fault(totals, place, move->technique->id, &fault, &puzzle);
        cJSON_Delete(hint);
        count_step(totals, move);
        puzzle_play(&puzzle, move);
    }
    if (memcmp(puzzle.board.grid, puzzle.solutions.grid, CELLS) == 0)
        totals->solved++;
    else
        note_fault(totals, place, "end", &(Fault){"stuck"}, &puzzle);
}

static void report(Totals *totals, const char *name, const Options *options) {
    size_t nets = sample_count(&totals->net_sizes);
    printf("%s: %ld of %ld solved in %ld steps, %ld faults\n", name, totals->solved,
           totals->puzzles, totals->steps, totals->faults);
    printf("  nodes in a proof: median %g, largest %g\n", sample_median(&totals->proof_sizes),
           sample_largest(&totals->proof_sizes));
    printf("  steps with a net: %zu (%.2f%%); nodes in them: median %g, largest %g\n", nets,
           nets ? 100.0 * (double)nets / (double)totals->steps : 0,
           sample_median(&totals->net_sizes), sample_largest(&totals->net_sizes));
    for (int i = 0; options->by_technique && i < TECHNIQUE_COUNT; i++)
        if (totals->by_technique[i])
            printf("  %-24s %7ld\n", TECHNIQUES[i].id, totals->by_technique[i]);
}

static bool solve_file(FILE *file, const char *name, const Options *options) {
    if (!file) {
        perror(name);
        return false;
    }
    Totals totals = {0};
    for (GridLine line = {0}; read_grid_line(file, &line);) {
        char place[256];
        snprintf(place, sizeof place, "%s:%d", name, line.number);
        if ((line.number - 1) % options->stride == 0)
            solve(&totals, place, puzzle_from(line.grid, NULL, line.grid));
    }
    fclose(file);
    report(&totals, name, options);
    text_free(&totals.proof_sizes.values);
    text_free(&totals.net_sizes.values);
    return totals.puzzles && !totals.faults;
}

int main(int argc, char **argv) {
    Options options = {.stride = 1};
    for (int option; (option = getopt(argc, argv, "e:t")) != -1;) {
        options.stride = option == 'e' ? option_number(optarg) : options.stride;
        options.by_technique |= option == 't';
        if (option == '?' || !options.stride)
            exit_with_usage(USAGE);
    }
    bool passed = true;
    for (int i = optind; i < argc; i++)
        passed &= solve_file(fopen(argv[i], "r"), argv[i], &options);
    for (size_t i = 0; optind == argc && i < sizeof CORPUS_FILES / sizeof *CORPUS_FILES; i++)
        passed &= solve_file(corpus_open(CORPUS_FILES[i]), CORPUS_FILES[i], &options);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
