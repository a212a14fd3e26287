/* Nice Loop Colouring: a continuous loop makes one cluster of all those that it passes through. */
#include "analysis/bridges.h"
#include "techniques/colouring/rules.h"
#include "techniques/finders.h"

enum { MOST_LOOP_JUMPS = 512 };

typedef uint64_t ClusterSet;

typedef struct {
    Search *search;
    const ClusterIndex *index;
    Web web; /* every cluster, and every conflict that lies on some loop and is no link */
    ClusterLink jumps[MOST_LOOP_JUMPS];
    int shortest[MOST_LOOP_JUMPS]; /* by jump: the shortest loop through it that has been tried */
} Loops;

typedef struct {
    int count;
    Candidate nodes[2 * CANDIDATES]; /* the first link is strong */
} Loop;

/*
 * Round a loop true and false candidates alternate, so it goes from cluster to cluster by conflicts
 * of a true colour, which are all with false ones. This says where each cluster can lead.
 */
static void find_reach(const Analysis *analysis, const Bridges *bridges, ClusterSet *reach) {
    int clusters = bridges->colours / 2;
    for (int cluster = 0; cluster < clusters; cluster++) {
        Colour truth = opposite(suspect_colour(analysis, bridges->index, cluster));
        reach[cluster] = (ClusterSet)1 << cluster;
        FOR_EACH_COLOUR (colour, bridges->excludes[truth].conflicts)
            reach[cluster] |= (ClusterSet)1 << cluster_of(colour);
    }
    for (int middle = 0; middle < clusters; middle++)
        for (int cluster = 0; cluster < clusters; cluster++)
            reach[cluster] |= reach[cluster] >> middle & 1 ? reach[middle] : 0;
}

static void add_jump(Loops *loops, Candidate a, Candidate b, SetId set) {
    Web *web = &loops->web;
    if (shared_set(a, b) != set || link_between(web->board, a, b) != NONE ||
        web->jump_count == MOST_LOOP_JUMPS)
        return;
    /* In reading order, which says nothing of which end is true. */
    ClusterLink jump = {a < b ? a : b, a < b ? b : a, set};
    int place = web->jump_count++;
    for (; place > 0 && loops->jumps[place - 1].from * CANDIDATES + loops->jumps[place - 1].to >
                            jump.from * CANDIDATES + jump.to;
         place--)
        loops->jumps[place] = loops->jumps[place - 1];
    loops->jumps[place] = jump;
    loops->shortest[web->jump_count - 1] = UNLIMITED;
}

static void add_jumps_from(Loops *loops, const Bridges *bridges, const ClusterSet *reach,
                           Candidate truth) {
    const Board *board = loops->web.board;
    int home = cluster_of(loops->index->colour[truth]);
    for (int kind = 0; kind < 4; kind++) {
        SetId set = MEMBERSHIP[truth].set[kind];
        SlotSet others = board->slots[set] & ~(SlotSet)MEMBERSHIP[truth].slot[kind];
        FOR_EACH_BIT (slot,
                      several_bits(others) && cells_several(bridges->in_set[set]) ? others : 0) {
            Colour colour = loops->index->colour[SET_MEMBER[set][slot]];
            if (colour != NONE && colour < bridges->colours &&
                reach[cluster_of(colour)] >> home & 1)
                add_jump(loops, truth, SET_MEMBER[set][slot], set);
        }
    }
}

static void find_jumps(Loops *loops, const Bridges *bridges) {
    const Analysis *analysis = loops->search->analysis;
    ClusterSet reach[MOST_JOINED];
    find_reach(analysis, bridges, reach);
    for (int cluster = 0; cluster < bridges->colours / 2; cluster++) {
        Colour truth = opposite(suspect_colour(analysis, loops->index, cluster));
        FOR_EACH_LISTED (member, loops->index->clusters[cluster])
            if (loops->index->colour[member] == truth)
                add_jumps_from(loops, bridges, reach, member);
    }
}

