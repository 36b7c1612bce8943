#include "match/replay.h"

#include "load/bundle.h"
#include "match/chunk.h"
#include "match/setup.h"
#include "sim/fields.h"

#include <string.h>

typedef struct {
    const char *origin;
    ReplayReport *report;
    Problems *problems;
    Text bundle;
    const GameData *data; /* for the next start or reload */
    Match *match;
    Match *replaced; /* by a cut to nothing; it is the result if nothing playable follows */
    Ticks replaced_difference;
} Playback;

bool replay_recognise(const void *bytes, size_t length)
{
    /* Enough to tell a replay that lost its line ends from a scenario. */
    const size_t start = strcspn(REPLAY_SIGNATURE, "\r");
    return length >= start && memcmp(bytes, REPLAY_SIGNATURE, start) == 0;
}

static int replay_reloads(const Playback *playback)
{
    const Timeline *timeline = playback->match ? match_timeline(playback->match) : NULL;
    return timeline ? timeline_reloads(timeline, timeline->entry_count) : 0;
}

static bool replay_take_data(Playback *playback, ByteReader *payload)
{
    const Text *old = &playback->bundle;
    const uint64_t head = bytes_take(payload, 4);
    const uint64_t tail = bytes_take(payload, 4);
    if (payload->overrun || head + tail > old->length ||
        head + tail + payload->left > MAX_BUNDLE_BYTES ||
        replay_reloads(playback) >= REPLAY_MAX_RELOADS)
        return false;
    Text bundle = { 0 };
    text_add_bytes(&bundle, text_string(old), (size_t)head);
    text_add_bytes(&bundle, payload->at, payload->left);
    text_add_bytes(&bundle, text_string(old) + old->length - tail, (size_t)tail);
    text_free(&playback->bundle);
    playback->bundle = bundle;

    /* Warnings about the data were for whoever edited it. */
    Problems found = { 0 };
    Sources sources = { 0 };
    const GameData *previous = playback->data;
    playback->data =
        bundle_read(playback->origin, text_string(&bundle), bundle.length, &sources, &found)
            ? game_data_derive(previous, &sources, &found)
            : NULL;
    sources_free(&sources);
    game_data_release(previous);
    if (!playback->data) {
        char line[PROBLEM_LINE_SIZE];
        problems_warning(playback->problems, IN_FILE(playback->origin), NULL,
                         "its rules do not load: %s", problem_format(problems_worst(&found), line));
    }
    return playback->data != NULL;
}

static bool replay_take_start(Playback *playback, const ByteReader *payload)
{
    /* A restart keeps the rules that are in force. */
    const GameData *data = playback->match ? match_data(playback->match) : playback->data;
    if (!data)
        return false;
    Text text = { 0 };
    Problems found = { 0 };
    Setup setup;
    text_add_bytes(&text, payload->at, payload->left);
    const bool read =
        setup_read(playback->origin, text_string(&text), &data->rules, &setup, &found);
    text_free(&text);
    if (!read)
        return false;
    if (!playback->match)
        playback->match = match_new(data, &setup);
    else
        match_restart(playback->match, &setup);
    return true;
}

static bool replay_take_reload(Playback *playback)
{
    Problems found = { 0 };
    return playback->match && match_reload(playback->match, playback->data, &found);
}

static bool replay_take_steps(Playback *playback, ByteReader *payload)
{
    Match *match = playback->match;
    if (!match || bytes_take(payload, 4) != (uint64_t)match_length(match))
        return false;
    Input inputs[MAX_SEATS] = { 0 };
    while (payload->left > 0) {
        const uint64_t changed = bytes_take(payload, 1);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            if (!(changed & (1U << seat)))
                continue;
            inputs[seat].held = (Buttons)bytes_take(payload, 2);
            inputs[seat].pressed = (Buttons)bytes_take(payload, 2);
            inputs[seat].aim = (int16_t)bytes_take(payload, 2);
        }
        const uint64_t hash = bytes_take(payload, 4);
        const Ticks tick = match_length(match);
        if (payload->overrun || tick >= REPLAY_MAX_TICKS)
            return false;
        match_step(match, inputs);
        if ((uint32_t)match_timeline(match)->steps[tick].hash != hash &&
            playback->report->first_difference == NONE)
            playback->report->first_difference = tick;
    }
    return !payload->overrun;
}

static bool replay_take_cut(Playback *playback, ByteReader *payload)
{
    ReplayReport *report = playback->report;
    Match *match = playback->match;
    const uint64_t length = bytes_take(payload, 4);
    const uint64_t entry_count = bytes_take(payload, 4);
    if (!match || payload->overrun || length > (uint64_t)match_length(match))
        return false;
    if (entry_count == 0) {
        match_free(playback->replaced);
        playback->replaced = match;
        playback->replaced_difference = report->first_difference;
        playback->match = NULL;
        report->first_difference = NONE;
        return length == 0;
    }
    match_seek(match, (Ticks)length);
    match_cut(match);
    if (report->first_difference >= (Ticks)length)
        report->first_difference = NONE;
    return entry_count == (uint64_t)match_timeline(match)->entry_count;
}

