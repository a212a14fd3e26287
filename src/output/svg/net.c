/*
 * A net: its placements carry the numbers of the explanation's lines. Only a small net shows all
 * its links at once, and a nested proof is drawn only while it is being stepped through.
 */
#include "output/svg/canvas.h"
#include "wording/say.h"

enum { SMALL_NET_STEPS = 9 };

typedef struct {
    Canvas *canvas;
    Board board; /* the position so far */
    const Board *start;
    int placed_count;
    Candidate placed[CELLS];
    Span link_span;
} Net;

static CandidateList only(const Candidate *candidate) {
    return (CandidateList){1, candidate};
}

static void draw_number(Canvas *canvas, Candidate candidate, int number) {
    Point at = router_claim_label(&canvas->router, candidate);
    write_tag(canvas_layer(canvas, LAYER_RESULT, INK_ORDER), at, number);
}

static void place(Net *net, Candidate candidate, int number) {
    board_place(&net->board, candidate);
    if (net->placed_count < CELLS)
        net->placed[net->placed_count++] = candidate;
    draw_node(net->canvas, only(&candidate), INK_TRUE);
    if (!net->canvas->scope)
        draw_number(net->canvas, candidate, number);
}

static const Candidate *culprit(const Net *net, Candidate victim) {
    for (int i = 0; i < net->placed_count; i++)
        if (conflict(net->placed[i], victim))
            return &net->placed[i];
    return NULL;
}

/*
 * Shows what took each other candidate of the truth; within a cell that needs no arrow. `survivor`
 * is NONE if there is none.
 */
static void draw_losses(Net *net, Via truth, Candidate survivor) {
    CandidateSet members = truth_members(net->start, truth);
    FOR_EACH_CANDIDATE (member, &members) {
        if (member == survivor)
            continue;
        const Candidate *cause = culprit(net, member);
        draw_node(net->canvas, only(&member), INK_FALSE);
        if (cause && cell_of(*cause) != cell_of(member))
            draw_link(net->canvas, only(cause), only(&member), INK_WEAK);
        if (survivor != NONE && cell_of(survivor) != cell_of(member))
            draw_link(net->canvas, only(&member), only(&survivor), INK_STRONG);
    }
    canvas_set_span(net->canvas, SPAN_STEP);
    draw_area(net->canvas, truth, INK_FOCUS);
}

static void draw_placement(Net *net, const NetStep *step, int number) {
    Canvas *canvas = net->canvas;
    canvas_begin_step(canvas);
    if (step->via.kind == VIA_DEADLY)
        say(&canvas->words, "To avoid a deadly pattern, %x.", step->place);
    else if (set_is_cell(step->via.set))
        say(&canvas->words, "Nothing else is left in the cell, so %x.", step->place);
    else
        say(&canvas->words, "%^h has no other place for %d, so %x.", set_house(step->via.set),
            digit_of(step->place), step->place);
    canvas_set_span(canvas, net->link_span);
    if (canvas_has_room(canvas))
        draw_losses(net, step->via, step->place);
    canvas_set_span(canvas, SPAN_LASTING);
    place(net, step->place, number);
    canvas_end_step(canvas);
}

static void draw_inner_proof(Net *net, const Proof *proof, int number) {
    Canvas *canvas = net->canvas;
    int outer = canvas->scope;
    if (canvas_has_room(canvas)) {
        canvas->scope = canvas->step + 1;
        draw_proof(canvas, &net->board, proof);
        canvas->scope = outer;
    }
    canvas_begin_step(canvas);
    say(&canvas->words, "So, under our assumption, we can rule out %K.", proof->eliminates);
    FOR_EACH_LISTED (candidate, proof->eliminates) {
        board_eliminate(&net->board, candidate);
        draw_node(canvas, only(&candidate), INK_FALSE);
        if (!outer && (proof->eliminates.count <= 2 || candidate == proof->eliminates.items[0]))
            draw_number(canvas, candidate, number);
    }
    canvas_end_step(canvas);
}

static void draw_contradiction(Net *net, const Proof *proof) {
    Canvas *canvas = net->canvas;
    Via empty = proof->empty;
    canvas_begin_step(canvas);
    if (empty.kind == VIA_DEADLY)
        say(&canvas->words, "Now nothing prevents a deadly pattern. ");
    else if (set_is_cell(empty.set))
        say(&canvas->words, "Now %c has no digit left. ", empty.set);
    else
        say(&canvas->words, "Now %h has no place for %d. ", set_house(empty.set),
            set_digit(empty.set));
    say(&canvas->words, "That cannot be, so %X.", proof->eliminates.items[0]);
    draw_area(canvas, empty, INK_EMPTIED);
    draw_losses(net, empty, NONE);
    canvas_end_step(canvas);
}

void draw_net(Canvas *canvas, const Board *board, const Proof *proof) {
    Net net = {.canvas = canvas, .board = *board, .start = board};
    net.link_span = proof->step_count <= SMALL_NET_STEPS ? SPAN_LASTING : SPAN_STEP;
    for (int i = 0; i < proof->step_count && !canvas->scope; i++)
        if (!proof->steps[i].proof)
            router_avoid_badge(&canvas->router, proof->steps[i].place);
    canvas_begin_step(canvas);
    say(&canvas->words, canvas->scope ? "Within that, suppose %x." : "Suppose %x.",
        proof->eliminates.items[0]);
    place(&net, proof->eliminates.items[0], 1);
    canvas_end_step(canvas);
    for (int i = 0; i < proof->step_count; i++) {
        if (proof->steps[i].proof)
            draw_inner_proof(&net, proof->steps[i].proof, i + 2);
        else
            draw_placement(&net, &proof->steps[i], i + 2);
    }
    draw_contradiction(&net, proof);
}
