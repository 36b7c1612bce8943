/* What a command is, and what it is given. Each is `const Command command_NAME` in cmd_NAME.c. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "load/options.h"
#include "report/report.h"

enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1, /* a failed check or bad data */
    STATUS_USAGE = 2,
};

typedef enum {
    OPTION_FLAG,
    OPTION_NUMBER, /* a whole number from `min` to `max` */
    OPTION_CHOICE, /* one of `names` */
    OPTION_TEXT,
    OPTION_FIGHTER, /* this and the next two are text that a shell can complete */
    OPTION_FILE,
    OPTION_FOLDER,
} OptionType;

/* { "ticks", OPTION_NUMBER, "N", .min = 1, .max = 99, .fallback = 60, .help = "how long" } */
typedef struct {
    const char *name; /* without its dashes */
    OptionType type;
    const char *value; /* its value's name in --help; NULL for a flag or a choice */
    const char *help;
    int64_t min, max;
    int64_t fallback; /* an absent number, or the index of an absent choice */
    const char *const *names;
    bool repeats; /* otherwise giving it twice is bad usage */
} Option;

/* The `names` of a --format option. */
extern const char *const FORMATS_WITH_CSV[];
extern const char *const FORMATS_WITHOUT_CSV[];

typedef struct Args Args;

typedef struct {
    const char *name;
    const char *summary;  /* one line, in lower case */
    const char *details;  /* more for --help, or NULL */
    const char *operands; /* as in "[ID]" or "FILE...", or NULL */
    int min_operands, max_operands;
    const Option *options; /* ends with { 0 }; may be NULL */
    int (*run)(const Args *args);
} Command;

typedef struct {
    const Option *option;
    const char *text;
    int64_t number;
} GivenOption;

struct Args {
    const Command *command;
    DataOptions data; /* --rules, --data and --set */
    uint64_t seed;    /* 1 unless given */
    bool has_seed;
    const char **operands;
    int operand_count;
    GivenOption *given;
    int given_count;
};

/* By the option's name. Values were checked before the command ran. */
int args_count(const Args *args, const char *name); /* times given: use it for flags */
int64_t args_number(const Args *args, const char *name);
int args_choice(const Args *args, const char *name);
const char *args_text(const Args *args, const char *name); /* NULL if absent */
const char *args_text_at(const Args *args, const char *name, int index);

/* Prints the message and a pointer to --help, and returns STATUS_USAGE. */
int args_usage_error(const Args *args, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
