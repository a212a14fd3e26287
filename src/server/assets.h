/* Files compiled into the binary. embed.cmake writes the table. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *path;
    const char *content_type;
    const char *etag; /* with its quotes */
    const unsigned char *bytes;
    size_t length;
} Asset;

extern const Asset ASSETS[]; /* the last row has no path */
