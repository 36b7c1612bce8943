#include "load/art.h"

#include "base/art.h"
#include "base/problem.h"
#include "base/text.h"
#include "load/art_sheet.h"
#include "load/backdrop_file.h"
#include "sim/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Checks that the art holds together, and warns of what the rules name and it lacks. */

typedef struct {
    const Rules *rules;
    const FighterKind *kind;
    const ArtSheet *figure;
    const ArtSheet *checked; /* from this sheet down, an earlier fighter had the same */
    const char *id;
    char file[2 * ID_SIZE]; /* where what is missing belongs */
    Problems *problems;
    bool projectiles[MAX_PROJECTILE_KINDS]; /* those that it can bring about */
    bool explosions[MAX_EXPLOSION_KINDS];
} Check;

static bool check_has(const Check *check, ArtKind kind, const char *name, int only_form)
{
    for (int form = 0; form < int_max(check->kind->form_count, 1); form++) {
        if (only_form != NONE && form != only_form)
            continue;
        for (int phase = 0; phase <= check->kind->phase_count; phase++)
            if (!art_find(check->figure, kind, name, (ArtVariant){ .form = form, .phase = phase },
                          NULL))
                return false;
    }
    return true;
}

/* A move that names no clip takes a stock one without a word, but a name may be misspelt. */
static void check_move_clip(const Check *check, int move, const char *clip)
{
    const char *id = check->rules->names.moves[move].id;
    if (strcmp(clip, id) != 0 && !check_has(check, ART_CLIP, clip, check->rules->moves[move].form))
        problems_warning(check->problems, IN_FILE(check->file), check->id,
                         "no clip \"%s\" for the move %s, so a stock clip shows; draw it, or write "
                         "\"clip %s = OTHER\"",
                         clip, id, clip);
}

static void check_stages(Check *check, int move, int first, int count)
{
    const Rules *rules = check->rules;
    for (int i = first; i < first + count; i++) {
        check_move_clip(check, move, rules->names.stage_clips[i]);
        const Stage *stage = &rules->stages[i];
        for (int shot = 0; shot < stage->shot_count; shot++)
            check->projectiles[rules->shots[stage->first_shot + shot].projectile] = true;
    }
}

static void check_moves(Check *check)
{
    const Rules *rules = check->rules;
    const FighterKind *kind = check->kind;
    for (int i = kind->first_move; i < kind->first_move + kind->move_count; i++) {
        const Move *move = &rules->moves[i];
        check_stages(check, i, move->first_stage, move->stage_count);
        check_stages(check, i, move->first_charged_stage, move->charged_stage_count);
        if (rules->names.charge_clips[i][0] &&
            strcmp(rules->names.charge_clips[i], CLIP_NAMES[CLIP_CHARGE]) != 0)
            check_move_clip(check, i, rules->names.charge_clips[i]);
    }
}

/* True if it was not marked before. */
static bool check_mark(bool marks[], int index)
{
    if (index == NONE || marks[index])
        return false;
    marks[index] = true;
    return true;
}

/* Follows projectiles into their explosions, and those into their rings, by one step. */
static bool check_spread(Check *check)
{
    const Rules *rules = check->rules;
    bool grew = false;
    for (int i = 0; i < rules->projectile_count; i++)
        if (check->projectiles[i])
            grew |= check_mark(check->explosions, rules->projectiles[i].explosion);
    for (int i = 0; i < rules->explosion_count; i++) {
        if (!check->explosions[i])
            continue;
        const ExplosionKind *explosion = &rules->explosions[i];
        for (int link = 0; link < explosion->chain_count; link++)
            grew |= check_mark(check->explosions, explosion->chain[link].explosion);
        if (explosion->ring_count > 0)
            grew |= check_mark(check->projectiles, explosion->ring_projectile);
    }
    return grew;
}

static void check_sprites(Check *check)
{
    while (check_spread(check))
        continue;
    const Names *names = &check->rules->names;
    for (int i = 0; i < check->rules->projectile_count; i++)
        if (check->projectiles[i] &&
            !art_find(check->figure, ART_SPRITE, names->sprites[i], (ArtVariant){ 0 }, NULL))
            problems_warning(check->problems, IN_FILE(check->file), check->id,
                             "no sprite \"%s\" for the projectile %s, so a plain one shows",
                             names->sprites[i], names->projectiles[i].id);
}

/* A stand-in for one variant can hide a good clip, so each is followed as it would be in play. */
static void check_stand_ins(const Check *check)
{
    for (const ArtSheet *sheet = check->figure; sheet != check->checked; sheet = sheet->under)
        for (const ArtClip *clip = sheet->clips; clip; clip = clip->next)
            if (clip->same_as[0] &&
                !art_find(check->figure, clip->kind, clip->name, clip->variant, clip->mood))
                problems_error(check->problems, (Place){ sheet->path, clip->line, 1 }, clip->name,
                               "\"%s\" is not drawn anywhere, or stands for this in turn",
                               clip->same_as);
}

