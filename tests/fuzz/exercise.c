#include "fuzz/exercise.h"

#include "draw/fight.h"
#include "draw/widgets.h"
#include "fuzz/fuzz.h"
#include "load/folders.h"
#include "scenario/trace.h"
#include "sim/fields.h"
#include "sim/level.h"
#include "support/frozen.h"

#include <stdio.h>
#include <string.h>

enum {
    PICTURES = 2
};

static const Sources *exercise_frozen(void)
{
    static Sources frozen;
    if (frozen.count == 0)
        fuzz_require(
            folders_read(&(DataOptions){ .shipped = FROZEN_FOLDER }, &frozen, fuzz_problems()),
            "the frozen data can be read");
    return &frozen;
}

static const Source *exercise_add_file(Sources *sources, const char *format, const char *id)
{
    char name[SOURCE_NAME_SIZE];
    snprintf(name, sizeof name, format, id);
    const Source *source = sources_find(exercise_frozen(), name);
    if (!source || sources_find_in(sources, LAYER_SHIPPED, name))
        return NULL;
    sources_add(sources, LAYER_SHIPPED, name, name, source->text, fuzz_problems());
    return source;
}

/* A fighter's file in turn names what it extends. */
static void exercise_add_named(Sources *sources, const char *text, const char *format)
{
    static const char FOLDER[] = "fighters/";
    for (const Source *each = NULL; (each = sources_next(exercise_frozen(), FOLDER, each));) {
        char id[ID_SIZE];
        char mention[2 * ID_SIZE];
        const char *file = each->name + strlen(FOLDER);
        snprintf(id, sizeof id, "%.*s", (int)strcspn(file, "."), file);
        snprintf(mention, sizeof mention, format, id);
        if (!strstr(text, mention))
            continue;
        exercise_add_file(sources, "art/%s.txt", id);
        if (exercise_add_file(sources, "fighters/%s.json", id))
            exercise_add_named(sources, each->text, "\"extends\": \"%s\"");
    }
}

void exercise_add_frozen(Sources *sources, const char *text)
{
    exercise_add_named(sources, text, "%s");
    if (!sources_next(sources, "fighters/", NULL))
        exercise_add_named(sources, "dragon", "%s");
    exercise_add_file(sources, "art/%s.txt", "stock");
    exercise_add_file(sources, "%s.json", "timing");
    exercise_add_file(sources, "%s.json", "match");
    exercise_add_file(sources, "%s.json", "effects");
}

const GameData *exercise_load_frozen(const char *text)
{
    Sources sources = { 0 };
    exercise_add_frozen(&sources, text);
    const GameData *data = game_data_from_sources(&sources, fuzz_problems());
    fuzz_require(data != NULL, "the frozen data loads");
    return data;
}

void exercise_show(const Match *match, Rng *rng)
{
    static const Area WINDOWS[] = {
        { 0, 0, 80, 24 }, { 0, 0, 80, 24 }, { 0, 0, 81, 25 }, { 0, 0, 120, 36 }, { 0, 0, 160, 48 },
    };
    static TraceTick tick;
    Text line = { 0 };
    trace_take(&tick, match_data(match), match_bout(match));
    trace_add_line(&line, &tick);
    text_free(&line);

    const Area window = WINDOWS[rng_below(rng, COUNT_OF(WINDOWS))];
    Canvas *canvas = canvas_new(window.width, window.height, rng_below(rng, 2), true);
    const Bindings bindings = bindings_default();
    match_snapshot(match, &tick.snapshot);
    Scene scene = { .snapshot = &tick.snapshot,
                    .scenery = match_data(match)->art->stage,
                    .seats = { { .keys = bindings.keys[0] } },
                    .key_mode = (KeyMode)rng_below(rng, KEY_MODE_COUNT),
                    .flashes = true };
    fight_frame(&scene, window);
    fight_draw(canvas, window, &scene,
               &(FightLook){ .shake = true, .overlay = rng_below(rng, 3) == 0 });
    canvas_free(canvas);
}

static Setup exercise_setup(const Rules *rules, Rng *rng)
{
    if (rules->level_count > 0) {
        Setup setup = level_setup(rules, rng_below(rng, rules->level_count), rng_next(rng));
        setup.checkpoint = rng_below(rng, rules->levels[setup.level].checkpoint_count);
        return setup;
    }
    Setup setup = { .mode = (WorldMode)rng_below(rng, MODE_LEVEL),
                    .seed = rng_next(rng),
                    .seat_count = 2 + rng_below(rng, MAX_SEATS - 1),
                    .skip_countdown = rng_below(rng, 8) > 0 };
    for (int seat = 0; seat < setup.seat_count; seat++)
        setup.seats[seat] = (Entrant){ .kind = rng_below(rng, rules->fighter_count),
                                       .has_x = rng_below(rng, 4) > 0,
                                       .x = (2 * seat - 1) * FIXED_ONE,
                                       .meter = rng_below(rng, 2) * HUNDRED * SIXTY,
                                       .thinks = seat > 0 && rng_below(rng, 2) };
    return setup;
}

/* It leans to the right, where a level leads. */
static void exercise_wander(Input *input, Rng *rng)
{
    const Buttons button = BUTTON_BIT(rng_below(rng, BUTTON_COUNT));
    input->held ^= rng_below(rng, 3) == 0 ? button : 0;
    input->pressed = input->held & button;
    if (rng_below(rng, 8) == 0)
        input->held = (input->held & BUTTON_BIT(BUTTON_UP)) | BUTTON_BIT(BUTTON_RIGHT);
    if (rng_below(rng, 32) == 0)
        input->aim = (int16_t)rng_next(rng);
}

static void exercise_rewind(Match *match)
{
    const uint64_t hash = world_hash(match_world(match));
    const Ticks end = match_position(match);
    match_back(match);
    match_seek(match, end);
    fuzz_require(world_hash(match_world(match)) == hash, "stepping again gives the same world");
}

void exercise_data(const GameData *data, uint64_t seed, Ticks ticks)
{
    Rng rng = rng_stream(seed, 0);
    const Setup setup = exercise_setup(&data->rules, &rng);
    Match *match = match_new(data, &setup);
    for (int seat = 0; seat < setup.seat_count; seat++) {
        const CpuSpec spec = { rng_below(&rng, CPU_SEARCH), rng_below(&rng, CPU_TOP_LEVEL + 1) };
        if (setup.seats[seat].thinks)
            match_set_source(match, seat, source_cpu(spec, seed, seat));
    }
    Input inputs[MAX_SEATS] = { 0 };
    for (Ticks tick = 0; tick < ticks; tick++) {
        for (int seat = 0; seat < setup.seat_count; seat++)
            exercise_wander(&inputs[seat], &rng);
        match_step(match, inputs);
        if (rng_below(&rng, ticks / PICTURES) == 0)
            exercise_show(match, &rng);
    }
    exercise_rewind(match);
    match_free(match);
}
