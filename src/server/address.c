#include "server/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool is_v6(const Address *address) {
    return address->any.sa_family == AF_INET6;
}

bool address_parse(Address *address, const char *text) {
    char bare[INET6_ADDRSTRLEN];
    int end = 0;
    if (sscanf(text, "[%45[^]]]%n", bare, &end) == 1 && end && !text[end])
        text = bare;
    if (strcmp(text, "localhost") == 0)
        text = "127.0.0.1";
    memset(address, 0, sizeof *address);
    address->any.sa_family = strchr(text, ':') ? AF_INET6 : AF_INET;
    void *host = is_v6(address) ? (void *)&address->v6.sin6_addr : &address->v4.sin_addr;
    return inet_pton(address->any.sa_family, text, host) == 1;
}

void address_set_port(Address *address, int port) {
    *(is_v6(address) ? &address->v6.sin6_port : &address->v4.sin_port) = htons((uint16_t)port);
}

int address_port(const Address *address) {
    return ntohs(is_v6(address) ? address->v6.sin6_port : address->v4.sin_port);
}

socklen_t address_size(const Address *address) {
    return is_v6(address) ? sizeof address->v6 : sizeof address->v4;
}

void address_format(const Address *address, char text[ADDRESS_TEXT_SIZE]) {
    char name[INET6_ADDRSTRLEN];
    const void *host =
        is_v6(address) ? (const void *)&address->v6.sin6_addr : &address->v4.sin_addr;
    inet_ntop(address->any.sa_family, host, name, sizeof name);
    snprintf(text, ADDRESS_TEXT_SIZE, is_v6(address) ? "[%s]:%hu" : "%s:%hu", name,
             (unsigned short)address_port(address));
}

Address address_from_here(Address address) {
    if (is_v6(&address) && IN6_IS_ADDR_UNSPECIFIED(&address.v6.sin6_addr))
        address.v6.sin6_addr = in6addr_loopback;
    else if (!is_v6(&address) && address.v4.sin_addr.s_addr == htonl(INADDR_ANY))
        address.v4.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address;
}

int address_listen(Address *address) {
    int listener = socket(address->any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0)
        return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (is_v6(address))
        setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    socklen_t size = address_size(address);
    if (bind(listener, &address->any, size) == 0 && listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, &address->any, &size) == 0)
        return listener;
    int cause = errno;
    close(listener);
    errno = cause;
    return -1;
}
