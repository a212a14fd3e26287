#include "support/expect.h"

static void fail_on(const Fault *fault, const Puzzle *puzzle) {
    if (!fault->text[0])
        return;
    print_fault("failed", fault, puzzle);
    fail_msg("%s", fault->text);
}

static bool includes(const Conclusions *found, const Conclusions *wanted) {
    return candidates_first_outside(&wanted->eliminations, &found->eliminations) == NONE &&
           candidates_first_outside(&wanted->placements, &found->placements) == NONE;
}

static void compare(const Conclusions *found, const char *expected, bool exact, Fault *fault) {
    Conclusions wanted = {0};
    conclusions_parse(&wanted, expected);
    if (exact ? conclusions_equal(found, &wanted) : includes(found, &wanted))
        return;
    Text text = {0};
    conclusions_write(&text, found);
    fault_set(fault, "expected \"%s\", found \"%s\"", expected, text_string(&text));
    text_free(&text);
}

static const cJSON *expect(const Puzzle *puzzle, Findings outcome, const char *expected,
                           bool exact) {
    static cJSON *kept;
    cJSON_Delete(kept);
    kept = outcome.hints;
    if (expected)
        compare(&outcome.all, expected, exact, &outcome.fault);
    else if (!kept->child)
        fault_set(&outcome.fault, "expected a move, found none");
    fail_on(&outcome.fault, puzzle);
    return kept;
}

const cJSON *expect_hint(const Puzzle *puzzle, const char *techniques, const char *conclusions) {
    return expect(puzzle, run_hint(puzzle, techniques), conclusions, true)->child;
}

const cJSON *expect_list(const Puzzle *puzzle, const char *techniques, const char *conclusions) {
    return expect(puzzle, run_list(puzzle, techniques), conclusions, true);
}

const cJSON *expect_list_has(const Puzzle *puzzle, const char *techniques,
                             const char *conclusions) {
    return expect(puzzle, run_list(puzzle, techniques), conclusions, false);
}

void expect_no_move(const Puzzle *puzzle, const char *techniques) {
    expect_list(puzzle, techniques, "");
}

void expect_role(const cJSON *hint, const char *role, const char *candidates) {
    Conclusions found = {0};
    const cJSON *part;
    cJSON_ArrayForEach (part, field(hint, "pattern")) {
        CandidateSet members = candidates_from_json(field(part, "candidates"));
        if (strcmp(string_field(part, "role"), role) == 0)
            candidates_unite(&found.eliminations, &members);
    }
    Fault fault = {0};
    compare(&found, candidates, true, &fault);
    if (fault.text[0])
        fail_msg("role %s: %s", role, fault.text);
}

void expect_words(const cJSON *hint, const char *words) {
    const char *explanation = string_field(hint, "explanation");
    if (!strstr(explanation, words))
        fail_msg("\"%s\" is not in: %s", words, explanation);
}
