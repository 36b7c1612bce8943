/* Measures the memory of a tournament match against the CPU, during which a data file is saved
 * again and again, and of verifying its replay. It works in a new folder under the current one. */
#include "bench/measure.h"
#include "match/recorder.h"
#include "match/replay.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SAVES = 560,
    TICKS_BETWEEN = 10,
    TARGET_MB = 64
};

typedef struct {
    const char *what;
    const char *file;
    const char *before, *after; /* the text around a number that changes */
} Saving;

static const Saving SAVINGS[] = {
    { "timing", "timing.json", "{ \"commit_frames\": { \"jab\": ", " } }" },
    { "a fighter", "fighters/dragon.json", "{ \"hp\": ", " }" },
    { "art", "art/dragon.txt", "format 1\nclip dance\n|", "\n" },
};

static Problems problems;

static const GameData *save_and_load(const Saving *saving, int number, const GameData *previous)
{
    const DataOptions options = { .shipped = SOURCE_DIR "/data",
                                  .rules = "tournament",
                                  .folder = "." };
    Text text = { 0 };
    text_printf(&text, "%s%d%s", saving->before, number, saving->after);
    const bool saved = file_make_parent(saving->file, &problems) &&
                       file_replace(saving->file, text.bytes, text.length, &problems);
    text_free(&text);
    return saved ? game_data_reload(previous, &options, &problems) : NULL;
}

static bool play(const Saving *saving)
{
    const Setup setup = { .mode = MODE_TRAINING, .seed = 1, .seat_count = 2 };
    const GameData *data = save_and_load(saving, 30, NULL);
    Recorder *recorder = recorder_open("saves.replay", &problems);
    if (!data || !recorder)
        return false;
    Match *match = match_new(data, &setup);
    match_set_source(match, 1, source_cpu(CPU_DEFAULT_SPEC, setup.seed, 1));
    for (int save = 1; save <= SAVES; save++) {
        game_data_release(data);
        data = save_and_load(saving, 30 + save % 40, match_data(match));
        if (!data || !match_reload(match, data, &problems))
            return false;
        for (int tick = 0; tick < TICKS_BETWEEN; tick++) {
            match_step(match, NULL);
            recorder_follow(recorder, match, &problems);
        }
    }
    return recorder_close(recorder, match, &problems);
}

static bool verify(const Saving *saving)
{
    (void)saving;
    ReplayReport read;
    const Match *match = replay_read_file("saves.replay", &read, &problems);
    return match && read.complete && read.first_difference == NONE &&
           match_length(match) == SAVES * TICKS_BETWEEN;
}

/* In a process of its own, whose peak is then its alone. */
static bool measure(const char *verb, bool (*run)(const Saving *), const Saving *saving)
{
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        char line[PROBLEM_LINE_SIZE];
        struct rusage usage;
        if (!run(saving)) {
            puts(problems.count > 0 ? problem_format(problems_worst(&problems), line) : "failed");
            exit(EXIT_FAILURE);
        }
        getrusage(RUSAGE_SELF, &usage);
        snprintf(line, sizeof line, "%s %d saves of %s", verb, SAVES, saving->what);
        exit(!report(line, (double)usage.ru_maxrss * KIB / 1e6, TARGET_MB, "MB"));
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

int main(void)
{
    char folder[] = "reloads-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return EXIT_FAILURE;
    bool met = true;
    for (int i = 0; i < COUNT_OF(SAVINGS); i++) {
        met &= measure("playing", play, &SAVINGS[i]);
        met &= measure("verifying", verify, &SAVINGS[i]);
        remove(SAVINGS[i].file);
        remove("saves.replay");
    }
    remove("fighters");
    remove("art");
    return chdir("..") != 0 || remove(folder) != 0 || !met;
}
