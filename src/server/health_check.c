#include "server/health_check.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

static const char REQUEST[] = "GET /healthz HTTP/1.1\r\n"
                              "Host: localhost\r\nConnection: close\r\n\r\n";
static const char HEALTHY[] = "HTTP/1.1 200 ";

/* What went wrong, or NULL. */
static const char *probe(int peer, const Address *address) {
    const struct timeval patience = {.tv_sec = 2};
    setsockopt(peer, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(peer, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    char reply[1024] = "";
    if (connect(peer, &address->any, address_size(address)) < 0 ||
        send(peer, REQUEST, sizeof REQUEST - 1, MSG_NOSIGNAL) < 0 ||
        recv(peer, reply, sizeof reply, MSG_WAITALL) < 0)
        return errno == EAGAIN || errno == EINPROGRESS ? "no answer in 2 s" : strerror(errno);
    return memcmp(reply, HEALTHY, sizeof HEALTHY - 1) == 0 ? NULL : "the answer was not 200";
}

bool health_check(Address listening) {
    Address address = address_from_here(listening);
    int peer = socket(address.any.sa_family, SOCK_STREAM, 0);
    const char *fault = peer < 0 ? strerror(errno) : probe(peer, &address);
    if (peer >= 0)
        close(peer);
    if (fault) {
        char name[ADDRESS_TEXT_SIZE];
        address_format(&address, name);
        fprintf(stderr, "sudoku-hintd: http://%s/healthz: %s\n", name, fault);
    }
    return !fault;
}
