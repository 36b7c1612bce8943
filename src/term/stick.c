#include "term/stick.h"

#include <string.h>

enum {
    SIDEWAYS = BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT),
    UP = BUTTON_BIT(BUTTON_UP),
    DOWN = BUTTON_BIT(BUTTON_DOWN),
    BLOCK = BUTTON_BIT(BUTTON_BLOCK),
    STANCES = SIDEWAYS | DOWN | BLOCK,

    STEP_LENGTH = FIXED_ONE / 2,
    MIN_STEP_TICKS = 3,
    USUAL_STEP_TICKS = 6,
    MAX_STEP_TICKS = 12,
    RHYTHM_TICKS = 19,     /* taps no further apart are one walk */
    RHYTHM_SLACK = 3,      /* how late the next of them may come */
    DOUBLE_TAP_TICKS = 8,  /* quicker than a walk begins */
    TOGETHER_TICKS = 3,    /* down and a side this close are a diagonal */
    MIN_REPEAT_TICKS = 6,  /* a repeat lasts for two intervals, and at least this long */
    CROUCH_TICKS = 45,     /* outlasts the usual wait for a key's first repeat */
    DIAGONAL_TICKS = 75,   /* time to charge, and to use it */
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
    stick->tapped = false;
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

static bool stick_is_diagonal(const Stick *stick)
{
    return (stick->held & DOWN) && (stick->held & SIDEWAYS) && !stick->guard_low;
}

/* Whether up or down was tapped within so many ticks. */
static bool stick_had(const Stick *stick, Buttons upright, Ticks lead)
{
    return stick->last_upright == upright && stick->upright_age <= lead;
}

/* The left or right that was tapped within so many ticks, or 0. */
static Buttons stick_leading_side(const Stick *stick, Ticks lead)
{
    return stick->side_age <= lead ? stick->last_side : 0;
}

/* Gives the presses so far a tick of their own, with these directions. */
static void stick_pass_through(Stick *stick, Buttons directions)
{
    if (stick->queued == STICK_QUEUE)
        return;
    const Buttons held = (Buttons)((stick->held & ~(SIDEWAYS | DOWN)) | directions);
    stick->queue[stick->queued++] = (Input){ .held = held, .pressed = stick->pressed };
    stick->pressed = 0;
}

/* Keeps a direction that no tick has seen, before `next` takes its place. Left and right only
 * correct each other. */
