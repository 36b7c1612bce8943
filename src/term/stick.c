#include "term/stick.h"

#include <string.h>

enum {
    SIDEWAYS = BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT),
    DOWN = BUTTON_BIT(BUTTON_DOWN),
    BLOCK = BUTTON_BIT(BUTTON_BLOCK),
    STANCES = SIDEWAYS | DOWN | BLOCK,

    STEP_LENGTH = FIXED_ONE / 2,
    MIN_STEP_TICKS = 3,
    USUAL_STEP_TICKS = 6,
    MAX_STEP_TICKS = 12,
    RHYTHM_TICKS = 19,     /* taps no further apart are one walk */
    RHYTHM_SLACK = 3,      /* how late the next of them may come */
    MIN_REPEAT_TICKS = 6,  /* a repeat lasts for two intervals, and at least this long */
    CROUCH_TICKS = 45,     /* outlasts the usual wait for a key's first repeat */
    STOLEN_TICKS = 24,     /* a walk goes on this long once its key can no longer be heard */
    ATTACK_LEAD_TICKS = 9, /* a step this recent goes with an attack */
    WALK_LEAD_TICKS = 4,   /* less for a walk, which usually ends in a plain attack */
    CHORD_TICKS = 3,       /* a direction outlasts its attack, for the rest of a chord */
    TAKE_OFF_TICKS = 10,   /* and its jump or dash, which may wait in the buffer */

    NUDGE_TICKS = 6,     /* spans the gap between repeats, so a held key aims smoothly */
    PATIENCE_TICKS = 45, /* long enough for an attack to wait in the buffer */
};

const char *const KEY_MODE_NAMES[KEY_MODE_COUNT + 1] = { "auto", "held", "tap", "latched", NULL };

void stick_clear(Stick *stick)
{
    *stick = (Stick){ .fighter = stick->fighter };
}

void stick_release(Stick *stick, Buttons buttons)
{
    stick->held &= (Buttons)~buttons;
    if (!(stick->held & SIDEWAYS)) {
        stick->side_ticks = 0;
        stick->drifting = false;
    }
    if (stick->guard_low && (buttons & (DOWN | BLOCK))) {
        stick->held &= (Buttons)~DOWN;
        stick->guard_low = false;
    }
    if (!(stick->held & DOWN))
        stick->down_ticks = 0;
    if (!(stick->held & ATTACK_BUTTONS))
        stick->attack_latched = false;
}

/* A repeat of a key that is up is a press: its real press went to another window. */
void stick_press(Stick *stick, Button button, bool repeat)
{
    if (!repeat || !(stick->held & BUTTON_BIT(button)))
        stick->pressed |= BUTTON_BIT(button);
    stick->held |= BUTTON_BIT(button);
}

static void stick_stand(Stick *stick)
{
    stick_release(stick, SIDEWAYS);
    stick->last_side = 0;
}

static void stick_lean(Stick *stick, Buttons side, Ticks ticks)
{
    stick->held = (Buttons)((stick->held & ~SIDEWAYS) | side);
    stick->side_ticks = ticks;
}

/* Keeps a direction that no tick has seen, before `next` takes its place. Left and right only
 * correct each other. */
static void stick_make_way(Stick *stick, Buttons next)
{
    const Buttons others = next == DOWN ? SIDEWAYS : DOWN;
    if ((stick->pressed & others) && stick->queued < STICK_QUEUE) {
        stick->queue[stick->queued++] = (Input){ .held = stick->held, .pressed = stick->pressed };
        stick->pressed = 0;
    }
    stick->pressed &= (Buttons) ~((SIDEWAYS | DOWN) & ~next);
}

static void stick_end_hold(Stick *stick)
{
    if (stick->attack_latched)
        stick_release(stick, ATTACK_BUTTONS | SIDEWAYS);
}

/* A walk would run the aim mark to its limit, so each tap moves it one step. */
static void stick_nudge(Stick *stick, Buttons side, bool repeat)
{
    const bool adds_up = (stick->held & side) && !repeat;
    stick_lean(stick, side, NUDGE_TICKS + (adds_up ? stick->side_ticks : 0));
}

