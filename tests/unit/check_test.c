/* Hand-built proofs of every kind, and each way to damage them. */
#include "support/sketch.h"

typedef struct {
    const char *part;
    const char *damage;
    const char *reason;
} Damage;

#define EXPECT_ALL_REFUSED(sketch, proof, damages)                                                 \
    expect_all_refused(sketch, proof, damages, sizeof(damages) / sizeof *(damages))

static void expect_all_refused(const char *sketch, const char *proof, const Damage *damages,
                               size_t count) {
    Board board = sketch_board(sketch);
    for (size_t i = 0; i < count; i++)
        expect_damage_refused(&board, proof, damages[i].part, damages[i].damage, damages[i].reason);
}

static void expect_on(const char *sketch, const char *proof, const char *reason) {
    Board board = sketch_board(sketch);
    expect_proof_verdict(&board, proof, reason);
}

static const char SKYSCRAPER_BOARD[] = "r1#1/15 r4#1/16 r9c9=9";
static const char SKYSCRAPER[] =
    "{kind:chain, eliminates:[r2c6#1, r5c5#1], nodes:[[r1c5#1], [r1c1#1], [r4c1#1], [r4c6#1]],"
    " links:[{type:strong, via:r1#1}, {type:weak, via:c1#1}, {via:r4#1}]}";

static void chains(void **state) {
    (void)state;
    static const Damage DAMAGES[] = {
        {"r2c6#1", "r7c6#1", "proofs[0]: (1)r7c6 does not see the first node"},
        {"r2c6#1", "r7c5#1", "proofs[0]: (1)r7c5 does not see the last node"},
        {"r2c6#1", "r1c5#1", "(1)r1c5 does not see the first node"},
        {"r2c6#1", "r1c6#1", "eliminations[0]: (1)r1c6 is not a candidate"},
        {"[r1c5#1]", "[r1c5#1, r8c8#2]", "does not see the first node"},
        {"[r1c1#1]", "[]", "proofs[0].nodes[1]: a node may not be empty"},
        {"[r1c1#1]", "[r1c1#1, r1c2#1]", "nodes[1][1]: (1)r1c2 is not a candidate"},
        {"[r1c1#1]", "[r1c1#1, r4c1#1]", "links[1]: is not weak: its two nodes overlap"},
        {"[r1c1#1]", "[r1c1#1, r1c1#2]", "links[1]: is not weak: its set does not hold (2)r1c1"},
        {"via:r1#1", "via:b1#1", "links[0]: is not strong"},
        {"via:r1#1", "via:r9#9", "links[0].via: digit 9 in r9 is already filled"},
        {"via:r1#1", "via:r9c9", "links[0].via: cell r9c9 is already filled"},
        {"via:c1#1", "via:c2#1", "links[1]: is not weak"},
        {"via:c1#1", "via:{als:[r1c1]}", "links[1].via: must be a set"},
        {"type:weak", "type:strong", "links[1].type: must be \"weak\""},
        {", [r4c6#1]", "", "nodes: a chain needs an even number of nodes"},
        {", {via:r4#1}", "", "links: the number of links must be 3, not 2"},
        {"kind:chain", "kind:chain, loop:true", "links: the number of links must be 4, not 3"},
    };
    EXPECT_ALL_REFUSED(SKYSCRAPER_BOARD, SKYSCRAPER, DAMAGES);
    expect_on("r1#1/157 r4#1/16", SKYSCRAPER, "its truth also holds (1)r1c7");
    expect_on("", "{kind:chain, eliminates:[r1c1#1], nodes:[], links:[]}", "2 or more, not 0");
}

