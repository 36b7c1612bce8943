#include "term/keyboard.h"

enum {
    SIDEWAYS = BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT),
    STANCES = SIDEWAYS | BUTTON_BIT(BUTTON_DOWN) | BUTTON_BIT(BUTTON_BLOCK),

    /* The slowest common auto-repeat is macOS's 90 ms. Fingers take longer between two taps. */
    REPEAT_GAP_MS = 100,
    STEADY_REPEATS = 2, /* one quick pair may be two taps that the network bunched */
    SILENCE_INTERVALS = 3,
    MIN_SILENCE_MS = 130,
    MAX_SILENCE_MS = 220,

    NUDGE_TICKS = 6,     /* spans the gap between repeats, so a held key aims smoothly */
    PATIENCE_TICKS = 45, /* long enough for an attack to wait in the buffer */
};

const char *const KEY_MODE_NAMES[KEY_MODE_COUNT + 1] = { "auto", "held", "latched", NULL };

void keyboard_init(Keyboard *keyboard, const Bindings *bindings, KeyMode mode)
{
    *keyboard = (Keyboard){ .bindings = *bindings, .mode = mode };
}

void keyboard_release_all(Keyboard *keyboard)
{
    for (int i = 0; i < MAX_SEATS; i++) {
        KeyboardPlayer *player = &keyboard->players[i];
        *player = (KeyboardPlayer){ .block_is_press = player->block_is_press };
    }
}

static void keyboard_let_go(KeyboardPlayer *player, unsigned buttons)
{
    player->held &= (Buttons)~buttons;
}

/* A repeat of a key that is up is a press: its real press went to another window. */
static void keyboard_held_key(KeyboardPlayer *player, int control, TermEventType type)
{
    if (control >= BUTTON_COUNT)
        return;
    const Buttons button = BUTTON_BIT(control);
    if (type == TERM_KEY_RELEASE) {
        keyboard_let_go(player, button);
        return;
    }
    if (type == TERM_KEY_PRESS || !(player->held & button))
        player->pressed |= button;
    player->held |= button;
}

static bool keyboard_holds_attack(const KeyboardPlayer *player)
{
    return (player->held & ATTACK_BUTTONS) != 0;
}

static void keyboard_end_hold(KeyboardPlayer *player)
{
    if (keyboard_holds_attack(player))
        keyboard_let_go(player, ATTACK_BUTTONS | SIDEWAYS);
    player->nudge_ticks = 0;
}

/* A latched direction would run the aim mark to its limit, so each tap moves it one step. */
static void keyboard_nudge(KeyboardPlayer *player, Buttons side, bool repeat)
{
    const bool adds_up = (player->held & side) && !repeat;
    player->nudge_ticks = NUDGE_TICKS + (adds_up ? player->nudge_ticks : 0);
    keyboard_let_go(player, SIDEWAYS);
    player->held |= side;
}

static void keyboard_latch_stance(KeyboardPlayer *player, Buttons stance)
{
    if (player->held & stance)
        return;
    keyboard_end_hold(player);
    player->pressed = (Buttons)((player->pressed & ~player->held) | stance);
    player->held = stance;
}

static void keyboard_latch_attack(KeyboardPlayer *player, Buttons attack)
{
    if (player->held & attack)
        return;
    keyboard_end_hold(player);
    player->pressed |= attack;
    player->held = player->hold_armed ? attack : 0;
    player->hold_armed = false;
    player->patience_ticks = PATIENCE_TICKS;
}

/* Jump and dash keep the direction; the timed guard keeps nothing. */
static void keyboard_latch_tap(KeyboardPlayer *player, int control)
{
    keyboard_end_hold(player);
    player->held &= control == BUTTON_BLOCK ? 0 : SIDEWAYS;
    player->pressed |= BUTTON_BIT(control);
}