static void stick_latch(Stick *stick, Buttons stance, bool repeat)
{
    if (stance & SIDEWAYS) {
        stick->walking = repeat || (stick->held & stance);
        stick->last_side = stance;
        stick->side_age = 0;
    } else {
        stick->last_side = 0;
    }
    /* Down under a guard makes it low, and block again makes it high. */
    const bool low = stance == DOWN && (stick->held & BLOCK);
    const Buttons wanted = low ? DOWN | BLOCK : stance;
    if ((stick->held & STANCES) == wanted && stick->side_ticks == 0 && stick->down_ticks == 0)
        return;
    stick_end_hold(stick);
    if (stance != BLOCK)
        stick_make_way(stick, stance);
    stick->pressed = (Buttons)((stick->pressed & ~stick->held) | stance);
    stick_release(stick, STANCES);
    stick->held |= wanted;
    stick->guard_low = low;
}

static Ticks stick_step_ticks(const Stick *stick)
{
    const Fixed speed = stick->fighter.walk_speed;
    if (speed == 0)
        return USUAL_STEP_TICKS;
    return int_clamp((STEP_LENGTH + speed / 2) / speed, MIN_STEP_TICKS, MAX_STEP_TICKS);
}

static Ticks stick_repeat_ticks(Stroke stroke)
{
    return int_max(2 * stroke.interval, MIN_REPEAT_TICKS);
}

/* Nothing tells a first tap from the start of a walk, so it is only a step. Each later tap of a
 * rhythm lasts until the next is due. Only the first is a press, so a walk is never a double tap.
 */
static void stick_tap_side(Stick *stick, Buttons side, Stroke stroke)
{
    const bool repeat = stroke.interval > 0;
    const bool again = stick->last_side == side && stick->side_age <= RHYTHM_TICKS;
    const bool brakes = stick->drifting && !(stick->held & side);
    Ticks ticks = stick_step_ticks(stick);
    if (repeat)
        ticks = stick_repeat_ticks(stroke);
    else if (again)
        ticks = int_max(ticks, stick->side_age + RHYTHM_SLACK);

    stick_make_way(stick, side);
    if (!stick->guard_low)
        stick_release(stick, DOWN);
    stick->down_ticks = 0;
    if (!again)
        stick->pressed |= side;
    stick_lean(stick, side, ticks);
    stick->drifting = stick->fighter.airborne && !repeat && !brakes;
    stick->walking = again;
    stick->last_side = side;
    stick->side_age = 0;
}

static void stick_tap_down(Stick *stick, Stroke stroke)
{
    stick_make_way(stick, DOWN);
    stick_stand(stick);
    if (stroke.interval == 0)
        stick->pressed |= DOWN;
    stick->held |= DOWN;
    stick->down_ticks = stroke.interval > 0 ? stick_repeat_ticks(stroke) : CROUCH_TICKS;
    stick->guard_low = (stick->held & BLOCK) != 0;
}

/* From a crouch the guard starts low. A second block key raises it. */
static void stick_tap_block(Stick *stick, bool repeat)
{
    if (!repeat)
        stick->guard_was_low = stick->guard_low;
    const bool low = repeat ? stick->guard_was_low : (stick->held & (DOWN | BLOCK)) == DOWN;
    if (!(stick->held & BLOCK)) {
        stick->pressed |= BLOCK;
        stick_stand(stick);
    }
    stick_release(stick, low ? 0 : DOWN);
    stick->held |= low ? BLOCK | DOWN : BLOCK;
    stick->guard_low = low;
}

/* The left or right that was tapped within so many ticks, or 0. */
static Buttons stick_leading_side(const Stick *stick, Ticks lead)
{
    return stick->side_age <= lead ? stick->last_side : 0;
}

/* An attack uses up the direction that it goes with, so that the next one is plain. Down goes with
 * it for as long as its crouch lasts. */
static void stick_attack(Stick *stick, Buttons attack, bool latches)
{
    if (stick->held & attack)
        return;
    stick_end_hold(stick);
    const bool chord = !stick->last_side && stick->side_ticks > 0;
    const Buttons side =
        chord ? stick->held & SIDEWAYS
              : stick_leading_side(stick, stick->walking ? WALK_LEAD_TICKS : ATTACK_LEAD_TICKS);
    const bool low = (stick->held & DOWN) && (latches || stick->down_ticks > 0);
    if (stick->drifting && !stick->hold_armed) {
        stick_release(stick, DOWN | BLOCK);
    } else {
        stick_release(stick, STANCES);
        if (low) {
            stick->held |= DOWN;
            stick->down_ticks = CHORD_TICKS;
        } else if (side && !stick->hold_armed) {
            stick_lean(stick, side, CHORD_TICKS);
        }
    }
    stick->last_side = 0;
    stick->pressed |= attack;
    stick->held |= stick->hold_armed ? attack : 0;
    stick->attack_latched = stick->hold_armed;
    stick->hold_armed = false;
    stick->patience_ticks = PATIENCE_TICKS;
}

