#include "match/recorder.h"

#include "base/memory.h"
#include "match/chunk.h"
#include "match/setup.h"
#include "sim/fields.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum {
    FLUSH_TICKS = TICKS_PER_SECOND / 2,
    MAX_NAME_TRIES = 100,
};

struct Recorder {
    char *path;
    FILE *file; /* NULL until the first write */
    bool failed;
    int frames_waited;
    TimelineMark written;
    const GameData *data; /* the latest that was written, and its bundle */
    Text bundle;
    Text payload;
    Text pending;
};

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
    chunk_add(&recorder->pending, CHUNK_DATA, &recorder->payload);

    text_free(&recorder->bundle);
    recorder->bundle = bundle;
    game_data_release(recorder->data);
    recorder->data = game_data_retain(data);
}

static void recorder_add_entry(Recorder *recorder, const TimelineEntry *entry)
{
    if (entry->kind == ENTRY_RELOAD || recorder->written.entry_count == 0)
        recorder_add_data(recorder, entry->data);
    if (entry->kind == ENTRY_START)
        setup_write(&entry->setup, &recorder->payload);
    chunk_add(&recorder->pending, entry->kind == ENTRY_START ? CHUNK_START : CHUNK_RELOAD,
              &recorder->payload);
    recorder->written.entry_count++;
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
        const Ticks end = int_min(until, first + CHUNK_TICKS);
        bytes_put(&recorder->payload, (uint32_t)first, 4);
        for (Ticks tick = first; tick < end; tick++)
            recorder_add_step(&recorder->payload, &timeline->steps[tick],
                              tick > first ? &timeline->steps[tick - 1] : &nothing);
        chunk_add(&recorder->pending, CHUNK_TICK_RUN, &recorder->payload);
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
        chunk_add(&recorder->pending, CHUNK_HEADER, &recorder->payload);
    }
    if (unchanged.length < written->length || unchanged.entry_count < written->entry_count) {
        *written = unchanged;
        bytes_put(&recorder->payload, (uint32_t)written->length, 4);
        bytes_put(&recorder->payload, (uint32_t)written->entry_count, 4);
        chunk_add(&recorder->pending, CHUNK_CUT, &recorder->payload);
    }
    while (written->entry_count < timeline->entry_count) {
        const TimelineEntry *entry = &timeline->entries[written->entry_count];
        recorder_add_steps(recorder, timeline, entry->position);
        recorder_add_entry(recorder, entry);
    }
    recorder_add_steps(recorder, timeline, timeline->length);
}

static bool recorder_refuse(const char *path, int error, Problems *problems)
{
    return problems_error(problems, IN_FILE(path), NULL, "cannot write the replay: %s",
                          strerror(error));
}

/* The first write replaces the file in one move, and later ones add to it. */
static bool recorder_write(Recorder *recorder, Problems *problems)
{
    const Text *pending = &recorder->pending;
    if (recorder->file)
        return (fwrite(pending->bytes, 1, pending->length, recorder->file) == pending->length &&
                fflush(recorder->file) == 0) ||
               recorder_refuse(recorder->path, errno, problems);
    if (!file_replace(recorder->path, pending->bytes, pending->length, problems))
        return false;
    recorder->file = fopen(recorder->path, "abe");
    return recorder->file || recorder_refuse(recorder->path, errno, problems);
}

static bool recorder_flush(Recorder *recorder, Problems *problems)
{
    recorder->frames_waited = 0;
    recorder->failed = !recorder_write(recorder, problems);
    text_clear(&recorder->pending);
    return !recorder->failed;
}

static void recorder_release(Recorder *recorder)
{
    game_data_release(recorder->data);
    text_free(&recorder->bundle);
    text_free(&recorder->payload);
    text_free(&recorder->pending);
}

Recorder *recorder_open(const char *path, Problems *problems)
{
    /* A pipe would be closed after the first write, and opening it again would stall the match. */
    struct stat old;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) {
        problems_error(problems, IN_FILE(path), NULL, "cannot write the replay: not a plain file");
        return NULL;
    }
    if (!file_check_writable(path, problems))
        return NULL;
    Recorder *recorder = memory_new(1, sizeof(*recorder));
    recorder->path = memory_string(path);
    return recorder;
}

bool recorder_follow(Recorder *recorder, Match *match, Problems *problems)
{
    if (recorder->failed || match_length(match) == 0)
        return true;
    if (++recorder->frames_waited < FLUSH_TICKS &&
        match_length(match) - recorder->written.length < FLUSH_TICKS)
        return true;
    recorder_catch_up(recorder, match_timeline(match), match_take_unchanged(match));
    return recorder_flush(recorder, problems);
}

bool recorder_close(Recorder *recorder, Match *match, Problems *problems)
{
    if (!recorder)
        return true;
    const bool missed = recorder->failed;
    bool written = !missed;
    if (!recorder->failed && match && match_length(match) > 0)
        recorder_catch_up(recorder, match_timeline(match), match_take_unchanged(match));
    if (!recorder->failed && recorder->data) {
        chunk_add(&recorder->pending, CHUNK_END, &recorder->payload);
        written = recorder_flush(recorder, problems);
    }
    if (recorder->file && fclose(recorder->file) != 0 && !recorder->failed)
        written = recorder_refuse(recorder->path, errno, problems);
    /* The history is still in memory, and the disk may have room by now. */
    if (missed && match && match_length(match) > 0)
        written = recorder_save(match, recorder->path, problems);
    recorder_release(recorder);
    free(recorder->path);
    free(recorder);
    return written;
}

bool recorder_save(const Match *match, const char *path, Problems *problems)
{
    if (match_length(match) == 0)
        return problems_error(problems, IN_FILE(path), NULL, "there is nothing to save yet");
    Recorder recorder = { 0 };
    recorder_catch_up(&recorder, match_timeline(match), recorder.written);
    chunk_add(&recorder.pending, CHUNK_END, &recorder.payload);
    const bool saved =
        file_replace(path, recorder.pending.bytes, recorder.pending.length, problems);
    recorder_release(&recorder);
    return saved;
}

static bool recorder_new_path(char path[PATH_SIZE])
{
    const time_t now = time(NULL);
    struct tm local;
    char stamp[32];
    if (!localtime_r(&now, &local) || !strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local))
        return false;
    for (int try = 1; try <= MAX_NAME_TRIES; try++) {
        char name[sizeof stamp + 32];
        snprintf(name, sizeof name, "replays/%s-%d.replay", stamp, try);
        if (!file_state_path(path, name))
            return false;
        if (!file_exists(path))
            return true;
    }
    return false;
}

bool recorder_save_new(const Match *match, char path[PATH_SIZE], Problems *problems)
{
    if (!recorder_new_path(path))
        return problems_error(problems, NOWHERE, NULL,
                              "there is no folder to save the replay in: set HOME or "
                              "XDG_STATE_HOME");
    return file_make_parent(path, problems) && recorder_save(match, path, problems);
}
