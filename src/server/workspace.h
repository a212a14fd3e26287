/* What a thread needs to answer requests. It is made on first use and freed with the thread. */
#pragma once

#include "base/text.h"
#include "ladder/engine.h"

typedef struct {
    Engine *engine;
    Text scratch;
} Workspace;

/* The calling thread's, with `scratch` emptied. */
Workspace *workspace_of_thread(void);

/* What `scratch` holds, in a buffer that the caller owns. */
Text workspace_take_text(Workspace *workspace);
