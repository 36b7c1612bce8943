/* What a player reads from the art agrees with the rules: reach, telegraphs, phases and forms. */
#include "base/state.h"
#include "draw/figure.h"
#include "support/frozen.h"
#include "support/test.h"
#include "view/pose.h"

#include <string.h>

enum {
    SHEET_WIDTH = 120,
    SHEET_HEIGHT = 24,
    PICTURE_SIZE = SHEET_WIDTH * SHEET_HEIGHT + 1,
    REACH_SLACK = 1, /* columns */
};

static const char *const ARMED[] = { "brawler", "shield", "warden", "glitch" };
static const char *const ENEMIES[] = { "shooter", "brawler", "shield", "warden", "seer", "glitch" };
static const char *const BOSSES[] = { "warden", "seer", "glitch" };
static const char GLINT[] = "-*-";
static const char ALARM[] = "/!!\\";

typedef void StageCheck(const GameData *data, int fighter, const Move *move, int stage);

static void for_each_stage_with_a_hitbox(const char *id, StageCheck *check)
{
    const GameData *data = frozen_data();
    const int fighter = frozen_fighter(data, id);
    const FighterKind *kind = &data->rules.fighters[fighter];
    int checked = 0;
    for (int i = 0; i < kind->move_count; i++) {
        const Move *move = &data->rules.moves[kind->first_move + i];
        for (int stage = move->first_stage; stage < move->first_stage + move->stage_count; stage++)
            if (data->rules.stages[stage].hitbox_count > 0) {
                check(data, fighter, move, stage);
                checked++;
            }
    }
    ck_assert_int_gt(checked, 0);
}

static ArtShot shot_on_frame(const GameData *data, int fighter, const Move *move, int stage,
                             Ticks frame)
{
    const PoseCue cue = { .clip = data->rules.names.stage_clips[stage],
                          .variant.form = int_max(move->form, 0),
                          .frame = frame,
                          .length = data->rules.stages[stage].length,
                          .hit_frame = data->rules.stages[stage].strike };
    return pose_choose(data->art->figures[fighter], &cue);
}

/* The glyphs alone, row after row. */
static const char *picture_of(ArtShot shot, char picture[PICTURE_SIZE])
{
    Canvas *canvas = canvas_new(SHEET_WIDTH, SHEET_HEIGHT, false, false);
    figure_draw(canvas, SHEET_WIDTH / 2, SHEET_HEIGHT - 4, &shot, &(FigureLook){ 0 });
    for (int i = 0; i < PICTURE_SIZE - 1; i++)
        picture[i] = (char)canvas_get(canvas, i % SHEET_WIDTH, i / SHEET_WIDTH).code;
    picture[PICTURE_SIZE - 1] = '\0';
    canvas_free(canvas);
    return picture;
}

static bool look_alike(ArtShot one, ArtShot other)
{
    char first[PICTURE_SIZE];
    char second[PICTURE_SIZE];
    return strcmp(picture_of(one, first), picture_of(other, second)) == 0;
}

static void check_reach(const GameData *data, int fighter, const Move *move, int stage)
{
    const Rules *rules = &data->rules;
    const Hitbox *hitbox = &rules->hitboxes[rules->stages[stage].first_hitbox];
    if (rules->effects[hitbox->blow.effect].style != STYLE_SPARK)
        return; /* flames, beams and blasts are drawn from the hitbox itself */
    const ArtShot shot = shot_on_frame(data, fighter, move, stage, hitbox->first_frame);
    const Area area = figure_bounds(&shot, &(FigureLook){ 0 });
    const int drawn = area.x + area.width - 1;
    const int reach = shape_bounds(&hitbox->shape).right * ART_COLUMNS_PER_UNIT / FIXED_ONE;
    ck_assert_msg(int_abs(drawn - reach) <= REACH_SLACK, "%s is drawn to column %d and hits to %d",
                  shot.clip->name, drawn, reach);
}

/* A level has no camera that comes close, and these strikes have no columns that stretch. */
TEST_EACH(enemys_strike_is_drawn_as_far_as_it_hits, COUNT_OF(ARMED))
{
    for_each_stage_with_a_hitbox(ARMED[row], check_reach);
}

static void check_telegraph(const GameData *data, int fighter, const Move *move, int stage)
{
    const Hitbox *hitbox = &data->rules.hitboxes[data->rules.stages[stage].first_hitbox];
    const bool parriable = hitbox->blow.parriable;
    bool glints = false;
    for (Ticks frame = 0; frame < hitbox->first_frame; frame++) {
        char picture[PICTURE_SIZE];
        picture_of(shot_on_frame(data, fighter, move, stage, frame), picture);
        ck_assert_int_eq(strstr(picture, ALARM) != NULL, !parriable);
        glints = strstr(picture, GLINT) != NULL;
        if (glints)
            ck_assert_int_lt(hitbox->first_frame - frame, data->rules.guard.parry_ticks);
    }
    ck_assert_int_eq(glints, parriable);
}

TEST_EACH(enemy_glints_when_a_parry_would_work_and_raises_the_alarm_when_none_can,
          COUNT_OF(ENEMIES))
{
    for_each_stage_with_a_hitbox(ENEMIES[row], check_telegraph);
}

TEST_EACH(each_phase_and_form_of_a_boss_differs_without_colour, COUNT_OF(BOSSES))
{
    const GameData *data = frozen_data();
    const int boss = frozen_fighter(data, BOSSES[row]);
    const FighterKind *kind = &data->rules.fighters[boss];
    const int phases = kind->phase_count + 1;
    ArtShot looks[MAX_FORMS * (MAX_BOSS_PHASES + 1)];
    ck_assert_int_gt(phases, 1);
    for (int i = 0; i < kind->form_count * phases; i++) {
        const ArtVariant variant = { .form = i / phases, .phase = i % phases };
        looks[i] = art_loop(data->art->figures[boss], ART_CLIP, "idle", variant, 0);
        for (int earlier = 0; earlier < i; earlier++)
            ck_assert(!look_alike(looks[i], looks[earlier]));
    }
}

TEST(each_phase_of_the_timed_guard_differs_without_colour)
{
    static const StateClip CLIPS[] = { CLIP_IDLE, CLIP_PARRY, CLIP_BLOCK, CLIP_GUARD_RECOVER };
    const GameData *data = frozen_data();
    const ArtSheet *figure = data->art->figures[frozen_fighter(data, "blade")];
    ArtShot looks[COUNT_OF(CLIPS)];
    for (int i = 0; i < COUNT_OF(CLIPS); i++) {
        looks[i] = art_loop(figure, ART_CLIP, CLIP_NAMES[CLIPS[i]], (ArtVariant){ 0 }, 0);
        for (int earlier = 0; earlier < i; earlier++)
            ck_assert(!look_alike(looks[i], looks[earlier]));
    }
}
