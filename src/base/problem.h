/* Errors and warnings as values, each with the place that caused it. Start from `= { 0 }`. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include "base/units.h"

#include <stdarg.h>

#define PRINTF_LIKE(format_index, first_index)                                                     \
    __attribute__((format(printf, format_index, first_index)))

enum {
    MAX_PROBLEMS = 48,
    PROBLEM_FILE_SIZE = 256,
    PROBLEM_KEY_SIZE = 128,
    PROBLEM_MESSAGE_SIZE = 384,
    PROBLEM_LINE_SIZE = 832,
};

/* Lines and columns count characters from 1. A NULL file or a 0 is left out of the message. */
typedef struct {
    const char *file;
    int line;
    int column;
} Place;

#define IN_FILE(path) ((Place){ (path), 0, 0 })
#define NOWHERE IN_FILE(NULL)

typedef enum {
    PROBLEM_ERROR,
    PROBLEM_WARNING
} Severity;

/* Its strings are safe to print on a terminal. */
typedef struct {
    Severity severity;
    char file[PROBLEM_FILE_SIZE];
    int line;
    int column;
    char key[PROBLEM_KEY_SIZE];
    char message[PROBLEM_MESSAGE_SIZE];
} Problem;

/* `errors` and `warnings` go on counting when `items` is full. A repeat is listed only once. */
typedef struct {
    Problem items[MAX_PROBLEMS];
    int count;
    int errors;
    int warnings;
    int unlisted;
} Problems;

/* `key` may be NULL. Returns false, for `return problems_error(...)`. */
bool problems_error(Problems *problems, Place place, const char *key, const char *format, ...)
    PRINTF_LIKE(4, 5);
void problems_warning(Problems *problems, Place place, const char *key, const char *format, ...)
    PRINTF_LIKE(4, 5);
void problems_add(Problems *problems, Severity severity, Place place, const char *key,
                  const char *format, va_list arguments) PRINTF_LIKE(5, 0);
void problems_clear(Problems *problems);

/* The first error, or else the first warning, or else NULL. */
const Problem *problems_worst(const Problems *problems);

/* Writes "file:line:column: error: key: message" and returns `line`. */
const char *problem_format(const Problem *problem, char line[PROBLEM_LINE_SIZE]);

#endif
