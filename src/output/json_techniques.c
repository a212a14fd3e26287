#include "ladder/example.h"
#include "output/json_parts.h"
#include "wording/wording.h"

/* A request for /v1/hint: the position, with the technique asked for by name. */
static void write_example(Text *out, const Technique *technique) {
    Position position;
    if (!technique_example(technique, &position))
        return;
    text_add(out, ",\"example\":");
    json_position(out, &position);
    out->length--;
    say(out, ",\"techniques\":[\"%s\"]}", technique->id);
}

void json_techniques(Text *out) {
    text_add(out, "{\"techniques\":[");
    for (int i = 0; i < TECHNIQUE_COUNT; i++) {
        const Technique *technique = &TECHNIQUES[i];
        text_char(out, '{');
        json_technique_names(out, "id", technique);
        text_add(out, ",\"difficulty\":");
        text_tenths(out, technique->difficulty);
        text_add(out, ",\"description\":");
        json_string(out, technique->wording->description, strlen(technique->wording->description));
        write_example(out, technique);
        text_add(out, "},");
    }
    json_close_array(out);
    text_char(out, '}');
}
