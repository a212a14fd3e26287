#include "output/json_parts.h"
#include "wording/wording.h"

void json_techniques(Text *out) {
    text_add(out, "{\"techniques\":[");
    for (int i = 0; i < TECHNIQUE_COUNT; i++) {
        const Technique *technique = &TECHNIQUES[i];
        if (!technique->wording)
            continue;
        text_char(out, '{');
        json_technique_names(out, "id", technique);
        text_add(out, ",\"difficulty\":");
        text_tenths(out, technique->difficulty);
        text_add(out, ",\"description\":");
        json_string(out, technique->wording->description, strlen(technique->wording->description));
        text_add(out, "},");
    }
    json_close_array(out);
    text_char(out, '}');
}
