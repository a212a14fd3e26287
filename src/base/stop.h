/* How a caller ends a long search. The engine reads no clock: it asks this callback. */
#pragma once

#include <stdbool.h>

typedef struct {
    bool (*wanted)(void *context); /* may be NULL; asked about once a millisecond or oftener */
    void *context;
    bool stopped; /* stays set; whatever was computed after that is to be thrown away */
} Stop;

static inline bool stop_requested(Stop *stop) {
    if (!stop->stopped && stop->wanted && stop->wanted(stop->context))
        stop->stopped = true;
    return stop->stopped;
}
