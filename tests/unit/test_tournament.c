/* What ringside-tournament(7) says of every fighter's moves and combos, on the shipped numbers. */
#include "analysis/combos.h"
#include "base/rng.h"
#include "load/find.h"
#include "measure/frames.h"
#include "sim/command.h"
#include "sim/start.h"
#include "support/hands.h"
#include "support/test.h"

#include <string.h>

enum {
    BOXERS = 9, /* they come first in the rules, then the three other versus fighters */
    VERSUS_FIGHTERS = 12,
    SLOPPY = 2,                  /* ticks by which a key may be early or late */
    DIRECTION_LEAD = 2 * SLOPPY, /* so that a direction never comes after its button */
    FIRST_KEY = 10,
    LONGEST_WAIT = 90, /* from one move's key to the next one's */
    LAST_HIT = 180,    /* from the last key */
    MAX_KEYS = 2 * MAX_ROUTE_MOVES,
    TRIES = 25,
};

static const GameData *tournament(void)
{
    return shipped_data("tournament");
}

/* The move with exactly that command. */
static int32_t move_on(const Rules *rules, int fighter, const char *input)
{
    const FighterKind *kind = &rules->fighters[fighter];
    for (int i = kind->first_command; i < kind->first_command + kind->command_count; i++) {
        char text[COMMAND_TEXT_SIZE];
        if (strcmp(command_format(&rules->commands[i], text), input) == 0)
            return rules->commands[i].move;
    }
    ck_abort_msg("%s has no %s", rules->names.fighters[fighter].id, input);
    return NONE;
}

static const FrameRow *frames_on(const Rules *rules, int fighter, const char *input)
{
    return frames_row(frames_of(rules, fighter),
                      move_on(rules, fighter, input) - rules->fighters[fighter].first_move);
}

SLOW_TEST_EACH(everyone_has_the_common_moves_on_the_same_commands, VERSUS_FIGHTERS)
{
    static const struct {
        const char *input;
        BlowGuard guard;
    } COMMON[] = { { "2a1", BLOW_LOW }, { "2a2", BLOW_LOW },       { "6a3", BLOW_OVERHEAD },
                   { "2a4", BLOW_MID }, { "j.a1", BLOW_OVERHEAD }, { "a5", BLOW_THROW } };
    const Rules *rules = &tournament()->rules;
    for (int i = 0; i < COUNT_OF(COMMON); i++)
        ck_assert_int_eq(rules->moves[move_on(rules, row, COMMON[i].input)].guard, COMMON[i].guard);
    ck_assert_int_ge(frames_on(rules, row, "6a3")->hit_frame, 20);
    ck_assert_int_eq(frames_on(rules, row, "2a4")->whiff.invincible[0].to, ATTACK_AIR);
    ck_assert_int_eq(rules->moves[move_on(rules, row, "2a6")].cost, 100);
    if (rules->fighters[row].guard == GUARD_HELD) /* a mirror's timed guard has no block stun */
        ck_assert_uint_eq(frames_on(rules, row, "a1")->punished_on_block, 0);
    ck_assert_uint_ne(frames_on(rules, row, "2a2")->punished_on_block, 0);
}

SLOW_TEST_EACH(every_command_is_one_key_or_a_direction_and_a_key, VERSUS_FIGHTERS)
{
    const Rules *rules = &tournament()->rules;
    const FighterKind *kind = &rules->fighters[row];
    ck_assert_int_gt(kind->command_count, 0);
    for (int i = kind->first_command; i < kind->first_command + kind->command_count; i++) {
        const MoveCommand *command = &rules->commands[i];
        ck_assert(!command->charge && !command->release);
        ck_assert_int_eq(command->buttons & (command->buttons - 1), 0);
        ck_assert(command->step_count == 0 ||
                  (command->step_count == 1 && command->steps[0] % 2 == 0));
    }
}

SLOW_TEST_EACH(no_tournament_hit_can_be_punished, VERSUS_FIGHTERS)
{
    const Rules *rules = &tournament()->rules;
    const FrameData *frames = frames_of(rules, row);
    ck_assert_int_gt(frames->count, 0);
    for (const FrameRow *move = frames->rows; move < frames->rows + frames->count; move++)
        ck_assert_msg(move->punished_on_hit == 0, "%s", rules->names.moves[move->move].id);
}

SLOW_TEST_EACH(a_punch_that_misses_is_never_cancelled, BOXERS)
{
    const Rules *rules = &tournament()->rules;
    const FighterKind *kind = &rules->fighters[row];
    int cancels = 0;
    for (int button = 0; button < 4; button++) {
        const Move *punch = &rules->moves[kind->move_for[0][false][button]];
        for (int32_t into = kind->first_move; into < kind->first_move + kind->move_count; into++)
            cancels |= stage_cancels_into(rules, kind, punch->first_stage, into);
    }
    ck_assert_int_eq(cancels, CONTACT_HIT | CONTACT_BLOCK);
}

/* A combo as the keys that a player taps, and the ticks that the player aims for. */
typedef struct {
    const Rules *rules;
    const Finding *finding;
    int moves;
    int count;
    struct {
        int control;
        Ticks tick;
    } keys[MAX_KEYS];
} Fingering;

static void fingering_add_key(Fingering *fingering, int control, Ticks tick)
{
    fingering->keys[fingering->count].control = control;
    fingering->keys[fingering->count++].tick = tick;
}

static void fingering_add_move(Fingering *fingering, Ticks tick)
{
    const int32_t move = fingering->finding->route.links[fingering->moves++].move;
    const Rules *rules = fingering->rules;
    const MoveCommand *command = move_command(rules, move, false);
    if (command->step_count > 0) {
        static const int DIRECTIONS[] = {
            [2] = BUTTON_DOWN, [4] = BUTTON_LEFT, [6] = BUTTON_RIGHT
        };
        fingering_add_key(fingering, DIRECTIONS[command->steps[0]], tick - DIRECTION_LEAD);
    }
    fingering_add_key(fingering, rules->moves[move].button, tick);
}

