#include "match/recorder.h"

#include "base/memory.h"
#include "match/chunk.h"
#include "match/replay.h"
#include "match/setup.h"
#include "sim/fields.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    FLUSH_TICKS = TICKS_PER_SECOND / 2,
    MAX_NAME_TRIES = 100,
};

struct Recorder {
    char *path;
    FILE *file;  /* NULL until the first write */
    int lock;    /* a descriptor that holds the file at `path` against others, or NONE */
    bool failed; /* nothing more is written until the end */
    bool taken;  /* by another recorder */
    size_t size; /* of the file, without what is pending */
    char limit[ID_SIZE + NAME_SIZE]; /* the one that was reached, or empty */
    int frames_waited;
    TimelineMark written;
    const GameData *data; /* the latest that was written, and its bundle */
    Text bundle;
    Text payload;
    Text pending;
};

static void recorder_stop(Recorder *recorder, int limit, const char *unit)
{
    if (!recorder->limit[0])
        snprintf(recorder->limit, sizeof recorder->limit, "%d %s", limit, unit);
}

/* Adds the payload to `pending`, unless a limit is reached. There is always room for the end. */
static bool recorder_add_chunk(Recorder *recorder, ChunkType type)
{
    const size_t framing = 2 * (CHUNK_HEAD_SIZE + CHUNK_SUM_SIZE);
    if (recorder->size + recorder->pending.length + recorder->payload.length + framing >
        REPLAY_MAX_BYTES)
        recorder_stop(recorder, REPLAY_MAX_BYTES / MIB, "MiB");
    if (!recorder->limit[0])
        chunk_add(&recorder->pending, type, &recorder->payload);
    text_clear(&recorder->payload);
    return !recorder->limit[0];
}

/* An edit changes little of a bundle, so only what lies between the shared ends is written. */
static void recorder_add_data(Recorder *recorder, const GameData *data)
{
    if (data == recorder->data)
        return;
    const Text *old = &recorder->bundle;
    Text bundle = { 0 };
    game_data_pack(data, &bundle);
    const size_t shorter = old->length < bundle.length ? old->length : bundle.length;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && old->bytes[head] == bundle.bytes[head])
        head++;
    while (head + tail < shorter &&
           old->bytes[old->length - 1 - tail] == bundle.bytes[bundle.length - 1 - tail])
        tail++;

    bytes_put(&recorder->payload, head, 4);
    bytes_put(&recorder->payload, tail, 4);
    text_add_bytes(&recorder->payload, bundle.bytes + head, bundle.length - head - tail);
    recorder_add_chunk(recorder, CHUNK_DATA);

    text_free(&recorder->bundle);
    recorder->bundle = bundle;
    game_data_release(recorder->data);
    recorder->data = game_data_retain(data);
}

static void recorder_add_entry(Recorder *recorder, const Timeline *timeline)
{
    const int count = recorder->written.entry_count + 1;
    const TimelineEntry *entry = &timeline->entries[count - 1];
    if (count > REPLAY_MAX_ENTRIES)
        recorder_stop(recorder, REPLAY_MAX_ENTRIES, "starts and reloads");
    if (entry->kind == ENTRY_RELOAD && timeline_reloads(timeline, count) > REPLAY_MAX_RELOADS)
        recorder_stop(recorder, REPLAY_MAX_RELOADS, "reloads");
    if (entry->kind == ENTRY_RELOAD || recorder->written.entry_count == 0)
        recorder_add_data(recorder, entry->data);
    if (entry->kind == ENTRY_START)
        setup_write(&entry->setup, &recorder->payload);
    if (recorder_add_chunk(recorder, entry->kind == ENTRY_START ? CHUNK_START : CHUNK_RELOAD))
        recorder->written.entry_count = count;
}

static void recorder_add_step(Text *payload, const TimelineStep *step, const TimelineStep *before)
{
    unsigned changed = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (memcmp(&step->inputs[seat], &before->inputs[seat], sizeof(Input)) != 0)
            changed |= 1U << seat;
    }
    bytes_put(payload, changed, 1);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!(changed & (1U << seat)))
            continue;
        bytes_put(payload, step->inputs[seat].held, 2);
        bytes_put(payload, step->inputs[seat].pressed, 2);
        bytes_put(payload, (uint16_t)step->inputs[seat].aim, 2);
    }
    bytes_put(payload, step->hash, 4);
}