static void malformed_json(void **state) {
    (void)state;
    static const Damage DAMAGES[] = {
        {"kind:chain", "kind:guess", "proofs[0].kind: must be \"chain\""},
        {"kind:chain", "kind:7", "proofs[0].kind: must be"},
        {"kind:chain", "kind:chain, loop:1", "loop: must be true or false"},
        {"eliminates", "removes", "eliminates: is missing; it must be a list"},
        {"[r1c5#1]", "r1c5#1", "nodes[0]: must be a list"},
        {"[r1c5#1]", "[[r1c5#1]]", "nodes[0][0]: must be an object"},
        {"[r1c5#1]", "[r1c5]", "nodes[0][0].digit: is missing"},
        {"r1c5#1", "r0c5#1", "nodes[0][0].row: must be a whole number from 1 to 9"},
        {"r1c5#1", "{row:1, col:10, digit:1}", "nodes[0][0].col: must be a whole number"},
        {"r1c5#1", "{row:1.5, col:5, digit:1}", "row: must be a whole number"},
        {"r1c5#1", "{row:1e999, col:5, digit:1}", "row: must be a whole number"},
        {"r1c5#1", "{row:4294967297, col:5, digit:1}", "row: must be a whole number"},
        {"r1c5#1", "{row:-1, col:5, digit:1}", "row: must be a whole number"},
        {"r1c5#1", "{row:'1', col:5, digit:1}", "row: must be a whole number"},
        {"r1c5#1", "{row:true, col:5, digit:1}", "row: must be a whole number"},
        {"r1c5#1", "{ROW:1, col:5, digit:1}", "row: is missing"},
        {"via:r1#1", "via:{house:'r10', digit:1}", "via.house: must be one of r1 to r9"},
        {"via:r1#1", "via:{house:'r', digit:1}", "via.house: must be one of"},
        {"via:r1#1", "via:{house:'', digit:1}", "via.house: must be one of"},
        {"via:r1#1", "via:{house:'x1', digit:1}", "via.house: must be one of"},
        {"via:r1#1", "via:{house:1, digit:1}", "via.house: must be one of"},
        {"via:r1#1", "via:null", "links[0].via: must be an object"},
        {"{via:r4#1}", "[]", "links[2]: must be an object"},
    };
    EXPECT_ALL_REFUSED(SKYSCRAPER_BOARD, SKYSCRAPER, DAMAGES);
    Board board = sketch_board("r1c1/1");
    expect_verdict(&board, NULL, NULL, "hint: is missing");
    expect_hint_verdict(&board, "[r1c1#1]", "hint: must be an object");
    expect_hint_verdict(&board, "{placements:r1c1#1}", "placements: must be a list");
    expect_hint_verdict(&board, "{placements:[r1c1#1], proofs:{}}", "proofs: must be a list");
    expect_hint_verdict(&board, "{placements:[r1c1#1], proofs:[3]}", "proofs[0]: must be an obj");
}

static void almost_locked_sets(void **state) {
    (void)state;
    static const char ALS_XZ[] =
        "{kind:chain, eliminates:[r5c2#3], nodes:[[r1c2#3], [r1c1#1], [r5c1#1], [r5c1#3]],"
        " links:[{via:{als:[r1c1, r1c2]}}, {via:c1#1}, {via:r5c1}]}";
    static const Damage DAMAGES[] = {
        {"r1c1, r1c2]", "r1c1]", "als: without the two nodes, the cells still have as many"},
        {"r1c1, r1c2]", "]", "still have as many digits as cells"},
        {"r1c1, r1c2]", "r1c1, r1c1]", "als[1]: cell r1c1 is named twice"},
        {"r1c1, r1c2]", "r1c1, r1c9]", "als[1]: cell r1c9 is already filled"},
        {"r1c1, r1c2]", "r1c1, r8c8]", "als: the cells are not in one house"},
    };
    EXPECT_ALL_REFUSED("r1c1/12 r1c2/23 r5c1/13 r1c9=9 r8c8/2", ALS_XZ, DAMAGES);
}

static void loops(void **state) {
    (void)state;
    static const char RING[] =
        "{kind:chain, loop:true, eliminates:[r1c7#2, r9c1#1, r9c2#3, r5c9#5],"
        " nodes:[[r1c2#3], [r1c1#1], [r5c1#1], [r5c1#5], [r5c2#5], [r5c2#3]],"
        " links:[{via:{als:[r1c1, r1c2]}}, {via:c1#1}, {via:r5c1}, {via:r5#5}, {via:r5c2},"
        " {via:c2#3}]}";
    static const Damage DAMAGES[] = {
        {"r1c7#2", "r1c7#1", "(1)r1c7 sees neither"}, /* a digit of a node is not locked */
        {"r1c7#2", "r1c7#8", "(8)r1c7 sees neither"}, /* nor one with no place in the cells */
        {"r1c7#2", "r9c1#2", "(2)r9c1 sees neither"},
        {"r1c7#2", "r1c1#2", "(2)r1c1 sees neither"},
        {"via:c2#3", "via:c3#3", "links[5]: is not weak"},
        {"loop:true", "loop:false", "the number of links must be 5, not 6"},
    };
    EXPECT_ALL_REFUSED("r1c1/12 r1c2/23 r5c1/15 r5c2/35", RING, DAMAGES);
}

