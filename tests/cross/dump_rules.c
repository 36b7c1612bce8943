/* Writes a data folder's rules as little-endian words, for targets that have no cJSON. */
#include "load/game_data.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    static Problems problems;
    const GameData *data =
        game_data_load(&(DataOptions){ .shipped = argv[1], .rules = argv[2] }, &problems);
    if (!data) {
        char line[PROBLEM_LINE_SIZE];
        fprintf(stderr, "%s\n", problem_format(problems_worst(&problems), line));
        return EXIT_FAILURE;
    }
    for (size_t at = 0; at < offsetof(Rules, names); at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, (const char *)&data->rules + at, sizeof word);
        for (int shift = 0; shift < 32; shift += 8)
            putchar((int)(word >> shift & 0xff));
    }
    game_data_release(data);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
