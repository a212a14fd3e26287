#include "support/puzzle.h"

Symmetry symmetry_identity(void) {
    Symmetry symmetry;
    for (Cell cell = 0; cell < CELLS; cell++)
        symmetry.cell[cell] = cell;
    for (Digit digit = 0; digit < DIGITS; digit++)
        symmetry.digit[digit] = digit;
    return symmetry;
}

static void shuffle_lines(Random *random, int lines[9]) {
    int bands[3];
    random_order(random, bands, 3);
    for (int band = 0; band < 3; band++) {
        random_order(random, &lines[3 * band], 3);
        for (int line = 3 * band; line < 3 * band + 3; line++)
            lines[line] += 3 * bands[band];
    }
}

Symmetry symmetry_random(Random *random) {
    Symmetry symmetry;
    int rows[9];
    int columns[9];
    shuffle_lines(random, rows);
    shuffle_lines(random, columns);
    random_order(random, symmetry.digit, DIGITS);
    bool transpose = random_below(random, 2);
    for (Cell cell = 0; cell < CELLS; cell++) {
        int row = rows[row_of(cell)];
        int column = columns[column_of(cell)];
        symmetry.cell[cell] = transpose ? column * 9 + row : row * 9 + column;
    }
    return symmetry;
}

Candidate symmetry_candidate(const Symmetry *symmetry, Candidate candidate) {
    return candidate_at(symmetry->cell[cell_of(candidate)], symmetry->digit[digit_of(candidate)]);
}

CandidateSet symmetry_candidates(const Symmetry *symmetry, const CandidateSet *set) {
    CandidateSet image = {0};
    FOR_EACH_CANDIDATE (candidate, set)
        candidates_add(&image, symmetry_candidate(symmetry, candidate));
    return image;
}

static void move_grid(const Symmetry *symmetry, const uint8_t *grid, uint8_t *image) {
    for (Cell cell = 0; cell < CELLS; cell++)
        image[symmetry->cell[cell]] =
            grid[cell] ? (uint8_t)(symmetry->digit[grid[cell] - 1] + 1) : 0;
}

Puzzle symmetry_puzzle(const Symmetry *symmetry, const Puzzle *puzzle) {
    Position image = {.has_givens = puzzle->has_givens};
    move_grid(symmetry, puzzle->board.grid, image.grid);
    move_grid(symmetry, puzzle->givens, image.givens);
    CandidateSet marks = symmetry_candidates(symmetry, &puzzle->board.candidates);
    FOR_EACH_CANDIDATE (candidate, &marks)
        image.marks[cell_of(candidate)] |= (uint16_t)bit(digit_of(candidate));
    return puzzle_from_position(&image);
}