static void recorder_add_steps(Recorder *recorder, const Timeline *timeline, Ticks until)
{
    static const TimelineStep nothing;
    while (recorder->written.length < until) {
        const Ticks first = recorder->written.length;
        const Ticks end = int_min(int_min(until, first + CHUNK_TICKS), REPLAY_MAX_TICKS);
        if (first == REPLAY_MAX_TICKS)
            recorder_stop(recorder, REPLAY_MAX_HOURS, "hours");
        bytes_put(&recorder->payload, (uint32_t)first, 4);
        for (Ticks tick = first; tick < end; tick++)
            recorder_add_step(&recorder->payload, &timeline->steps[tick],
                              tick > first ? &timeline->steps[tick - 1] : &nothing);
        if (!recorder_add_chunk(recorder, CHUNK_TICK_RUN))
            return;
        recorder->written.length = end;
    }
}

/* Adds to `pending` what brings the file up to the timeline. */
static void recorder_catch_up(Recorder *recorder, const Timeline *timeline, TimelineMark unchanged)
{
    TimelineMark *written = &recorder->written;
    if (!recorder->data) {
        text_add(&recorder->pending, REPLAY_SIGNATURE);
        bytes_put(&recorder->payload, REPLAY_FORMAT, 4);
        bytes_put(&recorder->payload, ENGINE_VERSION, 4);
        recorder_add_chunk(recorder, CHUNK_HEADER);
    }
    if (unchanged.length < written->length || unchanged.entry_count < written->entry_count) {
        bytes_put(&recorder->payload, (uint32_t)unchanged.length, 4);
        bytes_put(&recorder->payload, (uint32_t)unchanged.entry_count, 4);
        if (recorder_add_chunk(recorder, CHUNK_CUT))
            *written = unchanged;
    }
    while (written->entry_count < timeline->entry_count && !recorder->limit[0]) {
        recorder_add_steps(recorder, timeline, timeline->entries[written->entry_count].position);
        recorder_add_entry(recorder, timeline);
    }
    recorder_add_steps(recorder, timeline, timeline->length);
}

static bool recorder_refuse(const char *path, int error, Problems *problems)
{
    return problems_error(problems, IN_FILE(path), NULL, "cannot write the replay: %s",
                          strerror(error));
}

static void recorder_end(Recorder *recorder, Problems *problems)
{
    chunk_add(&recorder->pending, CHUNK_END, &recorder->payload);
    if (recorder->limit[0])
        problems_warning(problems, IN_FILE(recorder->path), NULL,
                         "a replay holds at most %s, so this one ends at tick %d", recorder->limit,
                         recorder->written.length - 1);
}

static void recorder_unlock(Recorder *recorder)
{
    if (recorder->lock != NONE)
        close(recorder->lock);
    recorder->lock = NONE;
}

