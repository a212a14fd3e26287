/* Large honest proofs pass, and crafted ones end in a refusal. */
#include "support/sketch.h"

/* Writes nets by plain backtracking, which makes them long and deep. */
typedef struct {
    Text sketch;
    int steps;
    int depth;
} Refutation;

static Cell cell_with_fewest_marks(const Board *board) {
    Cell best = cells_first(board->open);
    FOR_EACH_CELL (cell, board->open)
        if (count9(board_marks(board, cell)) < count9(board_marks(board, best)))
            best = cell;
    return best;
}

/* The supposed candidate must be in no solution. */
static void refute(Refutation *net, Board board, Candidate supposed, int depth) {
    text_printf(&net->sketch, "{kind:net, eliminates:[" CANDIDATE_FORMAT "], steps:[",
                CANDIDATE_PARTS(supposed));
    net->depth = depth > net->depth ? depth : net->depth;
    board_place(&board, supposed);
    Cell cell;
    for (int step = 0; board_marks(&board, cell = cell_with_fewest_marks(&board)); step++) {
        Candidate next = candidate_at(cell, first_bit(board_marks(&board, cell)));
        text_add(&net->sketch, step ? "," : "");
        net->steps++;
        if (several_bits(board_marks(&board, cell))) {
            refute(net, board, next, depth + 1);
            board_eliminate(&board, next);
        } else {
            text_printf(&net->sketch, "{place:" CANDIDATE_FORMAT ", via:r%dc%d}",
                        CANDIDATE_PARTS(next), row_of(cell) + 1, column_of(cell) + 1);
            board_place(&board, next);
        }
    }
    text_printf(&net->sketch, "], empty:r%dc%d}", row_of(cell) + 1, column_of(cell) + 1);
}

static void long_nested_nets_pass(void **state) {
    (void)state;
    Random random = {5};
    Refutation net = {0};
    while (net.steps < 3000 || net.depth < 8) {
        Puzzle puzzle = puzzle_generate(&random);
        Candidate wrong = candidates_first_outside(&puzzle.board.candidates, &puzzle.possible);
        text_free(&net.sketch);
        net = (Refutation){0};
        refute(&net, puzzle.board, wrong, 1);
        if (net.steps < 50000)
            expect_proof_verdict(&puzzle.board, text_string(&net.sketch), NULL);
    }
    assert_in_range(net.steps, 3000, 50000);
    text_free(&net.sketch);
}

static void nesting_ends_with_the_open_cells(void **state) {
    (void)state;
    enum { LEVELS = 400 };
    Board board = sketch_board("");
    Solutions solution = solve_board(&board, NULL);
    Text sketch = {0};
    for (int level = 0; level < LEVELS; level++) {
        Cell cell = level % CELLS;
        text_printf(&sketch, "{kind:net, eliminates:[" CANDIDATE_FORMAT "], empty:r1c1, steps:[",
                    CANDIDATE_PARTS(candidate_at(cell, solution.grid[cell] - 1)));
    }
    for (int level = 0; level < LEVELS; level++)
        text_add(&sketch, "]}");
    expect_proof_verdict(&board, text_string(&sketch), "proofs[0].steps[0].steps[0]");
    expect_proof_verdict(&board, text_string(&sketch), "steps[0].eliminates[0]: (");
    text_free(&sketch);
}

static cJSON *repeated(const char *before, const char *entry, int times, const char *after) {
    Text sketch = {0};
    text_add(&sketch, before);
    for (int i = 0; i < times; i++)
        text_printf(&sketch, "%s%s", i ? "," : "", entry);
    text_add(&sketch, after);
    cJSON *json = sketch_json(text_string(&sketch));
    text_free(&sketch);
    return json;
}

static void long_lists(void **state) {
    (void)state;
    Board board = sketch_board("r1c1/1");
    cJSON *hint = hint_of_proof(
        repeated("{kind:cover, eliminates:[r1c2#1], truths:[r1c1], covers:[", "r5c5", 1001, "]}"));
    expect_verdict(&board, NULL, hint, "proofs[0].covers: has 1001 entries; the limit is 1000");
    cJSON_Delete(hint);

    hint = repeated("{placements:[", "r1c1#1", 50000, "]}");
    expect_verdict(&board, NULL, hint, NULL);
    cJSON_Delete(hint);
}

/* A rectangle and eight cells that have little to do with it: deadly, in 100,000 fillings. */
static cJSON *costly_patterns(int count) {
    return repeated("{placements:[r9c9#8], proofs:[{kind:cover, eliminates:[], covers:[], truths:[",
                    "{deadly:[r1c1/12, r1c2/12, r4c1/12, r4c2/12, r2c4/1234, r3c7/1234, r5c5/1234,"
                    " r6c8/1234, r7c3/1234, r8c6/1234, r9c9/5678, r9c8/1234]}",
                    count, "]}]}");
}

static Board nearly_solved(void) {
    return puzzle_from(
               "..3456789456.89123789123.56..45678915678.12348912345.734.67891267891.3459123456"
               "..",
               NULL, NULL)
        .board;
}

static void costly_deadly_patterns(void **state) {
    (void)state;
    Board board = nearly_solved();
    cJSON *one = costly_patterns(1);
    cJSON *many = costly_patterns(1000);
    expect_verdict(&board, NULL, one, NULL);
    expect_verdict(&board, NULL, many, "deadly: checking this takes more work than");
    cJSON_Delete(one);
    cJSON_Delete(many);
}

static bool always(void *context) {
    (void)context;
    return true;
}

static void a_check_can_be_stopped(void **state) {
    (void)state;
    Board board = nearly_solved();
    cJSON *hint = costly_patterns(1);
    Stop stop = {.wanted = always};
    Verdict verdict = check_hint(&board, NULL, hint, &stop);
    assert_false(verdict.valid);
    assert_true(stop.stopped);
    assert_non_null(strstr(verdict.reason, "the check was stopped"));
    cJSON_Delete(hint);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_nested_nets_pass),
        cmocka_unit_test(nesting_ends_with_the_open_cells),
        cmocka_unit_test(long_lists),
        cmocka_unit_test(costly_deadly_patterns),
        cmocka_unit_test(a_check_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
