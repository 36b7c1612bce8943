/* Two figures up close: they never merge, faces stay in sight, and a blow that lands touches. */
#include "draw/figure.h"
#include "draw/spacing.h"
#include "support/fight.h"
#include "support/frozen.h"
#include "support/picture.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const FIGHTERS[] = { "dragon",  "tiger",  "phoenix",  "viper",
                                        "crane",   "monkey", "tortoise", "bull",
                                        "leopard", "sapper", "wrecker",  "blade" };
static const char *const RULE_SETS[] = { NULL, "tournament" };

enum {
    CLASS_COUNT = 9,
    PUNCH_COUNT = 4,
};

typedef struct {
    int frames;
    int close; /* frames with both on their feet, and at most 3 units apart */
    int merged;
    int covered; /* faces of those on their feet, but for one that a blow from the air has met */
    int contacts;
    int adrift;  /* contacts whose blow does not touch the one that it met */
    int aloft;   /* those of them with either fighter in the air */
    int nearest; /* columns between the centres of two who stand and do not attack */
} Tally;

static bool is_on_its_feet(const FighterView *fighter)
{
    return fighter->at.y == 0 && fighter->state != STATE_KO;
}

/* Whether the whole screen shows something else among those cells of an actor. */
static bool is_covered(const View *view, const Actor *actor, unsigned roles)
{
    static Canvas *alone;
    if (!alone)
        alone = canvas_new(0, 0, true, true);
    canvas_resize(alone, view->canvas->width, view->canvas->height);
    figure_draw_picture(alone, actor->x, actor->y, &actor->picture, &actor->fighter->shot,
                        &(FigureLook){ .facing = actor->fighter->facing });
    for (int y = 0; y < alone->height; y++) {
        const Area span = actor_span(actor, y, roles);
        for (int x = span.x; x < span.x + span.width; x++)
            if (canvas_get(alone, x, y).code != canvas_get(view->canvas, x, y).code)
                return true;
    }
    return false;
}

static void tally_frame(Tally *tally, const View *view)
{
    Actor actors[MAX_FIGHTERS];
    spacing_place(&view->scene, actors);
    const FighterView *fighters = view->snapshot.fighters;
    const Tally before = *tally;
    tally->frames++;
    if (is_on_its_feet(&fighters[0]) && is_on_its_feet(&fighters[1])) {
        tally->close += int_abs(fighters[0].at.x - fighters[1].at.x) <= 3 * FIXED_ONE;
        if (fighters[0].state != STATE_ATTACK && fighters[1].state != STATE_ATTACK)
            tally->nearest = int_min(tally->nearest, int_abs(actors[0].x - actors[1].x));
        tally->merged += actor_gap(&actors[0], ROLE_FIGURE, &actors[1], ROLE_FIGURE) < 1;
    }
    for (int i = 0; i < 2; i++) {
        if (is_on_its_feet(&fighters[i]) &&
            (actors[1 - i].victim == NONE || is_on_its_feet(&fighters[1 - i])))
            tally->covered += is_covered(view, &actors[i], ROLE_FACE);
        if (actors[i].victim == NONE)
            continue;
        tally->contacts++;
        const bool adrift = actor_gap(&actors[i], ROLE_BLOW, &actors[1 - i], ROLE_FIGURE) > 1;
        tally->adrift += adrift;
        tally->aloft += adrift && (fighters[0].at.y > 0 || fighters[1].at.y > 0);
    }
    if (getenv("SPACING_SHOW") && tally->merged + tally->covered + tally->adrift >
                                      before.merged + before.covered + before.adrift)
        fputs(canvas_screen(view->canvas), stderr);
    spacing_free(actors);
}

static Match *duel(const GameData *data, const char *first, const char *second, Fixed left,
                   Fixed right)
{
    Match *match = fight_new(data, MODE_ROUND, first, second);
    Setup setup = *match_setup(match);
    setup.seats[0].x = left;
    setup.seats[1].x = right;
    match_restart(match, &setup);
    fight_wait(match, 40);
    return match;
}