/* The shortest loop that the jump closes: from `to`, round to a link into `from`. */
static bool close_loop(const Web *web, ClusterLink jump, Loop *loop) {
    CandidateSet door = {0};
    candidates_add(&door, jump.to);
    Walk walk;
    walk_from(&walk, web, jump.from, &door, BY_ANY, UNLIMITED);
    Candidate last = NONE;
    Candidate before = NONE;
    for (int link = 0; link < web->index->link_count[jump.from]; link++) {
        Candidate partner = web->index->partners[jump.from][link];
        Candidate denier = walk_denier(&walk, partner);
        if (denier != NONE && (before == NONE || walk.nodes[denier] < walk.nodes[before])) {
            last = partner;
            before = denier;
        }
    }
    if (last == NONE)
        return false;
    loop->count = walk_outwards(&walk, before, loop->nodes);
    loop->nodes[loop->count++] = last;
    loop->nodes[loop->count++] = jump.from;
    return true;
}

/* Lists the loop's weak links that are not ordinary links, and notes that they have been tried. */
static int take_jumps(Loops *loops, const Loop *loop, ClusterLink *taken) {
    int count = 0;
    for (int i = 1; i < loop->count; i += 2) {
        Candidate a = loop->nodes[i];
        Candidate b = loop->nodes[(i + 1) % loop->count];
        for (int j = 0; j < loops->web.jump_count; j++) {
            ClusterLink jump = loops->jumps[j];
            if (jump.from != (a < b ? a : b) || jump.to != (a < b ? b : a))
                continue;
            taken[count++] = jump;
            loops->shortest[j] =
                loop->count < loops->shortest[j] ? loop->count : loops->shortest[j];
        }
    }
    return count;
}

static void colour_loop(const Loops *loops, const Loop *loop, Colouring *colouring) {
    const int16_t *colours = loops->index->colour;
    colouring_start(colouring, loops->web.board, loops->index, colours[loop->nodes[0]]);
    for (int i = 2; i < loop->count; i += 2)
        if (!candidates_has(&colouring->sides[0].members, loop->nodes[i]))
            colouring_add(colouring, colours[loop->nodes[i]]);
}

/*
 * Each strong link has a true end and no weak link has two, and there are as many of each. So every
 * link of the loop has exactly one true end, and serves for colouring.
 */
static void offer_loop(Loops *loops, const Loop *loop) {
    Search *search = loops->search;
    ClusterLink jumps[CANDIDATES];
    int jump_count = take_jumps(loops, loop, jumps);
    Colouring colouring;
    Ruling ruling;
    colour_loop(loops, loop, &colouring);
    if (!apply_rules(search->analysis, &colouring, &ruling))
        return;
    Web web = web_of(&colouring);
    web.jumps = jumps;
    web.jump_count = jump_count;
    Finding finding = prove_ruling(search->arena, &colouring, &web, &ruling);
    Move *move = offer_finding(search, finding_cost(&finding, 1, loop->count), &finding);
    if (!move)
        return;
    move->clusters[move->cluster_count++] =
        colouring_cluster(search->arena, &colouring, jumps, jump_count);
    describe_path(search->arena, search->board, move, loop->nodes, loop->count, true);
    describe_ruling(search, move, &finding);
}

void find_loop_colouring(Search *search, int variant) {
    (void)variant;
    const Bridges *bridges = analysis_bridges(search->analysis);
    Loops loops;
    loops.search = search;
    loops.index = bridges->index;
    loops.web = (Web){.board = search->board,
                      .index = bridges->index,
                      .members = search->board->candidates,
                      .jumps = loops.jumps};
    find_jumps(&loops, bridges);
    for (int i = 0; i < loops.web.jump_count && !search_stopped(search); i++) {
        Loop loop;
        if (close_loop(&loops.web, loops.jumps[i], &loop) && loop.count < loops.shortest[i])
            offer_loop(&loops, &loop);
    }
}
