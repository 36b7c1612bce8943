/* Which data to load: the shipped folder, then --rules, --data and --set over it. */
#ifndef LOAD_OPTIONS_H
#define LOAD_OPTIONS_H

#include "base/file.h"

#define COPY_FILE "copy.json"  /* marks a --data folder as whole, and so as under the rules */
#define ABOUT_FILE "about.txt" /* describes the rule set that it is in */
#define DOJO_FOLDER "dojo"     /* holds scenarios, which are no part of the rules */

enum {
    COPY_FORMAT = 1,
    MAX_SETS = 256,
    MAX_RULE_SETS = 32,
};

/* Borrows its strings. All zero means the shipped data alone. */
typedef struct {
    const char *shipped; /* NULL for the program's own */
    const char *rules;   /* a folder's name under rules/, or NULL or "default" for none */
    const char *folder;
    const char *sets[MAX_SETS]; /* PATH=VALUE */
    int set_count;
} DataOptions;

/* `shipped`, or $RINGSIDE_DATA, or the checkout's data/ for a program in the build tree, or the
 * installed copy. */
void data_options_shipped(const DataOptions *options, char folder[PATH_SIZE]);

/* argv[0], by which the program finds its own place on a system with no /proc. */
void data_options_name_program(const char *name);

/* The names that --rules takes, "default" first. Returns how many. */
int data_options_rule_sets(const DataOptions *options, char names[MAX_RULE_SETS][ID_SIZE]);

/* The folder of the --rules layer: under --data if it has one of that name, or else shipped.
 * False if there is none. */
bool data_options_rules_folder(const DataOptions *options, char folder[PATH_SIZE]);

/* What the rule set is, in plain words: the first line of its about.txt. */
void data_options_about_rules(const DataOptions *options, char *about, size_t size);

/* Whether `rules` names a layer. */
bool data_options_has_rules(const DataOptions *options);

#endif