/* Plays one punch as far as its contact, if it has one, and tallies that frame. */
static Tally punch(Match *match, int button, bool blocked, int width, int height)
{
    Input inputs[MAX_SEATS] = { { .pressed = BUTTON_BIT(BUTTON_A1 + button) },
                                { .held = blocked ? BUTTON_BIT(BUTTON_BLOCK) : 0 } };
    const Fighter *attacker = &match_world(match)->fighters[0];
    do {
        match_step(match, inputs);
        inputs[0].pressed = 0;
    } while (attacker->frame < attacker->strike);
    Tally tally = { .nearest = INT32_MAX };
    tally_frame(&tally, view_of(match, width, height));
    match_free(match);
    return tally;
}

SLOW_TEST_EACH(glove_touches_every_class_from_point_blank_to_full_reach_in_every_size, CLASS_COUNT)
{
    static const Fixed REACHES[PUNCH_COUNT] = { 26000, 24500, 22500, 20500 };
    static const int WINDOWS[][2] = { { 80, 24 }, { 120, 36 }, { 160, 48 } };
    for (int i = 0; i < PUNCH_COUNT * 2 * 3 * 2; i++) {
        const int button = i % PUNCH_COUNT;
        const Fixed apart = i / PUNCH_COUNT % 2 ? REACHES[button] : FIXED_ONE;
        const int *window = WINDOWS[i / PUNCH_COUNT / 2 % 3];
        const Tally tally =
            punch(duel(frozen_data(), FIGHTERS[(row + i) % CLASS_COUNT], FIGHTERS[row], 0, apart),
                  button, i >= PUNCH_COUNT * 2 * 3, window[0], window[1]);
        ck_assert_msg(tally.contacts == 1 && tally.adrift + tally.merged + tally.covered == 0,
                      "case %d", i);
    }
}

TEST(glove_touches_after_the_reach_is_edited)
{
    const GameData *data = frozen_data_with("fighters.boxer.moves.jab.stages.0.hitboxes.0.reach=6");
    const Tally tally =
        punch(duel(data, "dragon", "tiger", -3 * FIXED_ONE, 3 * FIXED_ONE), 0, false, 80, 24);
    ck_assert_int_eq(tally.contacts, 1);
    ck_assert_int_eq(tally.adrift, 0);
}

TEST(glove_falls_short_of_a_body_out_of_reach)
{
    Match *match = duel(frozen_data(), "dragon", "tiger", 0, 27000);
    fight_tap(match, 0, BUTTON_A1);
    fight_wait(match, 7);
    Actor actors[MAX_FIGHTERS];
    spacing_place(&view_of(match, 80, 24)->scene, actors);
    const int gap = actor_gap(&actors[0], ROLE_BLOW, &actors[1], ROLE_FIGURE);
    ck_assert(gap >= 1 && gap < GAP_CLEAR);
    spacing_free(actors);
    match_free(match);
}

TEST(one_in_the_corner_stays_in_view_and_the_other_gives_way)
{
    Match *match = duel(frozen_data(), "bull", "tortoise", 57000, 67000);
    fight_tap(match, 0, BUTTON_A2);
    fight_wait(match, 8);
    Actor actors[MAX_FIGHTERS];
    spacing_place(&view_of(match, 80, 24)->scene, actors);
    ck_assert_int_ge(actor_gap(&actors[0], ROLE_FIGURE, &actors[1], ROLE_FIGURE), 1);
    ck_assert_int_lt(actors[1].x - picture_bounds(&actors[1].picture, ROLE_ANY).x, 80);
    spacing_free(actors);
    match_free(match);
}

