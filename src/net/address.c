#include "net/address.h"

#include "base/memory.h"
#include "base/number.h"
#include "net/wire.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define BLANKS " \t\r\n"

static bool address_is_made_of(const char *string, const char *characters)
{
    return string[strspn(string, characters)] == '\0';
}

static bool address_is_host(const char *host)
{
    struct in_addr numbers;
    if (address_is_made_of(host, DIGITS "."))
        return inet_pton(AF_INET, host, &numbers) == 1;
    return address_is_made_of(host, LETTERS DIGITS ".-_") && !strchr(".-", host[0]) &&
           !strstr(host, "..");
}

static bool address_parse_trimmed(const char *string, Address *address, Problems *problems)
{
    const char *colon = strchr(string, ':');
    if (string[0] == '[' || (colon && strchr(colon + 1, ':') && !strchr(string, '/')))
        return problems_error(problems, NOWHERE, NULL,
                              "\"%.60s\" is an IPv6 address, and netplay is IPv4 only. Give an "
                              "IPv4 address or a name.",
                              string);
    const size_t length = strcspn(string, ":");
    snprintf(address->host, sizeof address->host, "%.*s", (int)length, string);
    if (length >= sizeof address->host || !address_is_host(address->host) || strchr(string, '/'))
        return problems_error(problems, NOWHERE, NULL,
                              "\"%.60s\" is not an address. Give a name or an IPv4 address, as in "
                              "192.168.1.20 or 192.168.1.20:%d.",
                              string, DEFAULT_PORT);
    uint64_t port = (uint64_t)address->port;
    if (colon && (!number_parse_unsigned(colon + 1, &port) || port < 1 || port > MAX_PORT))
        return problems_error(problems, NOWHERE, NULL,
                              "\"%.20s\" is not a port. Give a number from 1 to %d.", colon + 1,
                              MAX_PORT);
    address->port = (int)port;
    return true;
}

bool address_parse(const char *string, Address *address, Problems *problems)
{
    char *trimmed = memory_string(string + strspn(string, BLANKS));
    for (size_t end = strlen(trimmed); end > 0 && strchr(BLANKS, trimmed[end - 1]); end--)
        trimmed[end - 1] = '\0';
    const bool parsed = address_parse_trimmed(trimmed, address, problems);
    free(trimmed);
    return parsed;
}

const char *address_format(const Address *address, char string[ADDRESS_TEXT_SIZE])
{
    snprintf(string, ADDRESS_TEXT_SIZE, "%s:%u", address->host, (uint16_t)address->port);
    return string;
}

bool address_check_code(const char *code, Problems *problems)
{
    return (code[0] && strlen(code) < WIRE_CODE_SIZE &&
            address_is_made_of(code, LETTERS DIGITS ".-_")) ||
           problems_error(problems, NOWHERE, NULL,
                          "A join code is 1 to %d letters, digits, dots, dashes or underscores.",
                          WIRE_CODE_SIZE - 1);
}
