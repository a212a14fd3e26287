#include "wording/narrate.h"

/* Why `to` is true once the node before it is false. */
static void say_strong(Text *text, const Board *board, Via via, CandidateList from,
                       CandidateList to) {
    if (via.kind == VIA_DEADLY) {
        say(text, " Something must still break the deadly pattern, so %t.", to);
    } else if (via.kind == VIA_ALS) {
        say(text, " The %w cells %C are left with just %D and need them all, so %t.",
            cells_count(via.als), via.als, board_digits_in(board, via.als) & ~list_digits(from),
            to);
    } else if (set_is_cell(via.set)) {
        say(text, " It holds only %D, so %t.", board_marks(board, via.set), to);
    } else {
        House house = set_house(via.set);
        say(text, " %^h has %d only in %C, so %t.", house, set_digit(via.set),
            board_places(board, set_digit(via.set)) & HOUSE_CELLS[house], to);
    }
}

/* Why `to` is false once the node before it is true. */
static void say_weak(Text *text, Via via, CandidateList to) {
    static const char *const KINDS[] = {"row", "column", "box"};
    if (set_is_cell(via.set))
        say(text, "it is not %O.", list_digits(to));
    else
        say(text, "%f (same %s).", to, KINDS[set_house(via.set) / 9]);
}

/* From the true node `first` to the end, a sentence for each link. */
static void say_links(Text *text, const Board *board, const Chain *chain, int first) {
    for (int i = first; i + 2 < chain->count; i += 2) {
        text_add(text, i ? " Then " : ", then ");
        say_weak(text, chain->links[i], chain->nodes[i + 1]);
        say_strong(text, board, chain->links[i + 1], chain->nodes[i + 1], chain->nodes[i + 2]);
    }
}

void narrate_chain(Text *text, const Board *board, const Proof *proof) {
    const Chain *chain = &proof->chain;
    CandidateList first = chain->nodes[0];
    CandidateList last = chain->nodes[chain->count - 1];
    say(text, "Suppose %f.", first);
    say_strong(text, board, chain->links[0], first, chain->nodes[1]);
    say_links(text, board, chain, 1);
    if (proof->loop)
        say(text, " That in turn means %f, which is where we began: the chain closes into a loop.",
            first);
    else if (list_cells(first) == list_cells(last) && list_digits(first) == list_digits(last))
        say(text, " The supposition refutes itself, so %t.", first);
    else
        say(text, " So either %t, or %t.", first, last);
}

void narrate_cases(Text *text, const Board *board, const Proof *proof) {
    for (int i = 0; i < proof->branch_count; i++) {
        const Chain *branch = &proof->branches[i];
        say(text, i ? " If %t" : "If %t", branch->nodes[0]);
        if (branch->count == 1)
            say(text, ", that rules out %K at once.", proof->eliminates);
        say_links(text, board, branch, 0);
    }
}

static void narrate_loop_result(Text *text, const Proof *proof) {
    say(text,
        " A loop can be filled in only two ways, with exactly one true end to every link, and both"
        " rule out %K.",
        proof->eliminates);
}

static void narrate_truth(Text *text, const Board *board, Via truth) {
    if (truth.kind == VIA_DEADLY)
        say(text, "Some guardian must break the deadly pattern. ");
    else if (set_is_cell(truth.set))
        say(text, "%c must be %O. ", truth.set, board_marks(board, truth.set));
    else
        say(text, "%^h has %d only in %C. ", set_house(truth.set), set_digit(truth.set),
            board_places(board, set_digit(truth.set)) & HOUSE_CELLS[set_house(truth.set)]);
}

void narrate_proof(Text *text, const Board *board, const Proof *proof) {
    switch (proof->kind) {
    case PROOF_CHAIN:
        narrate_chain(text, board, proof);
        if (proof->loop)
            narrate_loop_result(text, proof);
        else
            say(text, " That rules out %K.", proof->eliminates);
        break;
    case PROOF_CASES:
        narrate_truth(text, board, proof->truth);
        narrate_cases(text, board, proof);
        say(text, " Every case rules out %K.", proof->eliminates);
        break;
    case PROOF_COVER:
        narrate_cover(text, proof);
        break;
    case PROOF_NET:
        narrate_net(text, proof);
        break;
    }
}

static void narrate_removals(Text *text, CandidateList eliminations) {
    DigitSet digits = list_digits(eliminations);
    CellSet cells = list_cells(eliminations);
    if (eliminations.count == count9(digits) * cells_count(cells))
        say(text, "Remove %D from %C.", digits, cells);
    else
        say(text, "Remove %K.", eliminations);
}

void narrate_result(Text *text, const Move *move) {
    if (move->eliminations.count)
        narrate_removals(text, move->eliminations);
    if (move->eliminations.count && move->placements.count)
        text_char(text, ' ');
    if (move->placements.count == 1)
        say(text, "Place %D in %C.", list_digits(move->placements), list_cells(move->placements));
    else if (move->placements.count)
        say(text, "Place %K.", move->placements);
}
