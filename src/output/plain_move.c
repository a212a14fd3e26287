#include "output/plain.h"
#include "wording/wording.h"

void plain_headline(Text *out, const Move *move) {
    text_add(out, move->technique->name);
    if (move->rule && strcmp(move->rule, move->technique->name) != 0)
        say(out, ", %s", move->rule);
    text_add(out, " (");
    text_tenths(out, move->difficulty);
    const char *separator = "): ";
    FOR_EACH_LISTED (candidate, move->placements) {
        say(out, "%s%c=%d", separator, cell_of(candidate), digit_of(candidate));
        separator = ", ";
    }
    FOR_EACH_LISTED (candidate, move->eliminations) {
        say(out, "%s%c<>%d", separator, cell_of(candidate), digit_of(candidate));
        separator = ", ";
    }
    text_char(out, '\n');
}

static void write_consequence(Text *out, const Proof *proof) {
    const char *separator = " => ";
    FOR_EACH_LISTED (candidate, proof->eliminates) {
        say(out, "%s%c<>%d", separator, cell_of(candidate), digit_of(candidate));
        separator = ", ";
    }
    text_char(out, '\n');
}

static void write_eureka_lines(Text *out, const Proof *proof) {
    if (proof->kind == PROOF_CHAIN) {
        text_add(out, "  ");
        write_eureka(out, &proof->chain, true, proof->loop);
        write_consequence(out, proof);
    }
    for (int i = 0; proof->kind == PROOF_CASES && i < proof->branch_count; i++) {
        text_add(out, i ? "\n  || " : "     ");
        write_eureka(out, &proof->branches[i], false, false);
        if (i == proof->branch_count - 1)
            write_consequence(out, proof);
    }
}

static bool has_eureka(const Move *move) {
    for (const Proof *proof = move->proofs; proof; proof = proof->next)
        if (proof->kind == PROOF_CHAIN || proof->kind == PROOF_CASES)
            return true;
    return false;
}

void plain_move(Text *out, const Board *board, const Move *move) {
    plain_headline(out, move);
    text_char(out, '\n');
    move->technique->wording->explain(out, board, move);
    text_add(out, has_eureka(move) ? "\n\n" : "\n");
    for (const Proof *proof = move->proofs; proof; proof = proof->next)
        write_eureka_lines(out, proof);
}
