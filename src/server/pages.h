/* Serves the files that are compiled in: the web helper and the API description. */
#pragma once

#include "server/assets.h"
#include "server/routes.h"

const Asset *page_at(const char *path); /* or NULL */
Handled page_answer(Client *client);
