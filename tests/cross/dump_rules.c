/* Writes a data folder's rules as little-endian words, for targets that have no cJSON. */
#include "load/game_data.h"
#include "load/rules_tables.h"

#include <stdio.h>
#include <stdlib.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): it is a RulesVisit */
static void write_words(int32_t *words, size_t count, void *context)
{
    (void)context;
    for (size_t i = 0; i < count; i++) {
        for (int shift = 0; shift < 32; shift += 8)
            putchar((int)((uint32_t)words[i] >> shift & 0xff));
    }
}

int main(int argc, char **argv)
{
    if (argc != 3 && argc != 4)
        return EXIT_FAILURE;
    static Problems problems;
    const GameData *data = game_data_load(
        &(DataOptions){ .shipped = argv[1], .rules = argv[2], .folder = argv[3] }, &problems);
    if (!data) {
        char line[PROBLEM_LINE_SIZE];
        fprintf(stderr, "%s\n", problem_format(problems_worst(&problems), line));
        return EXIT_FAILURE;
    }
    rules_visit(&data->rules, write_words, NULL);
    game_data_release(data);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
