#include "wording/say.h"

static void say_digit(Text *text, Digit digit) {
    text_char(text, (char)('1' + digit));
}

static void say_cell(Text *text, Cell cell) {
    char *name = text_extend(text, 4);
    name[0] = 'r';
    name[1] = (char)('1' + row_of(cell));
    name[2] = 'c';
    name[3] = (char)('1' + column_of(cell));
}

/* What follows an item of a list, given how much of the list is still to come. */
static void separate(Text *text, bool more, bool several_more, const char *conjunction) {
    if (more)
        text_add(text, several_more ? ", " : conjunction);
}

static void say_cells(Text *text, CellSet cells, const char *conjunction) {
    while (cells) {
        say_cell(text, cells_pop(&cells));
        separate(text, cells != 0, cells_several(cells), conjunction);
    }
}

static void say_digits(Text *text, DigitSet digits, const char *conjunction) {
    while (digits) {
        say_digit(text, first_bit(digits));
        digits &= digits - 1;
        separate(text, digits != 0, several_bits(digits), conjunction);
    }
}

static void say_houses(Text *text, HouseSet houses) {
    static const char *const KINDS[3][2] = {
        {"row ", "rows "}, {"column ", "columns "}, {"box ", "boxes "}};
    for (int kind = 0; kind < 3; kind++, houses >>= 9) {
        unsigned numbers = houses & ALL_DIGITS;
        if (!numbers)
            continue;
        text_add(text, KINDS[kind][several_bits(numbers)]);
        say_digits(text, numbers, " and ");
        separate(text, houses >> 9, houses >> 18 && (houses >> 9 & ALL_DIGITS), " and ");
    }
}

static void say_count(Text *text, int count) {
    static const char *const WORDS[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    if (count >= 0 && count <= 9)
        text_add(text, WORDS[count]);
    else
        text_int(text, count);
}

/* Digits that have the same cells are named together: the 3 and 6 in r2c4, and the 7s in r9c5 and
 * r9c6. */
static void say_candidates(Text *text, CandidateList list) {
    CandidateSet set = list_to_set(list);
    DigitSet groups[DIGITS];
    int count = 0;
    for (DigitSet digits = list_digits(list); digits; digits &= ~groups[count++]) {
        groups[count] = 0;
        FOR_EACH_BIT (digit, digits)
            groups[count] |= set.of[digit] == set.of[first_bit(digits)] ? bit(digit) : 0;
    }
    for (int i = 0; i < count; i++) {
        CellSet cells = set.of[first_bit(groups[i])];
        bool plural = cells_several(cells) && !several_bits(groups[i]);
        say(text, plural ? "the %Ds in %C" : "the %D in %C", groups[i], cells);
        separate(text, i + 1 < count, i + 2 < count, list.count > count ? ", and " : " and ");
    }
}

static void say_true_node(Text *text, CandidateList node) {
    CellSet cells = list_cells(node);
    DigitSet digits = list_digits(node);
    if (cells_several(cells) && several_bits(digits)) {
        say(text, "one of %K is true", node);
        return;
    }
    say_cells(text, cells, " or ");
    say(text, " is %O", digits);
}

static void say_false_node(Text *text, CandidateList node) {
    CellSet cells = list_cells(node);
    DigitSet digits = list_digits(node);
    if (!cells_several(cells)) {
        say(text, "%C is not %O", cells, digits);
    } else if (several_bits(digits)) {
        say(text, "none of %K is true", node);
    } else if (node.count == 2) {
        say(text, "neither %c nor %x", cell_of(node.items[0]), node.items[1]);
    } else {
        say(text, "none of %C is %D", cells, digits);
    }
}

static void say_set(Text *text, SetId set) {
    if (set_is_cell(set))
        say_cell(text, set);
    else
        say(text, "the %ds of %h", set_digit(set), set_house(set));
}

static void say_about(Text *text, Candidate candidate, char directive) {
    if (directive == 'k') {
        say(text, "the %d in %c", digit_of(candidate), cell_of(candidate));
        return;
    }
    say_cell(text, cell_of(candidate));
    text_add(text, directive == 'x' ? " is " : " is not ");
    say_digit(text, digit_of(candidate));
}

static void say_directive(Text *text, char directive, const SayValue *value) {
    switch (directive) {
    case 's':
        text_add(text, value->string);
        break;
    case 'n':
        text_int(text, value->number);
        break;
    case 'w':
        say_count(text, value->number);
        break;
    case 'c':
        say_cell(text, value->number);
        break;
    case 'C':
        say_cells(text, value->cells, " and ");
        break;
    case 'd':
        say_digit(text, value->number);
        break;
    case 'D':
    case 'O':
        say_digits(text, (DigitSet)value->number, directive == 'D' ? " and " : " or ");
        break;
    case 'h':
        say_houses(text, bit(value->number));
        break;
    case 'H':
        say_houses(text, (HouseSet)value->number);
        break;
    case 'k':
    case 'x':
    case 'X':
        say_about(text, value->number, directive);
        break;
    case 'K':
        say_candidates(text, value->list);
        break;
    case 't':
        say_true_node(text, value->list);
        break;
    case 'f':
        say_false_node(text, value->list);
        break;
    case 'S':
        say_set(text, value->number);
        break;
    default:
        text_char(text, directive);
    }
}

static void capitalise(Text *text, size_t start) {
    if (start + 1 >= text->length)
        return;
    char *word = text->bytes + start;
    bool cell_name = word[0] == 'r' && word[1] >= '1' && word[1] <= '9';
    if (!cell_name && word[0] >= 'a' && word[0] <= 'z')
        word[0] = (char)(word[0] - 'a' + 'A');
}

void say_values(Text *text, const SayValue *values) {
    const char *format = values++->string;
    for (const char *mark; (mark = strchr(format, '%'));) {
        text_bytes(text, format, (size_t)(mark - format));
        size_t start = text->length;
        bool capital = mark[1] == '^';
        say_directive(text, mark[1 + capital], values++);
        if (capital)
            capitalise(text, start);
        format = mark + 2 + capital;
    }
    text_add(text, format);
}
