/* A request, read from a JSON body, a raw body and the query, and checked field by field. */
#pragma once

#include <cjson/cJSON.h>

#include "api/api.h"

typedef enum { FORMAT_JSON, FORMAT_TEXT, FORMAT_SVG } Format;
typedef enum { DETAIL_FULL, DETAIL_SUMMARY } Detail;

typedef struct {
    Operation operation;
    Position position;
    Ladder ladder;
    int limit;
    Detail detail;
    Format format;
    int move;          /* which entry of a list or a path to draw, from 1; or 0 */
    const cJSON *hint; /* for verify; it lies within `fields` */
    cJSON *fields;
} Request;

/* Whatever the result, the caller owes a call to request_free. */
bool request_read(Request *request, const Call *call, Problem *problem);
void request_free(Request *request);

/* For /v1/rate, whose query may hold only `techniques` and `exclude`. */
bool request_read_ladder(const Call *call, Ladder *ladder, Problem *problem);
