/* timing.json, which also times every punch. */
#include "base/names.h"
#include "base/number.h"
#include "load/fighter_parts.h"
#include "json/tree.h"

enum {
    SHORTEST_SCALED_COMMIT = 4
};

typedef struct {
    Timing timing;
    Fixed startup_ratio;
    bool scale_by_punch_speed;
} TimingDraft;

static const char *const BUFFER_NAMES[] = { "whole_window", "after_hit_frame", "off", NULL };
static const char *const PER_PUNCH_KEYS[] = { "commit_frames", "startup_frames", "hit_frames" };

/* Only checks the values: each punch looks up its own. */
static bool timing_file_read_map(FieldReader *reader, const Field *field, const Json *map,
                                 void *base)
{
    if (!json_expect(map, JSON_OBJECT, reader->problems))
        return false;
    bool ok = true;
    JSON_EACH (member, map)
        ok &= member->type == JSON_NULL || field_read(reader, field->item, member, base);
    return ok;
}

static const Field COMMIT = {
    NULL, FIELD_TICKS, NOT_STORED, 1, MAX_ACTION_TICKS, .help = "how long the punch locks its owner"
};
static const Field STARTUP = {
    NULL, FIELD_TICKS,          NOT_STORED,
    0,    MAX_ACTION_TICKS - 1, .help = "the frame on which the punch lands"
};
static const Field REACTION = {
    NULL, FIELD_TICKS,      NOT_STORED,
    1,    MAX_ACTION_TICKS, .help = "length of the reaction to this punch"
};
static const Field REACTIONS = { NULL, FIELD_MAP, .item = &REACTION, .read = timing_file_read_map };

#define AT_TIMING(member) AT(TimingDraft, timing.member)

const Field TIMING_FILE_FIELDS[] = {
    { "commit_frames", FIELD_MAP, .fallback = REQUIRED, .item = &COMMIT,
      .read = timing_file_read_map, .help = "how long each punch locks its owner" },
    { "startup_ratio", FIELD_FIXED, AT(TimingDraft, startup_ratio), 0, FIXED_ONE, REQUIRED,
      .help = "a punch lands on this share of its commit, rounded down" },
    { "startup_frames", FIELD_MAP, .item = &STARTUP, .read = timing_file_read_map,
      .help = "a punch's hit frame, in place of the ratio" },
    { "hit_frames", FIELD_TICKS, NOT_STORED, 1, MAX_ACTION_TICKS, REQUIRED, .otherwise = &REACTIONS,
      .help = "length of the reaction to a clean punch: one number, or one for each punch" },
    { "ko_frames", FIELD_TICKS, AT_TIMING(ko_frames), 1, MAX_ACTION_TICKS, REQUIRED,
      .help = "length of the topple after a KO" },
    { "stun_frames", FIELD_TICKS, AT_TIMING(stun_frames), 1, MAX_ACTION_TICKS, REQUIRED,
      .help = "length of the stun from a broken guard or a completed combo" },
    { "block_frames", FIELD_TICKS, AT_TIMING(block_frames), 0, MAX_ACTION_TICKS, 0,
      .help = "how long a blocked hit holds the blocker" },
    { "hitstop_frames", FIELD_TICKS, AT_TIMING(hitstop_frames), 0, 60, 0,
      .help = "how long a contact freezes its victim and, unless it is from afar, its attacker" },
    { "buffer", FIELD_CHOICE, AT_TIMING(buffer), .names = BUFFER_NAMES,
      .help = "which presses during a punch are kept for its end" },
    { "wake_buffer_frames", FIELD_TICKS, AT_TIMING(wake_buffer_frames), 0, MAX_ACTION_TICKS, 6,
      .help = "a press this near the end of a reaction or stun is kept" },
    { "scale_by_punch_speed", FIELD_BOOL, AT(TimingDraft, scale_by_punch_speed),
      .help = "divide each commit by its fighter's punch_speed" },
    { 0 },
};

void timing_file_load(Loader *loader, const Json *timing)
{
    TimingDraft draft = { 0 };
    if (!loader_read(loader, TIMING_FILE_FIELDS, timing, &draft))
        return;
    loader->rules->timing = draft.timing;
    loader->timing = timing;
    loader->startup_ratio = draft.startup_ratio;
    loader->scale_by_punch_speed = draft.scale_by_punch_speed;
}