static void stick_make_way(Stick *stick, Buttons next)
{
    if (stick->pressed & (next == DOWN ? SIDEWAYS : DOWN))
        stick_pass_through(stick, stick->held & (SIDEWAYS | DOWN));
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

static Ticks stick_step_ticks(const Stick *stick)
{
    const Fixed speed = stick->fighter.walk_speed;
    if (speed == 0)
        return USUAL_STEP_TICKS;
    return int_clamp((STEP_LENGTH + speed / 2) / speed, MIN_STEP_TICKS, MAX_STEP_TICKS);
}

/* How long a stroke lasts, if one tap lasts `tapped`. A latch has no end, which is 0. */
static Ticks stick_lasts(Stroke stroke, Ticks tapped)
{
    if (stroke.latches)
        return 0;
    return stroke.interval > 0 ? int_max(2 * stroke.interval, MIN_REPEAT_TICKS) : tapped;
}

static void stick_hold_diagonal(Stick *stick, Buttons side, Stroke stroke)
{
    stick_lean(stick, side, stick_lasts(stroke, DIAGONAL_TICKS));
    stick->held |= DOWN;
    stick->down_ticks = stick->side_ticks;
}

/* Nothing tells a first tap from the start of a walk, so it is only a step. Each later tap of a
 * rhythm lasts until the next is due, and is no new press unless it makes a double tap. */
static void stick_walk(Stick *stick, Buttons side, Stroke stroke, bool again)
{
    const bool repeat = stroke.interval > 0;
    const bool brakes = stick->drifting && !(stick->held & side);
    stick->doubled = again && !stick->walking && !repeat && stick->side_age > 1 &&
                     stick->side_age <= DOUBLE_TAP_TICKS;
    if (stick->doubled || (stroke.latches ? !(stick->held & side) : !again))
        stick->pressed |= side;
    if (!stick->guard_low)
        stick_release(stick, DOWN);
    stick->down_ticks = 0;
    const Ticks beat = again ? stick->side_age + RHYTHM_SLACK : 0;
    stick_lean(stick, side, stick_lasts(stroke, int_max(stick_step_ticks(stick), beat)));
    stick->drifting = stick->fighter.airborne && !stroke.latches && !repeat && !brakes;
}

/* Down and then a side at once is either a diagonal or a quick quarter circle. It goes to the sim
 * as both, 2, 6 and then 3, and the fighter's commands decide. */
static void stick_side(Stick *stick, Buttons side, Stroke stroke)
{
    const bool repeat = stroke.interval > 0;
    const bool again = stick_leading_side(stick, RHYTHM_TICKS) == side;
    const bool rolls = (stick->held & DOWN) && stick_had(stick, DOWN, RHYTHM_TICKS) && !repeat;
    const bool stays = stick_is_diagonal(stick) && (stick->held & side) && (repeat || !again);
    if (stick_is_diagonal(stick) && rolls) {
        stick->pressed &= (Buttons)~SIDEWAYS;
        stick_pass_through(stick, DOWN);
    }
    stick_make_way(stick, side);
    if (stroke.latches)
        stick_release(stick, BLOCK);
    if (stays) {
        stick_hold_diagonal(stick, side, stroke);
    } else if (rolls && !stick->guard_low && stick_had(stick, DOWN, TOGETHER_TICKS)) {
        stick->pressed |= side;
        stick_pass_through(stick, side);
        stick_hold_diagonal(stick, side, stroke);
    } else {
        stick_walk(stick, side, stroke, again && !rolls);
    }
    stick->walking = (again || repeat) && !rolls;
    stick->last_side = side;
    stick->side_age = 0;
}

static void stick_down(Stick *stick, Stroke stroke)
{
    const bool repeat = stroke.interval > 0;
    const bool together = !stick->walking && stick_leading_side(stick, TOGETHER_TICKS);
    const bool stays =
        stick_is_diagonal(stick) && (repeat || !stick_had(stick, DOWN, RHYTHM_TICKS));
    const Buttons side = stick->held & SIDEWAYS;
    stick_make_way(stick, DOWN);
    if (side && (together || stays) && !(stick->held & BLOCK)) {
        stick_hold_diagonal(stick, side, stroke);
        stick->drifting = false;
    } else {
        stick_stand(stick);
        stick->held |= DOWN;
        stick->down_ticks = stick_lasts(stroke, CROUCH_TICKS);
        stick->guard_low = (stick->held & BLOCK) != 0;
    }
    if (!repeat) {
        stick->pressed |= DOWN;
        stick->last_upright = DOWN;
        stick->upright_age = 0;
    }
}

/* From a crouch the guard starts low. A second block key raises it. */
static void stick_block(Stick *stick, bool repeat)
{
    if (!repeat)
        stick->guard_was_low = stick->guard_low;
    const bool low = repeat ? stick->guard_was_low : (stick->held & (DOWN | BLOCK)) == DOWN;
    if (!(stick->held & BLOCK)) {
        const Buttons side = stick_leading_side(stick, TOGETHER_TICKS);
        stick->pressed |= BLOCK;
        stick_stand(stick);
        if (side)
            stick_lean(stick, side, 1); /* block can be a command's button */
    }
    stick_release(stick, low ? 0 : DOWN);
    stick->held |= low ? BLOCK | DOWN : BLOCK;
    stick->guard_low = low;
}

/* The directions that go with a button now. Down does for as long as its crouch lasts. */
static Buttons stick_aim(const Stick *stick, bool latches)
{
    const bool chord = !stick->last_side && stick->side_ticks > 0;
    const bool low = (stick->held & DOWN) && (latches || stick->down_ticks > 0);
    const Buttons up = stick_had(stick, UP, WALK_LEAD_TICKS) ? UP : 0;
    if (low)
        return stick->held & (stick->guard_low ? DOWN : DOWN | SIDEWAYS);
    if (chord)
        return up | (stick->held & SIDEWAYS);
    return up | stick_leading_side(stick, stick->walking ? WALK_LEAD_TICKS : ATTACK_LEAD_TICKS);
}

/* A move uses up the directions that it goes with, so that the next one is plain. */
static void stick_commit(Stick *stick, Buttons directions)
{
    stick_release(stick, stick->drifting ? DOWN | BLOCK : STANCES);
    if ((directions & SIDEWAYS) && !stick->drifting)
        stick_lean(stick, directions & SIDEWAYS, CHORD_TICKS);
    stick->held |= directions & (UP | DOWN);
    stick->down_ticks = directions & DOWN ? CHORD_TICKS : 0;
    stick->last_side = stick->last_upright = 0;
}

static void stick_attack(Stick *stick, Buttons attack, bool latches)
{
    if ((stick->held | stick->stored) & attack)
        return;
    stick_end_hold(stick);
    stick_commit(stick, stick_aim(stick, latches));
    stick->pressed |= attack;
    if (stick->hold_armed && (attack & stick->fighter.release_buttons)) {
        stick->stored = attack;
    } else if (stick->hold_armed) {
        stick->drifting = false;
        stick->side_ticks = 1; /* or it would move the aim */
        stick->held |= attack;
        stick->attack_latched = true;
        stick->patience_ticks = PATIENCE_TICKS;
    }
    stick->hold_armed = false;
}

static void stick_hold(Stick *stick, bool latches)
{
    stick->hold_armed = !stick->attack_latched && !stick->stored;
    stick_end_hold(stick);
    if (stick->stored)
        stick_commit(stick, stick_aim(stick, latches));
    stick->stored = 0;
}

/* A jump or a dash keeps left or right, and in the air keeps it until the landing. A walk goes on
 * through a dash, into a run. */
static void stick_leap(Stick *stick, Stroke stroke)
{
    const bool dash = stroke.control == BUTTON_DASH;
    stick_end_hold(stick);
    if (dash && stick_had(stick, DOWN, ATTACK_LEAD_TICKS) && (stick->held & (DOWN | BLOCK)) == DOWN)
        stick->down_ticks = 1; /* dash can be a command's button */
    else
        stick_release(stick, DOWN | BLOCK);
    stick->pressed |= BUTTON_BIT(stroke.control);
    stick->last_upright = dash ? 0 : UP;
    stick->upright_age = 0;
    const Buttons side = (stick->held & SIDEWAYS) | stick_leading_side(stick, RHYTHM_TICKS);
    if (stroke.latches || !side)
        return;
    stick_lean(stick, side, dash && stick->walking ? STOLEN_TICKS : TAKE_OFF_TICKS);
    stick->drifting = !dash || stick->fighter.airborne;
}

static void stick_stance(Stick *stick, Buttons stance, Stroke stroke)
{
    const bool repeat = stroke.interval > 0;
    if ((stance & SIDEWAYS) && stick->attack_latched) {
        stick_nudge(stick, stance, repeat);
        return;
    }
    stick_end_hold(stick);
    if (stance & SIDEWAYS)
        stick_side(stick, stance, stroke);
    else if (stance == DOWN)
        stick_down(stick, stroke);
    else
        stick_block(stick, repeat);
}

void stick_stroke(Stick *stick, Stroke stroke)
{
    const Buttons button = (Buttons)(BUTTON_BIT(stroke.control) & ALL_BUTTONS);
    stick->tapped = true;
    const bool timed_guard = button == BLOCK && stick->fighter.timed_guard;
    if ((button & STANCES) && !timed_guard) {
        stick_stance(stick, button, stroke);
    } else if (stroke.interval > 0) {
        return;
    } else if (stroke.control == CONTROL_STOP) {
        stick_clear(stick);
    } else if (stroke.control == CONTROL_HOLD) {
        stick_hold(stick, stroke.latches);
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
    Buttons buttons = (Buttons)(BUTTON_BIT(stroke.control) & STANCES);
    if ((stick->held & buttons & ~BLOCK) && stick_is_diagonal(stick))
        buttons = stick->held & (SIDEWAYS | DOWN);
    if (!stolen) {
        stick_release(stick, buttons);
        stick->last_side &= (Buttons)~buttons;
    } else if (!stroke.latches && !stick->attack_latched) {
        const Ticks ticks = buttons & DOWN ? 2 * CROUCH_TICKS : STOLEN_TICKS;
        if (stick->held & buttons & SIDEWAYS)
            stick->side_ticks = ticks;
        if (stick->held & buttons & DOWN)
            stick->down_ticks = ticks;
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
    Input input = { .held = stick->held | stick->stored, .pressed = stick->pressed };
    for (int i = 0; i < stick->queued; i++)
        input.pressed |= stick->queue[i].pressed;
    return input;
}

static Input stick_advance(Stick *stick)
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
    stick->upright_age = int_min(stick->upright_age + 1, RHYTHM_TICKS + 1);
    if (stick->side_ticks > aloft && --stick->side_ticks == 0)
        stick_release(stick, SIDEWAYS);
    if (stick->down_ticks > 0 && --stick->down_ticks == 0 && !stick->guard_low)
        stick_release(stick, DOWN);
    if (stick->tapped)
        stick_release(stick, UP);
    return input;
}

Input stick_take(Stick *stick)
{
    const Steered *fighter = &stick->fighter;
    Input input = stick_advance(stick);
    input.held |= stick->stored;
    /* A step lasts longer than its tap, so the sim would see two steps as a double tap. */
    if (fighter->double_taps && stick->tapped && !stick->doubled) {
        input.held |= input.pressed & SIDEWAYS;
        input.pressed &= (Buttons)~SIDEWAYS;
    }
    stick->doubled &= (stick->pressed & SIDEWAYS) != 0;
    if ((input.held & (BLOCK | SIDEWAYS)) == BLOCK)
        input.held |= fighter->back_guard;
    return input;
}
