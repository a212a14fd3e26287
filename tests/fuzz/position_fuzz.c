/* The input is the text of a position. The positions in the reply must read back the same. */
#include "harness.h"

static void require_round_trip(const cJSON *position) {
    cJSON *again = fuzz_read(position);
    if (again)
        require(cJSON_Compare(position, member(again, "position"), true), "a position reads back");
    cJSON_Delete(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Parameter SINGLES = {"techniques", 10, "singles", 7};
    cJSON *reply = fuzz_answer(&(Call){OPERATION_HINT, (const char *)data, size, &SINGLES, 1});
    /* A mistake may leave a cell with no mark, which would read back as "not noted". */
    if (reply && !member_is(reply, "status", "mistake"))
        require_round_trip(member(reply, "position"));
    if (member(reply, "next"))
        require_round_trip(member(reply, "next"));
    cJSON_Delete(reply);
    return 0;
}