TEST(one_who_is_jumped_through_stays_whole_in_front)
{
    Match *match = duel(frozen_data(), "bull", "tortoise", 0, 15000);
    const Buttons leap = BUTTON_BIT(BUTTON_UP) | BUTTON_BIT(BUTTON_RIGHT);
    int overlapped = 0;
    for (int tick = 0; tick < 50; tick++) {
        match_step(match, (Input[MAX_SEATS]){ { .held = leap, .pressed = tick == 0 ? leap : 0 } });
        const View *view = view_of(match, 80, 24);
        Actor actors[MAX_FIGHTERS];
        spacing_place(&view->scene, actors);
        overlapped += actor_gap(&actors[0], ROLE_FIGURE, &actors[1], ROLE_FIGURE) < 0;
        ck_assert(!is_covered(view, &actors[1], ROLE_FIGURE));
        spacing_free(actors);
    }
    ck_assert_int_gt(overlapped, 0);
    match_free(match);
}

/* With the figures on their hurtboxes the tally must find fault, or it could never fail. */
TEST(exact_figures_stand_on_their_hurtboxes_and_merge)
{
    Match *match = duel(frozen_data(), "bull", "bull", 0, FIXED_ONE);
    View *view = view_of(match, 80, 24);
    Tally spaced = { .nearest = INT32_MAX };
    tally_frame(&spaced, view);
    ck_assert_int_eq(spaced.merged, 0);
    ck_assert_int_ge(spaced.nearest, 11);

    view->scene.exact = true;
    Tally exact = { .nearest = INT32_MAX };
    tally_frame(&exact, view);
    ck_assert_int_eq(exact.nearest, ART_CLOSE_COLUMNS_PER_UNIT);
    ck_assert_int_eq(exact.merged, 1);
    ck_assert_int_gt(exact.covered, 0);
    match_free(match);
}

SLOW_TEST(tournament_bodies_stop_nine_columns_apart)
{
    const Rules *rules = &shipped_data("tournament")->rules;
    for (int i = 0; i < COUNT_OF(FIGHTERS); i++) {
        const Fixed radius =
            rules->fighters[frozen_fighter(shipped_data("tournament"), FIGHTERS[i])].radius;
        ck_assert_int_ge(2 * radius * ART_CLOSE_COLUMNS_PER_UNIT, 9 * FIXED_ONE);
    }
}

/* Every pair meets once under each rule set. SPACING_SHOW=1 prints the tally and each faulty frame.
 */
SLOW_TEST_EACH(no_bodies_merge_and_no_face_is_covered_in_cpu_matches, COUNT_OF(RULE_SETS))
{
    const GameData *data = shipped_data(RULE_SETS[row]);
    Tally tally = { .nearest = INT32_MAX };
    for (int first = 0; first < COUNT_OF(FIGHTERS); first++) {
        for (int second = first; second < COUNT_OF(FIGHTERS); second++) {
            Match *match = fight_between_cpus(data, FIGHTERS[first], FIGHTERS[second], 60);
            for (int frame = 0; frame < 100 && match_world(match)->phase == PHASE_FIGHT; frame++) {
                tally_frame(&tally, view_of(match, 80, 24));
                fight_wait(match, 7);
            }
            match_free(match);
        }
    }
    if (getenv("SPACING_SHOW"))
        fprintf(stderr,
                "%d frames, %d close, %d contacts; %d merged, %d covered, %d adrift; nearest %d\n",
                tally.frames, tally.close, tally.contacts, tally.merged, tally.covered,
                tally.adrift, tally.nearest);
    ck_assert_int_gt(tally.close, 1000);
    ck_assert_int_gt(tally.contacts, 100);
    ck_assert_int_eq(tally.merged, 0);
    ck_assert_int_eq(tally.covered, 0);
    /* One exemption: in the air a body can be nearer than the rows that the blow is on, and keeping
     * the bodies apart comes first. It must stay rare. */
    ck_assert_int_eq(tally.adrift - tally.aloft, 0);
    ck_assert_int_le(tally.aloft, tally.contacts / 200);
    ck_assert_int_ge(tally.nearest, 9);
}