typedef struct {
    int started;
    int hits;
    int32_t damage;
    bool finished; /* the last move has hit */
} Attempt;

/* False for a move out of turn, or a hit that is not the next of one combo. */
static bool attempt_note(Attempt *attempt, const Fingering *fingering, const Event *event)
{
    const RouteLink *links = fingering->finding->route.links;
    if (event->type == EVENT_START) {
        const RouteLink *link = &links[attempt->started];
        return attempt->started++ < fingering->moves && event->move == link->move &&
               event->stage == link->stage;
    }
    if (event->type != EVENT_HIT)
        return true;
    attempt->damage += event->damage;
    attempt->finished |=
        attempt->started == fingering->moves && event->move == links[fingering->moves - 1].move;
    return event->hits == ++attempt->hits;
}

/* The damage of the whole combo, or 0 if it is dropped. */
static int32_t fingering_play(const Fingering *fingering, const int errors[MAX_KEYS])
{
    static World world;
    static Events events;
    const Rules *rules = fingering->rules;
    world_start(rules, &world, &fingering->finding->setup);
    Hands *hands = hands_new(KEY_MODE_TAP);
    Attempt attempt = { 0 };
    for (Ticks tick = 0; tick < fingering->keys[fingering->count - 1].tick + LAST_HIT; tick++) {
        for (int i = 0; i < fingering->count; i++)
            if (fingering->keys[i].tick + errors[i] == tick)
                hands_tap(hands, 0, fingering->keys[i].control);
        Input inputs[MAX_SEATS] = { 0 };
        hands_take(hands, rules, &world, inputs);
        world_step(rules, &world, inputs, &events);
        for (int i = 0; i < events.count; i++)
            if (!attempt_note(&attempt, fingering, &events.list[i]))
                return 0;
    }
    return attempt.finished ? attempt.damage : 0;
}

/* The least damage over some tries. The first four have all keys early, all late, and each of the
 * two by turns; the rest are at random. */
static int32_t fingering_worst(const Fingering *fingering, int tries)
{
    Rng rng = 1;
    int32_t worst = INT32_MAX;
    for (int try = 0; try < tries && worst > 0; try++) {
        int errors[MAX_KEYS];
        for (int i = 0; i < fingering->count; i++)
            errors[i] = try >= 4                  ? rng_below(&rng, 2 * SLOPPY + 1) - SLOPPY
                        : (try + try / 2 * i) % 2 ? SLOPPY
                                                  : -SLOPPY;
        worst = int_min(worst, fingering_play(fingering, errors));
    }
    return worst;
}

/* Adds the next move at the first tick that forgives the errors, or a little inside that edge. */
static void fingering_learn_move(Fingering *learnt)
{
    const Fingering before = *learnt;
    const Ticks last = before.keys[before.count - 1].tick;
    int forgiving = 0;
    for (Ticks wait = HANDS_TAP_TICKS; wait <= LONGEST_WAIT && forgiving <= SLOPPY; wait++) {
        Fingering tried = before;
        fingering_add_move(&tried, last + wait);
        if (fingering_worst(&tried, TRIES) > 0) {
            *learnt = tried;
            forgiving++;
        } else if (forgiving > 0) {
            break;
        }
    }
    ck_assert_msg(forgiving > 0, "no timing of move %d is forgiving", before.moves + 1);
}

static int32_t damage_when_tapped(const Finding *finding)
{
    Fingering learnt = { .rules = &tournament()->rules, .finding = finding };
    fingering_add_move(&learnt, FIRST_KEY);
    while (learnt.moves < finding->route.count)
        fingering_learn_move(&learnt);
    return fingering_worst(&learnt, 4 * TRIES);
}

/* With no counter hit, footwork or held key. */
static bool is_from_a_stand(const Finding *finding)
{
    const Route *route = &finding->route;
    for (const RouteLink *link = route->links; link < route->links + route->count; link++)
        if (link->approach != APPROACH_STAND || link->airborne || link->hold != 0)
            return false;
    return finding->bait.move == NONE;
}

static int32_t least_health(const Rules *rules)
{
    int32_t least = MAX_HP;
    for (int i = 0; i < VERSUS_FIGHTERS; i++)
        least = int_min(least, rules->fighters[i].hp);
    return least;
}

SLOW_TEST_EACH(combos_end_within_their_caps_and_forgive_sloppy_taps, VERSUS_FIGHTERS)
{
    const Rules *rules = &tournament()->rules;
    const int32_t bar = least_health(rules);
    ComboList list = { 0 };
    combos_search(rules, &(ComboQuery){ row, row, COMBOS_DEFAULT_DEPTH, false }, &list);
    bool tapped[2] = { false, false }; /* without meter, and with */
    for (const Finding *finding = list.findings; finding < list.findings + list.count; finding++) {
        const Route *route = &finding->route;
        const bool paid = finding->cost > 0;
        ck_assert_int_eq(route->loop, 0);
        ck_assert_int_le(100 * route->damage, (paid ? 50 : 30) * bar);
        if (tapped[paid] || !is_from_a_stand(finding))
            continue;
        tapped[paid] = true;
        ck_assert_int_ge(100 * route->damage, 15 * bar);
        ck_assert_int_ge(damage_when_tapped(finding), route->damage);
    }
    /* The crane's super is a counter, and ends no combo. */
    ck_assert(tapped[false] && tapped[true] == (row != rules_find_fighter(rules, "crane")));
    combo_list_free(&list);
}
