/* Nets, and the covers that stand as steps in them, are told without the board, which they change.
 */
#include "wording/narrate.h"

typedef struct {
    CellSet cells;
    HouseSet houses;
    DigitSet digits;
    bool deadly;
} Span;

static void span_add(Span *span, Via via) {
    if (via.kind == VIA_DEADLY) {
        span->deadly = true;
    } else if (set_is_cell(via.set)) {
        span->cells |= CELL_BIT[via.set];
    } else {
        span->houses |= bit(set_house(via.set));
        span->digits |= bit(set_digit(via.set));
    }
}

void narrate_cover(Text *text, const Proof *proof) {
    Span truths = {0};
    Span covers = {0};
    for (int i = 0; i < proof->truth_count; i++)
        span_add(&truths, proof->truths[i]);
    for (int i = 0; i < proof->cover_count; i++)
        span_add(&covers, via_set(proof->covers[i]));
    if (!truths.houses && !covers.cells)
        say(text, "%C%s use up %D in %H", truths.cells,
            truths.deadly ? ", with the guardians," : "", covers.digits, covers.houses);
    else if (!truths.cells && !covers.houses)
        say(text, "In %H, %D fit only in %C", truths.houses, truths.digits, covers.cells);
    else
        say(text, "In %H, %D is confined to %H", truths.houses, truths.digits, covers.houses);
    say(text, ", which rules out %K.", proof->eliminates);
}

/* The numbers of the enclosing lines, innermost first. */
typedef struct Outline {
    int line;
    const struct Outline *outer;
} Outline;

static void say_number(Text *text, const Outline *outline) {
    if (outline->outer) {
        text_add(text, "  ");
        say_number(text, outline->outer);
    }
    say(text, "%n.", outline->line);
}

static void next_line(Text *text, Outline *outline) {
    if (outline->line++ || outline->outer)
        text_char(text, '\n');
    say_number(text, outline);
    text_char(text, ' ');
}

static void say_placement(Text *text, const NetStep *step) {
    if (step->via.kind == VIA_DEADLY)
        say(text, "%x, the last guardian of the deadly pattern.", step->place);
    else if (set_is_cell(step->via.set))
        say(text, "%x, its last mark.", step->place);
    else
        say(text, "%x, the last place in %h.", step->place, set_house(step->via.set));
}

static void say_contradiction(Text *text, const Proof *net) {
    if (net->empty.kind == VIA_DEADLY)
        say(text, "Nothing is left to break the deadly pattern");
    else if (set_is_cell(net->empty.set))
        say(text, "Now %c has no mark left", net->empty.set);
    else
        say(text, "Now %h has no place for %d", set_house(net->empty.set),
            set_digit(net->empty.set));
    say(text, ", so %X.", net->eliminates.items[0]);
}

static void say_net(Text *text, const Proof *net, const Outline *outer) {
    Outline outline = {0, outer};
    next_line(text, &outline);
    say(text, "Suppose %x.", net->eliminates.items[0]);
    for (int i = 0; i < net->step_count; i++) {
        const Proof *inner = net->steps[i].proof;
        next_line(text, &outline);
        if (!inner) {
            say_placement(text, &net->steps[i]);
        } else if (inner->kind == PROOF_COVER) {
            narrate_cover(text, inner);
        } else if (inner->kind == PROOF_NET) {
            say(text, "%X:", inner->eliminates.items[0]);
            say_net(text, inner, &outline);
        } else {
            say(text, "A chain rules out %K.", inner->eliminates);
        }
    }
    next_line(text, &outline);
    say_contradiction(text, net);
}

void narrate_net(Text *text, const Proof *proof) {
    say_net(text, proof, NULL);
}
