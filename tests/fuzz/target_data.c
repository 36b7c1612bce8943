/* Data, art and levels. An input is a bundle, or files that each follow a line "@@NAME" to replace
 * a frozen file, "@@+NAME" to lie over it, or "@@--set". */
#include "base/encoding.h"
#include "draw/paint.h"
#include "fuzz/exercise.h"
#include "fuzz/fuzz.h"
#include "load/tunables.h"
#include "ui/clip_list.h"
#include "ui/ladder/climb.h"

#include <string.h>

enum {
    FIGHT_TICKS = 300,
    LEVEL_TICKS = 600,
    ART_TICKS = 30,
    POSES_DRAWN = 12,
};

static bool data_add_part(Sources *sources, const Text *part, Problems *problems)
{
    Text decoded = { 0 };
    const bool is_text = encoding_decode(part->bytes, part->length, &decoded);
    char *text = decoded.bytes;
    const char *name = is_text ? strsep(&text, "\n") : NULL;
    const Layer layer = name && name[0] == '+' ? LAYER_DATA : LAYER_SHIPPED;
    bool ok = true;
    if (name && text && strcmp(name, "--set") == 0)
        ok = sources_add_set(sources, strsep(&text, "\n"), problems);
    else if (name && text && sources_is_data_name(name + (layer == LAYER_DATA)))
        ok = sources_add(sources, layer, name + (layer == LAYER_DATA), name, text, problems);
    text_free(&decoded);
    return ok;
}

static const GameData *data_from_parts(const Text *input, Problems *problems)
{
    Sources sources = { 0 };
    Text part = { 0 };
    bool ok = true;
    for (size_t at = 0; ok && fuzz_next_part(input, &at, &part);)
        ok = data_add_part(&sources, &part, problems);
    text_free(&part);
    if (!ok) {
        sources_free(&sources);
        return NULL;
    }
    exercise_add_frozen(&sources, input->bytes);
    return game_data_from_sources(&sources, problems);
}

static const GameData *data_load(const Text *input)
{
    Problems *problems = fuzz_problems();
    const GameData *data = text_starts_with(input->bytes, "ringside-data")
                               ? game_data_unpack("input", input->bytes, input->length, problems)
                               : data_from_parts(input, problems);
    fuzz_verdict(data != NULL, problems);
    return data;
}

static void data_pack_and_list(const GameData *data)
{
    Text bundle = { 0 };
    game_data_pack(data, &bundle);
    const GameData *copy = game_data_unpack("copy", bundle.bytes, bundle.length, fuzz_problems());
    fuzz_require(copy && copy->rules_hash == data->rules_hash, "data survives a bundle");
    game_data_release(copy);
    text_free(&bundle);

    Tunables tunables;
    tunables_list(data, &tunables);
    tunables_free(&tunables);
}

static void data_climb_ladder(const GameData *data)
{
    static Ladder ladder;
    Problems *problems = fuzz_problems();
    if (!fuzz_verdict(ladder_load(data, &ladder, problems), problems))
        return;
    const Climb climb = climb_start(&ladder, &data->rules, data->rules.names.fighters[0].id, 1);
    for (int i = 0; i < ladder.rung_count; i++)
        fuzz_require(climb.opponents[i][0], "every rung has an opponent");
}

static bool data_try(const Text *input, Ticks ticks, void (*also)(const GameData *, Rng *))
{
    const GameData *data = data_load(input);
    if (!data)
        return false;
    Rng rng = rng_stream(fuzz_seed(input), 1);
    exercise_data(data, fuzz_seed(input), ticks);
    if (also)
        also(data, &rng);
    if (rng_below(&rng, 16) == 0)
        data_pack_and_list(data);
    data_climb_ladder(data);
    game_data_release(data);
    return true;
}

static void data_draw_poses(const GameData *data, Rng *rng)
{
    const int fighter = rng_below(rng, data->rules.fighter_count);
    ClipList list =
        clip_list_new(data, fighter, rng_below(rng, clip_list_look_count(data, fighter)));
    Canvas *canvas = canvas_new(80, 24, true, true);
    for (int i = 0; i < POSES_DRAWN; i++) {
        const TimedClip *take = &list.clips[rng_below(rng, list.count)];
        const ArtShot shot = clip_list_shot(&list, take, rng_below(rng, int_max(take->length, 1)));
        const FigureLook look = { .facing = rng_below(rng, 2) ? 1 : -1,
                                  .scale = (ArtScale)(SCALE_SMALL + rng_below(rng, 3)),
                                  .reach = take->reach };
        figure_draw(canvas, 40, 20, &shot, &look);
    }
    const Backdrops *stages = &data->art->backdrops;
    const PaintFrame frame = {
        { 0, 0, 80, 24 }, rng_below(rng, 12), 12 + rng_below(rng, 12), .cheering = rng_below(rng, 2)
    };
    for (int i = 0; i < stages->count; i++)
        paint_draw(canvas, &stages->list[i], &frame);
    canvas_free(canvas);
    clip_list_free(&list);
}

bool fuzz_data(const Text *input)
{
    return data_try(input, FIGHT_TICKS, NULL);
}

bool fuzz_art(const Text *input)
{
    return data_try(input, ART_TICKS, data_draw_poses);
}

bool fuzz_level(const Text *input)
{
    return data_try(input, LEVEL_TICKS, NULL);
}
