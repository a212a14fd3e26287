#include "board/solver.h"

#include <string.h>

/* Two bits above the slots, so that a filled set never looks empty or down to one candidate. */
enum { FILLED = 0x600, NODES_PER_POLL = 256 };

typedef struct {
    uint16_t slots[SETS];
} State;

typedef struct {
    Stop *stop;
    const CandidateSet *seen; /* if set, candidates outside it are tried first */
    int wanted;
    int found;
    unsigned nodes;
    int pending_count;
    uint16_t pending[SETS]; /* sets that are down to one candidate */
    uint32_t failures[SETS];
    uint8_t grid[CELLS];
    uint8_t solution[CELLS];
} Solver;

static bool eliminate(Solver *solver, State *state, Candidate candidate) {
    const Membership *member = &MEMBERSHIP[candidate];
    for (int kind = 0; kind < 4; kind++) {
        SetId set = member->set[kind];
        SlotSet rest = state->slots[set] &= (uint16_t)~member->slot[kind];
        if (several_bits(rest))
            continue;
        if (!rest) {
            solver->failures[set]++;
            return false;
        }
        solver->pending[solver->pending_count++] = (uint16_t)set;
    }
    return true;
}

static bool place(Solver *solver, State *state, Candidate candidate) {
    const Membership *member = &MEMBERSHIP[candidate];
    solver->grid[cell_of(candidate)] = (uint8_t)(digit_of(candidate) + 1);
    for (int kind = 0; kind < 4; kind++)
        state->slots[member->set[kind]] ^= (uint16_t)(member->slot[kind] | FILLED);
    for (int kind = 0; kind < 4; kind++) {
        SetId set = member->set[kind];
        FOR_EACH_BIT (slot, state->slots[set] & ALL_DIGITS)
            if (!eliminate(solver, state, SET_MEMBER[set][slot]))
                return false;
    }
    return true;
}

static bool place_singles(Solver *solver, State *state) {
    while (solver->pending_count) {
        SetId set = solver->pending[--solver->pending_count];
        SlotSet slots = state->slots[set];
        if (slots != FILLED && !place(solver, state, SET_MEMBER[set][first_bit(slots)]))
            return false;
    }
    return true;
}

/*
 * The set with the fewest candidates for each failure that it has caused. Counting failures steers
 * the search to the contradiction in a sparse grid, which size alone can miss for minutes.
 */
static SetId choose_set(const Solver *solver, const State *state) {
    SetId best = NONE;
    uint64_t best_size = 1;
    uint64_t best_weight = 0;
    for (SetId set = 0; set < SETS; set++) {
        if (state->slots[set] == FILLED)
            continue;
        uint64_t size = (uint64_t)count9(state->slots[set]) - 1;
        uint64_t weight = solver->failures[set] + 1;
        if (size * best_weight < best_size * weight) {
            best = set;
            best_size = size;
            best_weight = weight;
        }
    }
    return best;
}

static Candidate choose_member(const Solver *solver, const State *state, SetId set) {
    if (solver->seen)
        FOR_EACH_BIT (slot, state->slots[set])
            if (!candidates_has(solver->seen, SET_MEMBER[set][slot]))
                return SET_MEMBER[set][slot];
    return SET_MEMBER[set][first_bit(state->slots[set])];
}

static bool finished(Solver *solver) {
    if (solver->stop && ++solver->nodes % NODES_PER_POLL == 0 && stop_requested(solver->stop))
        solver->wanted = 0;
    return solver->found >= solver->wanted;
}

static void explore(Solver *solver, State *state) {
    while (place_singles(solver, state)) {
        SetId set = choose_set(solver, state);
        if (set == NONE) {
            if (solver->found++ == 0)
                memcpy(solver->solution, solver->grid, CELLS);
            break;
        }
        Candidate guess = choose_member(solver, state, set);
        State branch = *state;
        if (place(solver, &branch, guess))
            explore(solver, &branch);
        solver->pending_count = 0;
        if (finished(solver) || !eliminate(solver, state, guess))
            break;
    }
    solver->pending_count = 0;
}

/* False if the filled cells clash or a set has no candidate. */
static bool start(Solver *solver, State *state, const Board *board) {
    memcpy(state->slots, board->slots, sizeof state->slots);
    memcpy(solver->grid, board->grid, CELLS);
    FOR_EACH_CELL (cell, ALL_CELLS & ~board->open) {
        const Membership *member = &MEMBERSHIP[candidate_at(cell, board->grid[cell] - 1)];
        for (int kind = 0; kind < 4; kind++) {
            if (state->slots[member->set[kind]] == FILLED)
                return false;
            state->slots[member->set[kind]] = FILLED;
        }
    }
    for (SetId set = 0; set < SETS; set++) {
        if (!state->slots[set])
            return false;
        if (!several_bits(state->slots[set]))
            solver->pending[solver->pending_count++] = (uint16_t)set;
    }
    return true;
}

Solutions solve_board(const Board *board, Stop *stop) {
    Solver solver = {.stop = stop, .wanted = 2};
    State state;
    if (start(&solver, &state, board))
        explore(&solver, &state);
    Solutions solutions = {.count = (SolutionCount)solver.found};
    memcpy(solutions.grid, solver.solution, CELLS);
    return solutions;
}

Solutions solve_grid(const uint8_t grid[CELLS], Stop *stop) {
    Position position = {0};
    Board board;
    memcpy(position.grid, grid, CELLS);
    board_load(&board, &position);
    return solve_board(&board, stop);
}

CandidateSet solve_possible(const Board *board, Stop *stop) {
    CandidateSet possible = {0};
    Solver solver = {.stop = stop, .seen = &possible, .wanted = 1};
    State root;
    if (!start(&solver, &root, board) || !place_singles(&solver, &root))
        return possible;
    FOR_EACH_CANDIDATE (candidate, &board->candidates) {
        Cell cell = cell_of(candidate);
        bool settled = root.slots[cell] == FILLED;
        if (!solver.wanted || candidates_has(&possible, candidate) ||
            (!settled && !(root.slots[cell] & bit(digit_of(candidate)))) ||
            (settled && candidates_any(&possible)))
            continue;
        State state = root;
        solver.found = solver.pending_count = 0;
        if (settled || place(&solver, &state, candidate))
            explore(&solver, &state);
        if (solver.found)
            FOR_EACH_CELL (open, board->open)
                possible.of[solver.solution[open] - 1] |= CELL_BIT[open];
    }
    return possible;
}