static void cases(void **state) {
    (void)state;
    static const char XYZ_WING[] =
        "{kind:cases, eliminates:[r1c2#3], truth:r1c1, branches:[{nodes:[[r1c1#3]]},"
        " {nodes:[[r1c1#1], [r1c5#1], [r1c5#3]], links:[{type:weak, via:r1#1}, {via:r1c5}]},"
        " {nodes:[[r1c1#2], [r2c2#2], [r2c2#3]], links:[{via:b1#2}, {via:r2c2}]}]}";
    static const Damage DAMAGES[] = {
        {"{nodes:[[r1c1#3]]},", "", "branches: no branch starts from (3)r1c1"},
        {"r1c2#3", "r1c9#3", "branches[2]: (3)r1c9 does not see the last node"},
        {"[[r1c1#3]]", "[]", "branches[0].nodes: a branch needs an odd number of nodes"},
        {", [r1c5#3]]", "]", "branches[1].nodes: a branch needs an odd number of nodes"},
        {"type:weak", "type:strong", "branches[1].links[0].type: must be \"weak\""},
        {"via:r2c2", "via:r2#3", "branches[2].links[1]: is not strong"},
        {"truth:r1c1", "truth:r9c9", "truth: cell r9c9 is already filled"},
        {"truth:r1c1", "truth:{als:[r1c1]}", "truth: must be a set"},
    };
    EXPECT_ALL_REFUSED("r1c1/123 r1c5/13 r2c2/23 r9c9=9", XYZ_WING, DAMAGES);
}

static void covers(void **state) {
    (void)state;
    static const char FINNED_X_WING[] =
        "{kind:cover, eliminates:[r5c5#1, r6c5#1], truths:[r1#1, r4#1], covers:[c1#1, c5#1]}";
    static const Damage DAMAGES[] = {
        {"r5c5#1", "r9c5#1", "if (1)r9c5 is true, (1)r4c6 of a truth lies in no cover"},
        {"r5c5#1", "r4c5#1", "the covers left (1) suffice for the truths (1)"},
        {"r1#1, r4#1", "r1#1, r1#1", "two truths still share (1)r1c1"},
        {"r1#1, r4#1", "r1#1, r9#9", "truths[1]: digit 9 in r9 is already filled"},
        {"r1#1, r4#1", "", "the covers left (0) suffice for the truths (0)"},
        {"r1#1, r4#1", "r5c5", "the covers left (0) suffice for the truths (0)"},
        {"c1#1, c5#1", "c1#1, r1c1", "the covers left (2) suffice for the truths (2)"},
        {"c1#1, c5#1", "c5#1", "lies in no cover"},
        {"c1#1, c5#1", "{deadly:[]}", "covers[0]: must be a set"},
    };
    EXPECT_ALL_REFUSED("r1#1/15 r4#1/156 r9c9=9", FINNED_X_WING, DAMAGES);
    expect_on("b1#1/12", "{kind:cover, eliminates:[r1c9#1], truths:[b1#1], covers:[]}", NULL);
    /* A truth that holds the target is dropped, and the rest must do. */
    expect_on("b1#1/12", "{kind:cover, eliminates:[r1c9#1], truths:[b1#1, r1#1], covers:[]}", NULL);
}