/* Locks the plain file that is at the path, if any. False only if another recorder has it. */
static bool recorder_lock(Recorder *recorder, int create, Problems *problems)
{
    struct stat named;
    struct stat held;
    recorder_unlock(recorder);
    if (stat(recorder->path, &named) == 0 && !S_ISREG(named.st_mode))
        return true;
    recorder->lock = open(recorder->path, O_WRONLY | O_CLOEXEC | create, 0666);
    if (recorder->lock == NONE)
        return true;
    /* The other may also have put a new file there since this one was opened. */
    recorder->taken = (flock(recorder->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
                      (fstat(recorder->lock, &held) == 0 && stat(recorder->path, &named) == 0 &&
                       held.st_ino != named.st_ino);
    return !recorder->taken || problems_error(problems, IN_FILE(recorder->path), NULL,
                                              "another Ringside is recording to this file");
}

/* With no file there yet, an empty one stands in to hold the lock. */
static bool recorder_replace(Recorder *recorder, Problems *problems)
{
    const bool is_new = !file_exists(recorder->path) && !file_writing_is_forbidden();
    if (!recorder_lock(recorder, is_new ? O_CREAT : 0, problems))
        return false;
    if (file_replace(recorder->path, recorder->pending.bytes, recorder->pending.length, problems))
        return true;
    if (is_new)
        unlink(recorder->path);
    return false;
}

/* The first write replaces the file in one move, and later ones add to it. */
static bool recorder_write(Recorder *recorder, Problems *problems)
{
    const Text *pending = &recorder->pending;
    if (recorder->file)
        return (fwrite(pending->bytes, 1, pending->length, recorder->file) == pending->length &&
                fflush(recorder->file) == 0) ||
               recorder_refuse(recorder->path, errno, problems);
    if (!recorder_replace(recorder, problems) || !recorder_lock(recorder, 0, problems))
        return false;
    recorder->file = fopen(recorder->path, "abe");
    return recorder->file || recorder_refuse(recorder->path, errno, problems);
}

static bool recorder_flush(Recorder *recorder, Problems *problems)
{
    recorder->frames_waited = 0;
    recorder->failed = !recorder_write(recorder, problems) || recorder->limit[0];
    recorder->size += recorder->pending.length;
    text_clear(&recorder->pending);
    return !recorder->failed;
}

static Recorder *recorder_new(const char *path)
{
    Recorder *recorder = memory_new(1, sizeof(*recorder));
    recorder->path = memory_string(path);
    recorder->lock = NONE;
    return recorder;
}

static void recorder_free(Recorder *recorder)
{
    recorder_unlock(recorder);
    game_data_release(recorder->data);
    text_free(&recorder->bundle);
    text_free(&recorder->payload);
    text_free(&recorder->pending);
    free(recorder->path);
    free(recorder);
}

Recorder *recorder_open(const char *path, Problems *problems)
{
    /* A pipe would be closed after the first write, and opening it again would stall the match. */
    struct stat old;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) {
        problems_error(problems, IN_FILE(path), NULL, "cannot write the replay: not a plain file");
        return NULL;
    }
    Recorder *recorder = recorder_new(path);
    if (file_check_writable(path, problems) && recorder_lock(recorder, 0, problems))
        return recorder;
    recorder_free(recorder);
    return NULL;
}

bool recorder_follow(Recorder *recorder, Match *match, Problems *problems)
{
    if (recorder->failed || match_length(match) == 0)
        return true;
    if (++recorder->frames_waited < FLUSH_TICKS &&
        match_length(match) - recorder->written.length < FLUSH_TICKS)
        return true;
    recorder_catch_up(recorder, match_timeline(match), match_take_unchanged(match));
    if (recorder->limit[0])
        recorder_end(recorder, problems);
    return recorder_flush(recorder, problems);
}

/* The history is still in memory. The disk may have room by now, and a file without the rewinds
 * may be within the limits. Another recorder's file is left alone, even if it has finished. */
static bool recorder_save_again(Recorder *recorder, const Match *match, Problems *problems)
{
    char path[PATH_SIZE];
    recorder_unlock(recorder);
    if (!recorder->taken)
        return recorder_save(match, recorder->path, problems);
    if (!recorder_save_new(match, path, problems))
        return false;
    problems_warning(problems, IN_FILE(recorder->path), NULL,
                     "another Ringside recorded to this file, so the replay is in %s", path);
    return true;
}

bool recorder_close(Recorder *recorder, Match *match, Problems *problems)
{
    if (!recorder)
        return true;
    const bool played = match && match_length(match) > 0;
    if (!recorder->failed && played)
        recorder_catch_up(recorder, match_timeline(match), match_take_unchanged(match));
    const bool missed = recorder->failed || recorder->limit[0];
    if (!missed && recorder->data) {
        recorder_end(recorder, problems);
        recorder_flush(recorder, problems);
    }
    bool written = !recorder->failed;
    if (recorder->file && fclose(recorder->file) != 0 && written)
        written = recorder_refuse(recorder->path, errno, problems);
    if ((missed || recorder->taken) && played)
        written = recorder_save_again(recorder, match, problems);
    recorder_free(recorder);
    return written;
}

bool recorder_save(const Match *match, const char *path, Problems *problems)
{
    if (match_length(match) == 0)
        return problems_error(problems, IN_FILE(path), NULL, "there is nothing to save yet");
    Recorder *recorder = recorder_new(path);
    recorder_catch_up(recorder, match_timeline(match), recorder->written);
    recorder_end(recorder, problems);
    const bool saved = recorder_replace(recorder, problems);
    recorder_free(recorder);
    return saved;
}

/* Creating the file is what reserves its name against another instance. */
static bool recorder_reserve(char path[PATH_SIZE], Problems *problems)
{
    const time_t now = time(NULL);
    struct tm local;
    char stamp[32] = "";
    if (localtime_r(&now, &local))
        strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    int error = EEXIST;
    for (int try = 1; try <= MAX_NAME_TRIES && error == EEXIST; try++) {
        char name[sizeof stamp + 32];
        snprintf(name, sizeof name, "replays/%s-%d.replay", stamp, try);
        if (!file_state_path(path, name))
            return problems_error(problems, NOWHERE, NULL,
                                  "there is no folder to save the replay in: set HOME or "
                                  "XDG_STATE_HOME");
        if (!file_make_private_parent(path, problems))
            return false;
        const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0)
            return close(file) == 0 || recorder_refuse(path, errno, problems);
        error = errno;
    }
    return recorder_refuse(path, error, problems);
}

bool recorder_save_new(const Match *match, char path[PATH_SIZE], Problems *problems)
{
    if (!recorder_reserve(path, problems))
        return false;
    if (recorder_save(match, path, problems))
        return true;
    unlink(path);
    return false;
}
