#include "wording/wordings.h"

/* Says how one victim is caught by two ends that differ in digit. */
static void explain_victim(Text *text, const Chain *chain, Candidate victim) {
    CandidateList ends[2] = {chain->nodes[0], chain->nodes[chain->count - 1]};
    bool in_first = cells_has(list_cells(ends[0]), cell_of(victim));
    say(text, " Either way %X: it is %D instead, or it sees that digit in %C.", victim,
        list_digits(ends[!in_first]), list_cells(ends[in_first]));
}

static void explain_open_end(Text *text, const Proof *proof) {
    CandidateList first = proof->chain.nodes[0];
    CandidateList last = proof->chain.nodes[proof->chain.count - 1];
    CellSet cells = list_cells(first) | list_cells(last);
    DigitSet digits = list_digits(first) | list_digits(last);
    if (!cells_several(cells))
        say(text,
            several_bits(digits) ? " Either way %C has no room for another digit."
                                 : " Whatever conflicts with it is false.",
            cells);
    else if (!several_bits(digits))
        say(text, " %C %s both ends.", list_cells(proof->eliminates),
            proof->eliminates.count > 1 ? "see" : "sees");
    else
        FOR_EACH_LISTED (victim, proof->eliminates)
            explain_victim(text, &proof->chain, victim);
}

static void explain_loop_end(Text *text, const Move *move) {
    say(text,
        " Every link of a loop has exactly one true end, so whatever sees both ends of a link "
        "is false.");
    if (move_pattern(move, "als").count)
        say(text,
            " Each almost locked set loses just one of its two linked digits, so it keeps all "
            "its others, and whatever sees every place of one of those is false too.");
}

static void explain_chain(Text *text, const Board *board, const Move *move) {
    const Proof *proof = move->proofs;
    if (proof->kind == PROOF_CASES) {
        narrate_proof(text, board, proof);
    } else {
        narrate_chain(text, board, proof);
        if (proof->loop)
            explain_loop_end(text, move);
        else
            explain_open_end(text, proof);
    }
    text_char(text, ' ');
    narrate_result(text, move);
}

/* Points at the middle of the chain, since its ends lie next to the answer. */
static void nudge_chain(Text *text, const Board *board, const Move *move, int level) {
    (void)board;
    const Proof *proof = move->proofs;
    bool cases = proof->kind == PROOF_CASES;
    const Chain *chains = cases ? proof->branches : &proof->chain;
    DigitSet digits = 0;
    for (const Chain *chain = chains; chain < chains + (cases ? proof->branch_count : 1); chain++)
        for (int i = 0; i < chain->count; i++)
            digits |= list_digits(chain->nodes[i]);
    Via via = cases ? proof->truth : chains->links[chains->count / 4 * 2];
    if (level == 0)
        say(text, move_pattern(move, "als").count
                      ? "Look for a few cells of one house with just one digit to spare."
                      : "Follow some either-or choices from one to the next.");
    else if (level == 1)
        say(text, several_bits(digits) ? "The digits %D matter." : "Look only at the %Ds.", digits);
    else if (via.kind == VIA_ALS)
        say(text, "What happens if %C lose one of their digits?", via.als);
    else if (set_is_cell(via.set))
        say(text, "Try both marks of %c, and follow each outwards.", via.set);
    else
        say(text, "Split the places for %d in %h in two, and follow each side outwards.",
            set_digit(via.set), set_house(via.set));
}

#define CHAIN_WORDING(description)                                                                 \
    { description, explain_chain, nudge_chain }

const Wording WORDING_X_CHAIN =
    CHAIN_WORDING("An alternating chain on one digit; whatever sees both ends loses that digit.");
const Wording WORDING_X_CYCLE = CHAIN_WORDING(
    "An alternating loop on one digit, closed or broken at the candidate that it removes.");
const Wording WORDING_XY_CHAIN =
    CHAIN_WORDING("A chain of two-mark cells that puts one digit at one end or the other.");
const Wording WORDING_NICE_LOOP =
    CHAIN_WORDING("A closed alternating chain, in which every link has exactly one true end.");
const Wording WORDING_AIC = CHAIN_WORDING(
    "Strong and weak links alternate across cells and houses; one end of the chain is true.");
const Wording WORDING_GROUPED_AIC = CHAIN_WORDING(
    "A chain or loop in which a digit's places where a box and a line cross act as one node.");
const Wording WORDING_ALS_XZ = CHAIN_WORDING(
    "Two almost locked sets cannot both hold one digit, so one of them holds another.");
const Wording WORDING_ALS_XY_WING = CHAIN_WORDING(
    "One almost locked set is linked to two others, one of which must hold their common digit.");
const Wording WORDING_ALS_CHAIN = CHAIN_WORDING(
    "Almost locked sets in a row, each locking the next, put one digit at one end or the other.");
const Wording WORDING_ALS_AIC =
    CHAIN_WORDING("A chain or loop that mixes ordinary links, groups and almost locked sets.");