static void check_markers(const Check *check)
{
    for (const ArtSheet *sheet = check->figure; sheet; sheet = sheet->under) {
        for (int glyph = 0; glyph < ART_GLYPHS; glyph++) {
            const char *part = sheet->marks[glyph];
            if (part && sheet->mark_lines[glyph] != 0 &&
                !art_find(check->figure, ART_PART, part, (ArtVariant){ 0 }, NULL))
                problems_error(check->problems, (Place){ sheet->path, sheet->mark_lines[glyph], 1 },
                               NULL, "no part \"%s\" for the marker %c", part, glyph);
        }
    }
}

/* Gathers parts as drawing does, so parts that hold each other run out of room. */
static bool check_part_fits(const Check *check, const ArtClip *clip)
{
    const ArtClip *parts[ART_MAX_PIECES] = { clip };
    int count = 1;
    for (int i = 0; i < count; i++) {
        const ArtPose *pose = parts[i]->poses;
        for (int cell = 0; cell < pose->width * pose->height; cell++) {
            const char *name = art_marker(parts[i], pose->cells[cell]);
            const ArtClip *part =
                name ? art_find(check->figure, ART_PART, name, clip->variant, clip->mood) : NULL;
            if (part && count == ART_MAX_PIECES)
                return false;
            if (part)
                parts[count++] = part;
        }
    }
    return true;
}

static void check_parts(const Check *check)
{
    for (const ArtSheet *sheet = check->figure; sheet != check->checked; sheet = sheet->under) {
        for (const ArtClip *clip = sheet->clips; clip; clip = clip->next) {
            if (clip->kind != ART_PART || clip->same_as[0] || check_part_fits(check, clip))
                continue;
            problems_error(check->problems, (Place){ sheet->path, clip->line, 1 }, clip->name,
                           "this part holds its own marker, perhaps by way of another, or more "
                           "than %d markers",
                           ART_MAX_PIECES - 1);
            return;
        }
    }
}

static const ArtSheet *check_first_shared_sheet(const Art *art, int fighter)
{
    for (const ArtSheet *sheet = art->figures[fighter]; sheet; sheet = sheet->under)
        for (int i = 0; i < fighter; i++)
            for (const ArtSheet *other = art->figures[i]; other; other = other->under)
                if (other == sheet)
                    return sheet;
    return NULL;
}

bool art_check(const Art *art, const Rules *rules, Problems *problems)
{
    const int errors_before = problems->errors;
    for (int i = 0; i < art->figure_count; i++) {
        Check check = { .rules = rules,
                        .kind = &rules->fighters[i],
                        .figure = art->figures[i],
                        .checked = check_first_shared_sheet(art, i),
                        .id = rules->names.fighters[i].id,
                        .problems = problems };
        (void)snprintf(check.file, sizeof check.file, "art/%s.txt", check.id);
        const int errors = problems->errors;
        check_stand_ins(&check);
        check_markers(&check);
        check_parts(&check);
        if (problems->errors > errors)
            continue;
        check_moves(&check);
        check_sprites(&check);
    }
    return problems->errors == errors_before;
}

typedef struct {
    const Sources *sources;
    const Descent *descents;
    int descent_count;
    Art *art;
    Problems *problems;
    const ArtSheet **built; /* beside `descents` */
    bool *started;
    const ArtSheet *shipped_base; /* what the shipped fighters stand on */
} Builder;

static void art_file_name(char name[SOURCE_NAME_SIZE], const char *id)
{
    (void)snprintf(name, SOURCE_NAME_SIZE, "art/%s.txt", id);
}

/* Lays each layer's file for `id` on top of `under`. */
static const ArtSheet *art_stack(Builder *builder, const char *id, SheetRole role,
                                 const ArtSheet *under)
{
    char name[SOURCE_NAME_SIZE];
    art_file_name(name, id);
    Art *art = builder->art;
    for (const Source *source = sources_next(builder->sources, name, NULL); source;
         source = sources_next(builder->sources, name, source)) {
        if (strcmp(source->name, name) == 0)
            under = sheet_read(source, role, under, &art->arena, builder->problems);
    }
    return under;
}

static int art_descent(const Builder *builder, const char *id)
{
    for (int i = 0; i < builder->descent_count; i++)
        if (strcmp(builder->descents[i].id, id) == 0)
            return i;
    return NONE;
}

