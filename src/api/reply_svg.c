#include "api/reply.h"
#include "output/svg.h"

static const char *caption_of(const Diagnosis *diagnosis, Text *words) {
    if (!diagnosis->mistake_count)
        return diagnosis->board.open ? STUCK_WORDS : SOLVED_WORDS;
    for (int i = 0; i < diagnosis->mistake_count; i++) {
        text_add(words, i ? " " : "");
        text_add(words, remark_message(diagnosis, &diagnosis->mistakes[i]));
    }
    return text_string(words);
}

static void draw_hint(const Reply *reply, const Move *move) {
    const Diagnosis *diagnosis = reply->diagnosis;
    Text words = {0};
    Scene scene = {.position = &diagnosis->position,
                   .board = &diagnosis->board,
                   .move = move,
                   .mistakes = mistaken_cells(diagnosis),
                   .caption = move ? NULL : caption_of(diagnosis, &words)};
    svg_draw(reply->out, &scene);
    text_free(&words);
}

const Style STYLE_SVG = {.content_type = "image/svg+xml", .hint = draw_hint};
