/* What the fuzz targets share: calls into the API that abort unless the answer is well formed. */
#pragma once

#include "api/api.h"

#include <cjson/cJSON.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void require(bool condition, const char *what);

/* The JSON reply, which the caller deletes; NULL for a problem, another format or a long search. */
cJSON *fuzz_answer(const Call *call);

/* The same with `request` as the body. */
cJSON *fuzz_answer_json(Operation operation, const cJSON *request);

/* A hint from the singles alone: reads the body as any request does, but searches little. */
cJSON *fuzz_read(const char *body, size_t length);

/* Splits the body as /v1/rate does, and rates the first few lines. */
void fuzz_rate(const Call *call);

static inline cJSON *member(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static inline bool member_is(const cJSON *object, const char *name, const char *value) {
    const char *string = cJSON_GetStringValue(member(object, name));
    return string && strcmp(string, value) == 0;
}
