/* Starts the daemon, runs its watchdog, and shuts it down in order. */
#pragma once

#include "server/config.h"

/* Serves until SIGTERM or SIGINT. False if it could not start; stderr says why. */
bool serve_until_signalled(Config *config);
