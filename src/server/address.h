/* An IPv4 or IPv6 address with a port. Names are never looked up. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

enum { ADDRESS_TEXT_SIZE = INET6_ADDRSTRLEN + 8 };

bool address_parse(Address *address, const char *text);
void address_set_port(Address *address, int port);
int address_port(const Address *address);
socklen_t address_size(const Address *address);
void address_format(const Address *address, char text[ADDRESS_TEXT_SIZE]); /* "[::1]:8080" */

/* Where this machine reaches a listener on the address: loopback in place of a wildcard. */
Address address_from_here(Address address);

/* A listening socket, or -1 with errno set. A port of 0 is replaced by the one picked. */
int address_listen(Address *address);
