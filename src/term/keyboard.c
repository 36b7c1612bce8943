#include "term/keyboard.h"

enum {
    /* The slowest common auto-repeat is macOS's 90 ms. Fingers take longer between two taps. */
    REPEAT_GAP_MS = 100,
    STEADY_REPEATS = 2, /* one quick pair may be two taps that the network bunched */
    MAX_REPEAT_DELAY_MS = 1100,
    SILENCE_INTERVALS = 3,
    MIN_SILENCE_MS = 130,
    MAX_SILENCE_MS = 220,
};

void keyboard_init(Keyboard *keyboard, const Bindings *bindings, KeyMode mode)
{
    *keyboard = (Keyboard){ .bindings = *bindings, .mode = mode };
}

void keyboard_release_all(Keyboard *keyboard)
{
    for (int i = 0; i < MAX_SEATS; i++)
        stick_clear(&keyboard->sticks[i]);
}

/* The stick that a bound key last worked. */
static Stick *keyboard_stick(Keyboard *keyboard, Binding bound)
{
    return &keyboard->sticks[keyboard->pressed_for[bound.player][bound.control]];
}

/* A gap this long ends the run. A steady run is given more, for a network's jitter. */
static Micros keyboard_run_limit(const KeyRun *run)
{
    if (run->repeats < STEADY_REPEATS)
        return MILLISECONDS(REPEAT_GAP_MS);
    return int_clamp((int32_t)run->interval * SILENCE_INTERVALS, MILLISECONDS(MIN_SILENCE_MS),
                     MILLISECONDS(MAX_SILENCE_MS));
}

static Stroke keyboard_stroke(const Keyboard *keyboard, int control)
{
    const KeyRun *run = &keyboard->run;
    const Ticks interval = (Ticks)(run->interval * TICKS_PER_SECOND / MICROS_PER_SECOND) + 1;
    return (Stroke){ control, keyboard->mode == KEY_MODE_LATCHED, run->repeats ? interval : 0 };
}

/* A terminal repeats only the last key, so any other key ends a run. `thief` is that key's stick.
 */
static void keyboard_end_run(Keyboard *keyboard, bool stolen, const Stick *thief)
{
    const Binding bound = bindings_find(&keyboard->bindings, keyboard->run.key);
    if (keyboard->run.repeats >= STEADY_REPEATS && bound.player != NONE &&
        keyboard_stick(keyboard, bound) != thief)
        stick_end_repeats(keyboard_stick(keyboard, bound), keyboard_stroke(keyboard, bound.control),
                          stolen);
    keyboard->run = (KeyRun){ 0 };
}

void keyboard_update(Keyboard *keyboard, Micros now)
{
    const KeyRun *run = &keyboard->run;
    if (run->repeats >= STEADY_REPEATS && now - run->last >= keyboard_run_limit(run))
        keyboard_end_run(keyboard, false, NULL);
}

/* Auto-repeat always pauses first. So a left or right that comes twice out of the blue is a double
 * tap, however quick. */
static void keyboard_extend_run(Keyboard *keyboard, const TermEvent *event, const Stick *stick,
                                bool sideways)
{
    KeyRun *run = &keyboard->run;
    const Micros gap = event->time - run->last;
    const bool same = event->key == run->key && gap < MILLISECONDS(MAX_REPEAT_DELAY_MS);
    if (!keyboard->paused && same && gap < keyboard_run_limit(run) && (run->primed || !sideways)) {
        *run = (KeyRun){ event->key, event->time, gap, int_min(run->repeats + 1, STEADY_REPEATS),
                         true };
        return;
    }
    keyboard_end_run(keyboard, true, stick);
    *run = (KeyRun){ .key = event->key, .last = event->time, .primed = same };
}

/* Someone who steers with the second player's keys means to attack with them too, not to join. */
static void keyboard_route(Keyboard *keyboard, Binding bound, LonePlayer lone)
{
    const bool attack = (BUTTON_BIT(bound.control) & ATTACK_BUTTONS) != 0;
    const bool joins = bound.player == lone.joiner && attack && !keyboard->borrowing;
    const int player = lone.player == NONE || joins ? bound.player : lone.player;
    keyboard->pressed_for[bound.player][bound.control] = player;
    if (bound.control <= BUTTON_DOWN)
        keyboard->borrowing = player != bound.player;
}

bool keyboard_event_for(Keyboard *keyboard, const TermEvent *event, LonePlayer lone)
{
    const TermEventType type = event->type;
    if (type == TERM_FOCUS_LOST || type == TERM_RESUMED)
        keyboard_release_all(keyboard);
    if (type != TERM_KEY_PRESS && type != TERM_KEY_REPEAT && type != TERM_KEY_RELEASE)
        return false;

    const bool down = type != TERM_KEY_RELEASE;
    const bool command =
        (event->modifiers & (MODIFIER_CTRL | MODIFIER_SUPER)) || event->text == '?';
    const Binding bound = bindings_find(&keyboard->bindings, down && command ? 0 : event->key);
    if (bound.player != NONE && down)
        keyboard_route(keyboard, bound, lone);
    Stick *stick = bound.player == NONE ? NULL : keyboard_stick(keyboard, bound);

    /* Even in held mode a key that has no release is a tap, or it could never be let go. */
    const bool tapped = keyboard->mode != KEY_MODE_HELD || event->no_release;
    if (tapped && down)
        keyboard_extend_run(keyboard, event, stick, stick && bound.control <= BUTTON_RIGHT);
    if (!stick)
        return false;
    if (tapped && down)
        stick_stroke(stick, keyboard_stroke(keyboard, bound.control));
    else if (tapped || bound.control >= BUTTON_COUNT)
        return true;
    else if (down)
        stick_press(stick, (Button)bound.control, type == TERM_KEY_REPEAT);
    else
        stick_release(stick, BUTTON_BIT(bound.control));
    return true;
}

bool keyboard_event(Keyboard *keyboard, const TermEvent *event)
{
    return keyboard_event_for(keyboard, event, (LonePlayer){ NONE, NONE });
}