static const Json *timing_file_find(const Loader *loader, const char *key, const char *punch)
{
    const Json *value = json_given(loader->timing, key);
    if (!value || value->type != JSON_OBJECT)
        return value;
    const Json *own = json_given(value, punch);
    return own ? own : json_given(value, JSON_DEFAULT_KEY);
}

/* For a value that timing_file_load has passed. */
static Ticks timing_file_ticks(const Json *value)
{
    int64_t ticks = 0;
    number_parse(value->text, 1, &ticks);
    return (Ticks)ticks;
}

Ticks timing_file_reaction(const Loader *loader, const char *id)
{
    const Json *reaction = timing_file_find(loader, "hit_frames", id);
    return reaction ? timing_file_ticks(reaction) : NONE;
}

bool timing_file_time_punch(Loader *loader, const char *id, Hundredths speed, PunchTiming *punch)
{
    if (!loader->timing)
        return false;
    const Json *commit = timing_file_find(loader, "commit_frames", id);
    const Json *reaction = timing_file_find(loader, "hit_frames", id);
    const Json *startup = timing_file_find(loader, "startup_frames", id);
    if (!commit || !reaction)
        return json_error(loader->problems,
                          json_given(loader->timing, commit ? "hit_frames" : "commit_frames"),
                          "no value for the punch \"%s\"", id);

    punch->commit = timing_file_ticks(commit);
    if (loader->scale_by_punch_speed)
        punch->commit = int_max(SHORTEST_SCALED_COMMIT, int_scale(punch->commit, HUNDRED, speed));
    if (punch->commit > MAX_ACTION_TICKS)
        return json_error(loader->problems, commit,
                          "scaled by a punch_speed, this is %d ticks; the limit is %d",
                          punch->commit, MAX_ACTION_TICKS);
    punch->reaction = timing_file_ticks(reaction);
    punch->hit_frame = startup ? timing_file_ticks(startup)
                               : int_scale(punch->commit, loader->startup_ratio, FIXED_ONE);
    return punch->hit_frame < punch->commit ||
           json_error(loader->problems,
                      startup ? startup : json_given(loader->timing, "startup_ratio"),
                      "the hit frame of \"%s\", %d, must come before the end of its commit, %d%s",
                      id, punch->hit_frame, punch->commit,
                      loader->scale_by_punch_speed ? ", as scaled by a punch_speed" : "");
}

/* The first fighter that has punches stands for all: later buttons should commit for longer. */
static void timing_file_check_order(Loader *loader)
{
    const Rules *rules = loader->rules;
    const Json *earlier = NULL;
    for (int kind = 0; kind < rules->fighter_count && !earlier; kind++) {
        const FighterKind *fighter = &rules->fighters[kind];
        for (int i = fighter->first_move; i < fighter->first_move + fighter->move_count; i++) {
            const Json *commit =
                timing_file_find(loader, "commit_frames", rules->names.moves[i].id);
            if (!rules->moves[i].punch || !commit)
                continue;
            if (earlier && timing_file_ticks(commit) <= timing_file_ticks(earlier))
                json_warning(loader->problems, commit,
                             "commits should grow from punch to punch, but %s is %d and %s is %d",
                             earlier->key, timing_file_ticks(earlier), commit->key,
                             timing_file_ticks(commit));
            earlier = commit;
        }
    }
}

void timing_file_check_punches(Loader *loader)
{
    const Rules *rules = loader->rules;
    const char *punches[MAX_MOVES + 2] = { 0 };
    int count = 0;
    for (int i = 0; i < rules->move_count; i++) {
        if (rules->moves[i].punch && names_find(punches, rules->names.moves[i].id) == NONE)
            punches[count++] = rules->names.moves[i].id;
    }
    if (!loader->timing || count == 0)
        return;
    punches[count] = JSON_DEFAULT_KEY;

    char hint[NAMES_HINT_SIZE];
    for (int i = 0; i < COUNT_OF(PER_PUNCH_KEYS); i++) {
        JSON_EACH (member, json_given(loader->timing, PER_PUNCH_KEYS[i])) {
            if (member->type != JSON_NULL && names_find(punches, member->key) == NONE)
                json_error(loader->problems, member, "no fighter has this punch; %s",
                           names_hint(punches, member->key, hint));
        }
    }
    timing_file_check_order(loader);
}