/* A jump or a dash keeps the direction, and in the air keeps it until the landing. */
static void stick_leap(Stick *stick, Stroke stroke)
{
    stick_end_hold(stick);
    stick_release(stick, DOWN | BLOCK);
    stick->pressed |= BUTTON_BIT(stroke.control);
    const Buttons side = (stick->held & SIDEWAYS) | stick_leading_side(stick, RHYTHM_TICKS);
    if (stroke.latches || !side)
        return;
    stick_lean(stick, side, stroke.control == BUTTON_DASH ? STOLEN_TICKS : TAKE_OFF_TICKS);
    stick->drifting = true;
}

static void stick_stance(Stick *stick, Buttons stance, Stroke stroke)
{
    const bool repeat = stroke.interval > 0;
    if ((stance & SIDEWAYS) && stick->attack_latched) {
        stick_nudge(stick, stance, repeat);
        return;
    }
    if (stroke.latches) {
        stick_latch(stick, stance, repeat);
        return;
    }
    stick_end_hold(stick);
    if (stance & SIDEWAYS)
        stick_tap_side(stick, stance, stroke);
    else if (stance == DOWN)
        stick_tap_down(stick, stroke);
    else
        stick_tap_block(stick, repeat);
}

void stick_stroke(Stick *stick, Stroke stroke)
{
    const Buttons button = (Buttons)(BUTTON_BIT(stroke.control) & ALL_BUTTONS);
    const bool timed_guard = button == BLOCK && stick->fighter.timed_guard;
    if ((button & STANCES) && !timed_guard) {
        stick_stance(stick, button, stroke);
    } else if (stroke.interval > 0) {
        return;
    } else if (stroke.control == CONTROL_STOP) {
        stick_clear(stick);
    } else if (stroke.control == CONTROL_HOLD) {
        stick->hold_armed = !stick->attack_latched;
        stick_end_hold(stick);
    } else if (button & ATTACK_BUTTONS) {
        stick_attack(stick, button, stroke.latches);
    } else if (timed_guard) {
        stick_release(stick, ALL_BUTTONS);
        stick->last_side = 0;
        stick->pressed |= BLOCK;
    } else {
        stick_leap(stick, stroke);
    }
}

void stick_end_repeats(Stick *stick, Stroke stroke, bool stolen)
{
    const Buttons button = (Buttons)(BUTTON_BIT(stroke.control) & STANCES);
    if (!stolen) {
        stick_release(stick, button);
        stick->last_side &= (Buttons)~button;
    } else if (stroke.latches || stick->attack_latched || !(stick->held & button)) {
        return;
    } else if (button & SIDEWAYS) {
        stick->side_ticks = STOLEN_TICKS;
    } else if (button == DOWN) {
        stick->down_ticks = 2 * CROUCH_TICKS;
    }
}

/* A kept attack is let go once it has fired by itself, or if it turns out not to charge. */
void stick_follow(Stick *stick, Steered fighter)
{
    if (stick->fighter.airborne && !fighter.airborne && stick->drifting) {
        stick->drifting = false;
        if (stick->side_age > RHYTHM_TICKS)
            stick_stand(stick);
    }
    stick->fighter = fighter;
    if (!stick->attack_latched)
        return;
    if (fighter.charging)
        stick->patience_ticks = 0;
    else if (stick->patience_ticks > 0)
        stick->patience_ticks--;
    else
        stick_end_hold(stick);
}

Input stick_peek(const Stick *stick)
{
    Input input = { .held = stick->held, .pressed = stick->pressed };
    for (int i = 0; i < stick->queued; i++)
        input.pressed |= stick->queue[i].pressed;
    return input;
}

Input stick_take(Stick *stick)
{
    if (stick->queued > 0) {
        const Input first = stick->queue[0];
        memmove(stick->queue, stick->queue + 1, (size_t)--stick->queued * sizeof first);
        return first;
    }
    const Input input = stick_peek(stick);
    const bool aloft = stick->drifting && stick->fighter.airborne;
    stick->pressed = 0;
    stick->side_age = int_min(stick->side_age + 1, RHYTHM_TICKS + 1);
    if (stick->side_ticks > aloft && --stick->side_ticks == 0)
        stick_release(stick, SIDEWAYS);
    if (stick->down_ticks > 0 && --stick->down_ticks == 0 && !stick->guard_low)
        stick_release(stick, DOWN);
    return input;
}