/* What a fighter that extends nothing stands on. */
static const ArtSheet *art_base(const Builder *builder, const char *id)
{
    char name[SOURCE_NAME_SIZE];
    art_file_name(name, id);
    return sources_find_in(builder->sources, LAYER_SHIPPED, name) ? builder->shipped_base
                                                                  : builder->art->shared;
}

/* The last resort is built in, so that a fight can be shown with no art files at all. The stock
 * body lies under the shared file. For shipped fighters it is also laid over it, since it is their
 * own. */
static void art_lay_bases(Builder *builder)
{
    static char path[] = "(built in)";
    static char text[] = "format 2\n"
                         "clip idle\n| .-.\n|(  o)\n| `-'\n| /|\\\n|/ | \\\n|  |\n| / \\\n|/   \\\n"
                         "sprite plain_shot\nside|(*)\n";
    Art *art = builder->art;
    const ArtSheet *built_in = sheet_read(&(Source){ .path = path, .text = text }, SHEET_STOCK,
                                          NULL, &art->arena, builder->problems);
    const int errors = builder->problems->errors;
    const ArtSheet *stock = art_stack(builder, "stock", SHEET_STOCK, built_in);
    const bool sound = builder->problems->errors == errors;
    art->shared = builder->shipped_base = art_stack(builder, "shared", SHEET_SHARED, stock);
    if (art->shared != stock && sound)
        builder->shipped_base = art_stack(builder, "stock", SHEET_STOCK, art->shared);
}

/* Each file is read once, however many fighters extend it. */
static const ArtSheet *art_figure(Builder *builder, const char *id)
{
    int *line = memory_new((size_t)builder->descent_count + 1, sizeof *line);
    int count = 0;
    int index = art_descent(builder, id);
    for (; index != NONE && !builder->started[index];
         index = art_descent(builder, builder->descents[index].extends)) {
        builder->started[index] = true;
        line[count++] = index;
    }
    const ArtSheet *figure =
        index == NONE ? art_base(builder, count > 0 ? builder->descents[line[count - 1]].id : id)
                      : builder->built[index];
    while (count-- > 0) {
        figure = art_stack(builder, builder->descents[line[count]].id, SHEET_FIGHTER, figure);
        builder->built[line[count]] = figure;
    }
    free(line);
    return figure;
}

/* A misspelt file name would otherwise change nothing, without a word. */
static void art_warn_of_strays(const Builder *builder)
{
    for (const Source *source = sources_next(builder->sources, "art/", NULL); source;
         source = sources_next(builder->sources, "art/", source)) {
        const char *file = source->name + strlen("art/");
        bool used = sources_find_in(builder->sources, LAYER_SHIPPED, source->name) ||
                    strchr(file, '/') != NULL || strcmp(file, "shared.txt") == 0 ||
                    strcmp(file, "stock.txt") == 0 || strcmp(file, "stage.txt") == 0 ||
                    strcmp(file, "scenery.txt") == 0;
        for (int i = 0; i < builder->descent_count && !used; i++) {
            char name[SOURCE_NAME_SIZE];
            art_file_name(name, builder->descents[i].id);
            used = strcmp(name, source->name) == 0;
        }
        if (!used)
            problems_warning(builder->problems, IN_FILE(source->path), NULL,
                             "no fighter uses this file; a fighter's art is art/ID.txt");
    }
}

Art *art_load(const Sources *sources, const Rules *rules, const Descent descents[],
              int descent_count, Problems *problems)
{
    const int errors = problems->errors;
    Art *art = memory_new(1, sizeof *art);
    Builder builder = { sources, descents, descent_count, art, problems, NULL, NULL, NULL };
    builder.built = arena_new(&art->arena, ((size_t)descent_count + 1) * sizeof(ArtSheet *));
    builder.started = arena_new(&art->arena, ((size_t)descent_count + 1) * sizeof(bool));
    art->figure_count = rules->fighter_count;
    art->figures = arena_new(&art->arena, MAX_KINDS * sizeof(ArtSheet *));

    art_lay_bases(&builder);
    art->stage = art_stack(&builder, "stage", SHEET_SCENERY,
                           art_stack(&builder, "scenery", SHEET_SCENERY, NULL));
    if (problems->errors == errors)
        backdrops_load(sources, art, problems);
    for (int i = 0; i < art->figure_count; i++)
        art->figures[i] = art_figure(&builder, rules->names.fighters[i].id);
    art_warn_of_strays(&builder);

    /* A file that stopped at an error would seem to lack every clip after it. */
    if (problems->errors == errors && art_check(art, rules, problems))
        return art;
    art_free(art);
    return NULL;
}

void art_free(Art *art)
{
    if (!art)
        return;
    arena_free(&art->arena);
    free(art);
}