static bool replay_take_chunk(Playback *playback, int type, ByteReader *payload)
{
    if (playback->match && match_timeline(playback->match)->entry_count > REPLAY_MAX_ENTRIES)
        return false;
    switch (type) {
    case CHUNK_DATA:
        return replay_take_data(playback, payload);
    case CHUNK_START:
        return replay_take_start(playback, payload);
    case CHUNK_RELOAD:
        return replay_take_reload(playback);
    case CHUNK_TICK_RUN:
        return replay_take_steps(playback, payload);
    case CHUNK_CUT:
        return replay_take_cut(playback, payload);
    default:
        /* Lower-case types are kept for additions that a reader may skip. */
        return type >= 'a' && type <= 'z';
    }
}

static bool replay_take_header(Playback *playback, ByteReader *file)
{
    const Place place = IN_FILE(playback->origin);
    if (!replay_recognise(file->at, file->left))
        return problems_error(playback->problems, place, NULL, "this is not a Ringside replay");
    int type = 0;
    ByteReader payload = { 0 };
    if (file->left >= REPLAY_SIGNATURE_SIZE &&
        memcmp(file->at, REPLAY_SIGNATURE, REPLAY_SIGNATURE_SIZE) == 0) {
        file->at += REPLAY_SIGNATURE_SIZE;
        file->left -= REPLAY_SIGNATURE_SIZE;
        if (!chunk_next(file, &type, &payload))
            type = 0;
    }
    const uint32_t format = (uint32_t)bytes_take(&payload, 4);
    const uint32_t engine = (uint32_t)bytes_take(&payload, 4);
    if (type != CHUNK_HEADER || payload.overrun)
        return problems_error(playback->problems, place, NULL,
                              "the replay's header is cut short or damaged");
    if (format != REPLAY_FORMAT)
        return problems_error(playback->problems, place, NULL,
                              "the replay has format %u, and this program reads format %d", format,
                              REPLAY_FORMAT);
    if (engine > ENGINE_VERSION)
        return problems_error(playback->problems, place, NULL,
                              "the replay needs a newer Ringside: it was recorded by engine "
                              "version %u, and this is version %d",
                              engine, ENGINE_VERSION);
    return true;
}

static void replay_warn(const Playback *playback)
{
    const ReplayReport *report = playback->report;
    const Place place = IN_FILE(playback->origin);
    if (!report->complete)
        problems_warning(playback->problems, place, NULL,
                         "the replay is cut short or damaged; it plays up to tick %d",
                         match_length(playback->match) - 1);
    if (report->first_difference != NONE)
        problems_warning(playback->problems, place, NULL,
                         "tick %d is the first that differs from the recording",
                         report->first_difference);
}

static Match *replay_finish(Playback *playback)
{
    if (playback->replaced && (!playback->match || match_length(playback->match) == 0)) {
        match_free(playback->match);
        playback->match = playback->replaced;
        playback->report->first_difference = playback->replaced_difference;
    } else {
        match_free(playback->replaced);
    }
    game_data_release(playback->data);
    text_free(&playback->bundle);
    if (!playback->match || match_length(playback->match) == 0) {
        match_free(playback->match);
        problems_error(playback->problems, IN_FILE(playback->origin), NULL,
                       "the replay is cut short or damaged before its first tick");
        return NULL;
    }
    replay_warn(playback);
    match_seek(playback->match, 0);
    return playback->match;
}

Match *replay_read(const char *origin, const void *bytes, size_t length, ReplayReport *report,
                   Problems *problems)
{
    *report = (ReplayReport){ .first_difference = NONE };
    Playback playback = { .origin = origin, .report = report, .problems = problems };
    ByteReader file = { bytes, length, false };
    if (!replay_take_header(&playback, &file))
        return NULL;
    int type;
    ByteReader payload;
    while (!report->complete && chunk_next(&file, &type, &payload)) {
        if (type == CHUNK_END)
            report->complete = true;
        else if (!replay_take_chunk(&playback, type, &payload))
            break;
    }
    return replay_finish(&playback);
}

Match *replay_read_file(const char *path, ReplayReport *report, Problems *problems)
{
    Text bytes = { 0 };
    Match *match = NULL;
    if (file_read_bytes(path, REPLAY_MAX_BYTES, &bytes, problems))
        match = replay_read(path, text_string(&bytes), bytes.length, report, problems);
    text_free(&bytes);
    return match;
}
