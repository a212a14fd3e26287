/*
 * Memory for cJSON. A position's pencil marks are hundreds of tiny blocks, and taking them from
 * malloc is a tenth of a hint's time. They come from a slab of the thread's own instead, so a tree
 * must be deleted by the thread that parsed it.
 */
#pragma once

/* cJSON's hooks are global: call this before any thread starts. */
void json_memory_install(void);
