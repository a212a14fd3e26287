/* Chains, cases and covers, a step at a time. Each step draws its part and says it in words. */
#include "output/svg/canvas.h"
#include "wording/say.h"

/* An overview with more than this is a tangle, so further proofs wait to be picked. */
enum { OVERVIEW_NODES = 14, OVERVIEW_ATTACKS = 4 };

CandidateSet truth_members(const Board *board, Via truth) {
    CandidateSet members = {0};
    if (truth.kind == VIA_SET) {
        FOR_EACH_BIT (slot, board->slots[truth.set])
            candidates_add(&members, SET_MEMBER[truth.set][slot]);
        return members;
    }
    FOR_EACH_CELL (cell, truth.deadly->cells)
        candidates_add_digits(&members, cell,
                              board_marks(board, cell) & ~(DigitSet)truth.deadly->digits[cell]);
    return members;
}

static void focus_on(Canvas *canvas, Via via) {
    canvas_set_span(canvas, SPAN_STEP);
    draw_area(canvas, via, INK_FOCUS);
}

static void say_link(Text *words, Via via, CandidateList to, bool strong) {
    if (via.kind == VIA_ALS)
        say(words, "That leaves %C with as many digits as cells, so %t.", via.als, to);
    else if (via.kind == VIA_DEADLY)
        say(words, "To avoid the deadly pattern, %t.", to);
    else if (set_is_cell(via.set))
        say(words,
            strong ? "Nothing else is left in the cell, so %t." : "A cell holds one digit, so %f.",
            to);
    else
        say(words,
            strong ? "%^h has no other place for %d, so %t." : "%^h holds only one %d, so %f.",
            set_house(via.set), set_digit(via.set), to);
}

static void draw_links(Canvas *canvas, const Chain *chain, int count, bool strong_first) {
    for (int i = 0; i < count; i++) {
        bool strong = (i % 2 == 0) == strong_first;
        CandidateList to = chain->nodes[(i + 1) % chain->count];
        canvas_begin_step(canvas);
        say_link(&canvas->words, chain->links[i], to, strong);
        draw_link(canvas, chain->nodes[i], to, strong ? INK_STRONG : INK_WEAK);
        if (i + 1 < chain->count)
            draw_node(canvas, to, strong ? INK_TRUE : INK_FALSE);
        focus_on(canvas, chain->links[i]);
        canvas_end_step(canvas);
    }
}

/* Links wind round every badge of the proof, so the router learns of them all beforehand. */
static void reserve_nodes(Canvas *canvas, const Chain *chain) {
    for (int i = 0; i < chain->count; i++)
        FOR_EACH_LISTED (candidate, chain->nodes[i])
            router_avoid_badge(&canvas->router, candidate);
}

static void draw_attacks(Canvas *canvas, CandidateList end, const Proof *proof, int ends) {
    if (ends * proof->eliminates.count > OVERVIEW_ATTACKS)
        canvas_set_span(canvas, SPAN_STEP);
    FOR_EACH_LISTED (victim, proof->eliminates)
        draw_link(canvas, end, (CandidateList){1, &victim}, INK_ATTACK);
}

static void draw_chain(Canvas *canvas, const Proof *proof) {
    const Chain *chain = &proof->chain;
    CandidateList first = chain->nodes[0];
    CandidateList last = chain->nodes[chain->count - 1];
    reserve_nodes(canvas, chain);
    canvas_begin_step(canvas);
    say(&canvas->words, "Suppose %f.", first);
    draw_node(canvas, first, INK_FALSE);
    canvas_end_step(canvas);
    draw_links(canvas, chain, proof->loop ? chain->count : chain->count - 1, true);
    canvas_begin_step(canvas);
    if (proof->loop) {
        say(&canvas->words, "The loop closes, so every link has exactly one true end. ");
        say(&canvas->words, "That rules out %K.", proof->eliminates);
    } else {
        say(&canvas->words, "So %t, or else %t. ", first, last);
        say(&canvas->words, "Either way, that rules out %K.", proof->eliminates);
        draw_attacks(canvas, first, proof, 2);
        draw_attacks(canvas, last, proof, 2);
    }
    canvas_end_step(canvas);
}

static void say_truth(Text *words, Via truth) {
    if (truth.kind == VIA_DEADLY)
        say(words, "One of the guardians must be true, or the deadly pattern would remain.");
    else if (set_is_cell(truth.set))
        say(words, "%c must hold one of its marks.", truth.set);
    else
        say(words, "%^h needs its %d somewhere.", set_house(truth.set), set_digit(truth.set));
}

