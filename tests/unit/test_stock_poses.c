/* A fighter that is only a frame table, with no art, has a pose for every mechanic. */
#include "draw/spacing.h"
#include "support/fight.h"
#include "support/frozen.h"
#include "support/picture.h"
#include "support/scratch.h"
#include "support/test.h"

#define ROW "\"startup\": 6, \"active\": 2, \"recovery\": 14, \"damage\": 3, "
#define EVEN ROW "\"on_hit\": 0, \"on_block\": 0, "

static const char NOVICE[] =
    "{\"moves\": {"
    "\"poke\": {\"input\": \"5a1\", \"table\": {" EVEN "\"reach\": 3.5}},"
    "\"duck\": {\"input\": \"2a1\", \"table\": {" EVEN "\"reach\": 2.4}},"
    "\"sweep\": {\"input\": \"2a2\", \"table\": {" ROW
    "\"on_block\": 0, \"reach\": 2.6, \"guard\": \"low\", \"knockdown\": 20}},"
    "\"chop\": {\"input\": \"5a3\", \"table\": {" EVEN "\"reach\": 2.2, \"guard\": \"overhead\"}},"
    "\"grab\": {\"input\": \"5a4\", \"table\": {" ROW "\"reach\": 2.1, \"guard\": \"throw\"}},"
    "\"dive\": {\"input\": \"j.a1\", \"table\": {" EVEN "\"reach\": 2.2}},"
    "\"finale\": {\"input\": \"5a5\", \"freeze\": 5, \"table\": {" EVEN "\"reach\": 2.4}}}}";

enum {
    A1 = BUTTON_BIT(BUTTON_A1),
    A2 = BUTTON_BIT(BUTTON_A2),
    A3 = BUTTON_BIT(BUTTON_A3),
    A4 = BUTTON_BIT(BUTTON_A4),
    A5 = BUTTON_BIT(BUTTON_A5),
    UP = BUTTON_BIT(BUTTON_UP),
    DOWN = BUTTON_BIT(BUTTON_DOWN),
    LEFT = BUTTON_BIT(BUTTON_LEFT),
    BLOCK = BUTTON_BIT(BUTTON_BLOCK),
    DASH = BUTTON_BIT(BUTTON_DASH),
};

/* The first seat presses `press`. On tick 10 each presses its `later`. */
static const struct {
    Buttons press, later, victim_holds, victim_later;
    const char *attacker, *victim; /* the clips that each goes through */
    bool lands;
} PLAYS[] = {
    { A1, 0, 0, 0, "cross idle", "idle hit idle", true },
    { DOWN | A1, 0, DOWN, 0, "strike_crouch", "crouch hit_low crouch", true },
    { DOWN | A2, 0, DOWN | BLOCK, 0, "strike_low", "block_low block_low_hit block_low", true },
    { DOWN | A2, 0, 0, 0, "strike_low", "idle launched down rise idle", true },
    { A3, 0, DOWN | BLOCK, 0, "strike_overhead", "block_low hit_low", true },
    { A4, 0, 0, 0, "throw", "idle thrown", true },
    { A4, 0, 0, A4, "throw throw_break idle", "idle thrown throw_break idle", true },
    { A5, 0, 0, 0, "super idle", "idle hit idle", true },
    { UP, A1, 0, 0, "pre_jump jump strike_air", "idle hit", true },
    { LEFT | DASH, 0, 0, 0, "back_dash", "idle", false },
};

static Match *novices(void)
{
    scratch_write("fighters/novice.json", NOVICE);
    scratch_write("match.json", "{\"movement\": {\"pre_jump\": 3}}");
    return fight_new(frozen_load((DataOptions){ .folder = scratch_folder() }), MODE_ROUND, "novice",
                     "novice");
}

/* Whether the first seat's blow has met the second, and if so that it touches. */
static bool blow_lands(const Scene *scene)
{
    Actor actors[MAX_FIGHTERS];
    spacing_place(scene, actors);
    const bool lands = actors[0].victim != NONE;
    const int gap = actor_gap(&actors[0], ROLE_BLOW, &actors[1], ROLE_FIGURE);
    spacing_free(actors);
    ck_assert(!lands || gap <= 1);
    return lands;
}

TEST_EACH(each_mechanic_has_its_own_clips, COUNT_OF(PLAYS))
{
    Match *match = novices();
    static Snapshot snapshot;
    Text seen[2] = { 0 };
    const ArtClip *last[2] = { NULL, NULL };
    bool landed = false;
    for (int tick = 0; tick < 80; tick++) {
        const Buttons press =
            (tick == 0 ? PLAYS[row].press : 0) | (tick == 10 ? PLAYS[row].later : 0);
        const Input inputs[MAX_SEATS] = { { .held = press, .pressed = press },
                                          { .held = PLAYS[row].victim_holds,
                                            .pressed = tick == 10 ? PLAYS[row].victim_later : 0 } };
        match_step(match, inputs);
        match_snapshot(match, &snapshot);
        for (int seat = 0; seat < 2; seat++) {
            const ArtClip *clip = snapshot.fighters[seat].shot.clip;
            if (clip != last[seat])
                text_printf(&seen[seat], "%s ", clip->name);
            last[seat] = clip;
        }
        if (snapshot.fighters[0].frame == snapshot.fighters[0].hit_frame)
            landed |= blow_lands(&(Scene){
                .snapshot = &snapshot, .camera = camera_frame((Area){ 0, 0, 80, 19 }, &snapshot) });
    }
    ck_assert_msg(text_starts_with(text_string(&seen[0]), PLAYS[row].attacker), "%s",
                  text_string(&seen[0]));
    ck_assert_msg(text_starts_with(text_string(&seen[1]), PLAYS[row].victim), "%s",
                  text_string(&seen[1]));
    ck_assert_int_eq(landed, PLAYS[row].lands);
    text_free(&seen[0]);
    text_free(&seen[1]);
    match_free(match);
}

TEST_EACH(high_punch_dips_to_meet_a_crouching_victim, 4)
{
    scratch_write("fighters/novice.json", NOVICE);
    Match *match = fight_new(frozen_load((DataOptions){ .folder = scratch_folder() }), MODE_ROUND,
                             "dragon", "novice");
    Input inputs[MAX_SEATS] = { { .pressed = BUTTON_BIT(BUTTON_A1 + row) }, { .held = DOWN } };
    for (; match_world(match)->fighters[1].state != STATE_HIT; inputs[0].pressed = 0) {
        ck_assert_int_lt(match_position(match), 20);
        match_step(match, inputs);
    }
    ck_assert(blow_lands(&view_of(match, 80, 24)->scene));
    match_free(match);
}

TEST(stock_strike_reaches_as_far_as_its_hitbox)
{
    Match *match = novices();
    fight_tap(match, 0, BUTTON_A1);
    fight_wait(match, 5);
    View *view = view_of(match, 80, 24);
    view->snapshot.fighter_count = 1;
    view->snapshot.cue_count = 0;
    Actor actors[MAX_FIGHTERS];
    spacing_place(&view->scene, actors);
    const Area blow = picture_bounds(&actors[0].picture, ROLE_BLOW);
    /* From x = -1 it hits a centre 3.5 ahead, so its box ends at x = 2, which is column 54. */
    ck_assert_int_eq(actors[0].x + blow.x + blow.width - 1, 54);
    spacing_free(actors);
    match_free(match);
}