static void keyboard_latched_key(KeyboardPlayer *player, int control, bool repeat)
{
    const Buttons button = (Buttons)(BUTTON_BIT(control) & ALL_BUTTONS);
    const bool timed_guard = control == BUTTON_BLOCK && player->block_is_press;
    if ((button & SIDEWAYS) && keyboard_holds_attack(player)) {
        keyboard_nudge(player, button, repeat);
    } else if ((button & STANCES) && !timed_guard) {
        keyboard_latch_stance(player, button);
    } else if (repeat) {
        return;
    } else if (control == CONTROL_STOP) {
        *player = (KeyboardPlayer){ .block_is_press = player->block_is_press };
    } else if (control == CONTROL_HOLD) {
        player->hold_armed = !keyboard_holds_attack(player);
        keyboard_end_hold(player);
    } else if (button & ATTACK_BUTTONS) {
        keyboard_latch_attack(player, button);
    } else {
        keyboard_latch_tap(player, control);
    }
}

/* A gap this long ends the run. A steady run is given more, for a network's jitter. */
static Micros keyboard_run_limit(const KeyRun *run)
{
    if (run->repeats < STEADY_REPEATS)
        return MILLISECONDS(REPEAT_GAP_MS);
    return int_clamp((int32_t)run->interval * SILENCE_INTERVALS, MILLISECONDS(MIN_SILENCE_MS),
                     MILLISECONDS(MAX_SILENCE_MS));
}

/* Returns true if this press is the terminal's auto-repeat. */
static bool keyboard_extend_run(Keyboard *keyboard, const TermEvent *event)
{
    KeyRun *run = &keyboard->run;
    const Micros gap = event->time - run->last;
    if (keyboard->paused || event->key != run->key || gap >= keyboard_run_limit(run))
        *run = (KeyRun){ .key = event->key, .last = event->time };
    else
        *run = (KeyRun){ event->key, event->time, gap, int_min(run->repeats + 1, STEADY_REPEATS) };
    return run->repeats > 0;
}

bool keyboard_event(Keyboard *keyboard, const TermEvent *event)
{
    const TermEventType type = event->type;
    if (type == TERM_FOCUS_LOST || type == TERM_RESUMED)
        keyboard_release_all(keyboard);
    if (type != TERM_KEY_PRESS && type != TERM_KEY_REPEAT && type != TERM_KEY_RELEASE)
        return false;

    /* Even in held mode a key that has no release must latch, or it could never be let go. */
    const bool latches = keyboard->mode != KEY_MODE_HELD || event->no_release;
    const bool down = type != TERM_KEY_RELEASE;
    const bool repeat = latches && down && keyboard_extend_run(keyboard, event);

    const Binding bound = bindings_find(&keyboard->bindings, event->key);
    const bool command = (event->modifiers & MODIFIER_CTRL) || event->text == '?';
    if (bound.player == NONE || (down && command))
        return false;
    KeyboardPlayer *player = &keyboard->players[bound.player];
    if (!latches)
        keyboard_held_key(player, bound.control, type);
    else if (down)
        keyboard_latched_key(player, bound.control, repeat);
    return true;
}

void keyboard_update(Keyboard *keyboard, Micros now)
{
    KeyRun *run = &keyboard->run;
    if (run->repeats < STEADY_REPEATS || now - run->last < keyboard_run_limit(run))
        return;
    const Binding bound = bindings_find(&keyboard->bindings, run->key);
    if (bound.player != NONE && bound.control < BUTTON_COUNT)
        keyboard_let_go(&keyboard->players[bound.player], BUTTON_BIT(bound.control) & STANCES);
    *run = (KeyRun){ 0 };
}

void keyboard_follow(Keyboard *keyboard, int player, bool timed_guard, bool charging)
{
    KeyboardPlayer *keys = &keyboard->players[player];
    keys->block_is_press = timed_guard;
    if (keyboard->mode == KEY_MODE_HELD || !keyboard_holds_attack(keys))
        return;
    if (charging)
        keys->patience_ticks = 0;
    else if (keys->patience_ticks > 0)
        keys->patience_ticks--;
    else
        keyboard_end_hold(keys);
}

Input keyboard_peek(const Keyboard *keyboard, int player)
{
    const KeyboardPlayer *keys = &keyboard->players[player];
    return (Input){ .held = keys->held, .pressed = keys->pressed };
}

Input keyboard_take(Keyboard *keyboard, int player)
{
    const Input input = keyboard_peek(keyboard, player);
    KeyboardPlayer *keys = &keyboard->players[player];
    keys->pressed = 0;
    if (keys->nudge_ticks > 0 && --keys->nudge_ticks == 0)
        keyboard_let_go(keys, SIDEWAYS);
    return input;
}
