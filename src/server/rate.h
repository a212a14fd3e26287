/*
 * Streams a batch's ratings in order. Every worker of the long lane rates puzzles, taking turns
 * with other long work, and none runs more than a window of lines ahead of the client.
 */
#pragma once

#include "server/client.h"

#define RATE_CONTENT_TYPE "application/x-ndjson"

/* Takes over the batch, a ticket for the long lane, and the body's share of memory. */
RateStream *rate_stream_new(const Client *client, const RateBatch *batch, size_t body_charge);

/* Gives the request's stream to libmicrohttpd, which closes it. */
Handled rate_stream_reply(Client *client);

void rate_stream_close(void *context); /* of a RateStream */