static void nets(void **state) {
    (void)state;
    static const char NET[] =
        "{kind:net, eliminates:[r1c1#1], empty:r5c5, steps:[{place:r1c5#2, via:r1c5},"
        " {kind:net, eliminates:[r5c5#3], steps:[], empty:r5c1},"
        " {kind:cover, eliminates:[r5c5#4], truths:[b6#4], covers:[]}]}";
    static const Damage DAMAGES[] = {
        {"[r1c1#1]", "[r1c1#1, r1c1#5]", "a net must eliminate exactly one candidate"},
        {"[r1c1#1]", "[]", "a net must eliminate exactly one candidate"},
        {"[r1c1#1]", "[r1c1#5]", "steps[0]: (2)r1c5 is not the last of its truth: (1)r1c5"},
        {"via:r1c5", "via:r5c1", "steps[0]: its truth does not hold (2)r1c5"},
        {"place:r1c5#2", "place:r1c5#1", "steps[0].place: (1)r1c5 is not a candidate"},
        {"{place:r1c5#2, via:r1c5},", "", "empty: still holds (2)r5c5"},
        {"empty:r5c5", "empty:r1c5", "proofs[0].empty: cell r1c5 is already filled"},
        {"empty:r5c5", "empty:r1#1", "proofs[0].empty: digit 1 in r1 is already filled"},
        {"empty:r5c1", "empty:r5c2", "steps[1].empty: still holds"},
        {"b6#4", "b4#4", "steps[2]: if (4)r5c5 is true"},
        {"steps:[], ", "", "steps[1].steps: is missing"},
    };
    EXPECT_ALL_REFUSED("r1c5/12 r5c1/13 r5c5/234 b6#4/45", NET, DAMAGES);
    /* What an inner net supposed is forgotten when it ends. */
    expect_on("r1c5/12 r5c1/13 r5c9/3",
              "{kind:net, eliminates:[r1c1#1], empty:r5c9,"
              " steps:[{kind:net, eliminates:[r5c5#3], steps:[], empty:r5c1}]}",
              "proofs[0].empty: still holds (3)r5c9");
    /* A step that is not needed leaves a proof a proof. */
    expect_on("r1c5/1 r9c9/9",
              "{kind:net, eliminates:[r1c1#1], empty:r1c5, steps:[{place:r9c9#9, via:r9c9}]}",
              NULL);
}

static void conclusions(void **state) {
    (void)state;
    Board board = sketch_board("r1c1/1 r1c2/12 r1c3/23 r9#9/9");
    expect_hint_verdict(&board, "{placements:[r1c1#1]}", NULL);
    expect_hint_verdict(&board, "{placements:[r9c9#9], eliminations:[], proofs:null}", NULL);
    expect_hint_verdict(&board, "{placements:[r1c3#3, r1c2#2, r1c1#1], eliminations:[r9c3#3]}",
                        NULL);
    expect_hint_verdict(&board, "{placements:[r1c3#3, r1c1#1]}", "(3)r1c3 is not the last");
    expect_hint_verdict(&board, "{eliminations:[r1c2#1]}", "eliminations: (1)r1c2 has no proof");
    expect_hint_verdict(&board, "{placements:[r1c1#1], eliminations:[r1c1#1]}", "has no proof");
    expect_hint_verdict(&board, "{placements:[r1c1#1], eliminations:[r5c5#1]}", "has no proof");
    expect_hint_verdict(&board, "{placements:[r1c1#2]}", "(2)r1c1 is not a candidate");
    expect_hint_verdict(&board, "{}", "hint: lists no placement and no elimination");
    expect_hint_verdict(&board, "{placements:[], eliminations:[], proofs:[]}", "lists no");

    Board rivals = sketch_board("r1c1/1 r1c2/1");
    expect_hint_verdict(&rivals, "{placements:[r1c1#1, r1c2#1]}", "is not the last");
}

#define FIRST_PROOF "{kind:cover, eliminates:[r1c2#1], truths:[r1c1], covers:[]}"

static void proofs_together(void **state) {
    (void)state;
    Board board = sketch_board("r1c1/1 r1c2/12 r1c3/23");
    expect_hint_verdict(&board, "{placements:[r1c2#2], proofs:[" FIRST_PROOF "]}", NULL);
    expect_hint_verdict(&board, "{placements:[r1c2#1], proofs:[" FIRST_PROOF "]}", "not the last");
    /* Each proof stands on the position, not on the proofs before it. */
    expect_hint_verdict(&board,
                        "{eliminations:[r1c3#2], proofs:[" FIRST_PROOF
                        ", {kind:cover, eliminates:[r1c3#2], truths:[r1c2], covers:[]}]}",
                        "proofs[1]: if (2)r1c3 is true");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chains),
        cmocka_unit_test(malformed_json),
        cmocka_unit_test(loops),
        cmocka_unit_test(almost_locked_sets),
        cmocka_unit_test(cases),
        cmocka_unit_test(covers),
        cmocka_unit_test(nets),
        cmocka_unit_test(conclusions),
        cmocka_unit_test(proofs_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
