/* Addresses and join codes as people type them. Nothing here looks up a name or sends a packet. */
#ifndef NET_ADDRESS_H
#define NET_ADDRESS_H

#include "base/problem.h"

enum {
    DEFAULT_PORT = 7464,
    MAX_PORT = 65535,
    HOST_NAME_SIZE = 254,
    ADDRESS_TEXT_SIZE = HOST_NAME_SIZE + 8,
};

typedef struct {
    char host[HOST_NAME_SIZE]; /* a name, or an IPv4 address */
    int port;
} Address;

/* Reads HOST[:PORT]. The port stays as it was unless the text has one. */
bool address_parse(const char *string, Address *address, Problems *problems);

/* Writes HOST:PORT and returns `string`. */
const char *address_format(const Address *address, char string[ADDRESS_TEXT_SIZE]);

bool address_check_code(const char *code, Problems *problems);

#endif
