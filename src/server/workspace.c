#include "server/workspace.h"

#include <pthread.h>
#include <stdlib.h>

enum { LARGEST_KEPT_SCRATCH = 512 * 1024 };

static pthread_key_t key;
static pthread_once_t key_made = PTHREAD_ONCE_INIT;

static void free_workspace(void *pointer) {
    Workspace *workspace = pointer;
    engine_free(workspace->engine);
    text_free(&workspace->scratch);
    free(workspace);
}

static void make_key(void) {
    if (pthread_key_create(&key, free_workspace) != 0)
        abort();
}

Workspace *workspace_of_thread(void) {
    pthread_once(&key_made, make_key);
    Workspace *workspace = pthread_getspecific(key);
    if (!workspace) {
        workspace = calloc(1, sizeof *workspace);
        if (!workspace)
            abort();
        workspace->engine = engine_new();
        if (!workspace->engine || pthread_setspecific(key, workspace) != 0)
            abort();
    }
    workspace->scratch.length = 0;
    return workspace;
}

Text workspace_take_text(Workspace *workspace) {
    Text text = workspace->scratch;
    if (text.capacity > LARGEST_KEPT_SCRATCH) {
        workspace->scratch = (Text){0};
        return text;
    }
    text.capacity = text.length + 1;
    text.bytes = malloc(text.capacity);
    if (!text.bytes)
        abort();
    memcpy(text.bytes, text_string(&workspace->scratch), text.capacity);
    workspace->scratch.length = 0;
    return text;
}
