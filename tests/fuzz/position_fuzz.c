/* The input is the text of a position. Whatever is read must read back the same from the reply. */
#include "harness.h"

static void require_round_trip(const cJSON *position) {
    char *body = cJSON_PrintUnformatted(position);
    cJSON *again = fuzz_read(body, strlen(body));
    if (again)
        require(cJSON_Compare(position, member(again, "position"), true), "a position reads back");
    cJSON_Delete(again);
    cJSON_free(body);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    cJSON *reply = fuzz_read((const char *)data, size);
    if (reply)
        require_round_trip(member(reply, "position"));
    cJSON_Delete(reply);
    return 0;
}