static void draw_truth(Canvas *canvas, const Board *board, Via truth, bool outlined, Span span) {
    canvas_begin_step(canvas);
    say_truth(&canvas->words, truth);
    if (truth.kind == VIA_SET && outlined)
        draw_area(canvas, truth, INK_TRUTH);
    canvas_set_span(canvas, span);
    CandidateSet members = truth_members(board, truth);
    FOR_EACH_CANDIDATE (member, &members)
        draw_node(canvas, (CandidateList){1, &member},
                  truth.kind == VIA_SET ? INK_MEMBER : INK_GUARDIAN);
    focus_on(canvas, truth);
    canvas_end_step(canvas);
}

static void draw_cases(Canvas *canvas, const Board *board, const Proof *proof) {
    for (int i = 0; i < proof->branch_count; i++)
        reserve_nodes(canvas, &proof->branches[i]);
    draw_truth(canvas, board, proof->truth, true, SPAN_STEP);
    for (int i = 0; i < proof->branch_count; i++) {
        const Chain *branch = &proof->branches[i];
        canvas_begin_step(canvas);
        say(&canvas->words, "Case %n of %n: %t.", i + 1, proof->branch_count, branch->nodes[0]);
        draw_node(canvas, branch->nodes[0], INK_TRUE);
        canvas_end_step(canvas);
        draw_links(canvas, branch, branch->count - 1, false);
    }
    canvas_begin_step(canvas);
    say(&canvas->words, "Every case rules out %K.", proof->eliminates);
    for (int i = 0; i < proof->branch_count; i++) {
        const Chain *branch = &proof->branches[i];
        draw_attacks(canvas, branch->nodes[branch->count - 1], proof, proof->branch_count);
    }
    canvas_end_step(canvas);
}

/* Sets of one house that differ only in their digit share an outline. */
static bool claim_outline(HouseSet *outlined, Via via) {
    if (via.kind != VIA_SET || set_is_cell(via.set))
        return true;
    bool first = !(*outlined & bit(set_house(via.set)));
    *outlined |= bit(set_house(via.set));
    return first;
}

static void draw_cover(Canvas *canvas, const Board *board, const Proof *proof) {
    HouseSet outlined = 0;
    for (int i = 0; i < proof->truth_count; i++)
        draw_truth(canvas, board, proof->truths[i], claim_outline(&outlined, proof->truths[i]),
                   SPAN_LASTING);
    outlined = 0;
    for (int i = 0; i < proof->cover_count; i++) {
        Via cover = via_set(proof->covers[i]);
        canvas_begin_step(canvas);
        if (set_is_cell(cover.set))
            say(&canvas->words, "%c has room for only one digit.", cover.set);
        else
            say(&canvas->words, "%^h has room for only one %d.", set_house(cover.set),
                set_digit(cover.set));
        if (claim_outline(&outlined, cover))
            draw_area(canvas, cover, INK_COVER);
        focus_on(canvas, cover);
        canvas_end_step(canvas);
    }
    canvas_begin_step(canvas);
    say(&canvas->words, "The pattern needs all that room, which rules out %K.", proof->eliminates);
    canvas_end_step(canvas);
}

void draw_proof(Canvas *canvas, const Board *board, const Proof *proof) {
    switch (proof->kind) {
    case PROOF_CHAIN:
        draw_chain(canvas, proof);
        break;
    case PROOF_CASES:
        draw_cases(canvas, board, proof);
        break;
    case PROOF_COVER:
        draw_cover(canvas, board, proof);
        break;
    case PROOF_NET:
        draw_net(canvas, board, proof);
        break;
    }
}

/* A colour is true or false as a whole, so one of its candidates takes the rest along. */
static void conclude_wrap(Canvas *canvas, const Proof *proof) {
    int colour = move_colour_of(canvas->move, proof->eliminates.items[0]);
    if (colour == NONE || !canvas->move->placements.count)
        return;
    canvas_begin_step(canvas);
    say(&canvas->words, "That mark is %s, so every %s one is false, and every %s one is true.",
        COLOUR_NAMES[colour], COLOUR_NAMES[colour], COLOUR_NAMES[colour ^ 1]);
    canvas_end_step(canvas);
}

void draw_proofs(Canvas *canvas) {
    int number = 0;
    int nodes = 0;
    for (const Proof *proof = canvas->move->proofs; proof; proof = proof->next) {
        nodes += proof_size(proof);
        bool crowded = nodes > OVERVIEW_NODES || canvas->move->cluster_count > 0;
        number++;
        canvas_begin_proof(canvas, number, number > 1 && crowded);
        draw_proof(canvas, canvas->board, proof);
        if (proof->eliminates.count)
            conclude_wrap(canvas, proof);
        canvas_end_proof(canvas);
    }
}
