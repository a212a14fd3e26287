/* The client behind --health-check, for containers that have no shell and no curl. */
#pragma once

#include "server/address.h"

/* Whether the daemon that listens on the address answers /healthz. If not, stderr says why. */
bool health_check(Address listening);
