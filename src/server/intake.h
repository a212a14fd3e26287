/* libmicrohttpd's callbacks: they take in a request, within the limits, and route it. */
#pragma once

#include "server/server.h"

/* Past --max-connections, this many more are accepted just to be told so. */
enum { SPARE_CONNECTIONS = 256 };

/* Starts the network threads on a listening socket. NULL on failure. */
struct MHD_Daemon *intake_start(Server *server, int listener);
