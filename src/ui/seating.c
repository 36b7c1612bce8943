#include "ui/seating.h"

#include "sim/command.h"

enum {
    TEACH_TICKS = 12 * TICKS_PER_SECOND
};

bool seating_event(const Seating *seating, Keyboard *keyboard, const World *world,
                   const TermEvent *event)
{
    LonePlayer lone = { NONE, NONE };
    int playing = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        const int player = seating->players[seat];
        if (player != NONE && world->fighters[seat].gone) {
            lone.joiner = player;
        } else if (player != NONE) {
            lone.player = player;
            playing++;
        }
    }
    return playing == 1 ? keyboard_event_for(keyboard, event, lone)
                        : keyboard_event(keyboard, event);
}

Input seating_steer(Stick *stick, const Rules *rules, const Fighter *fighter)
{
    const FighterKind *kind = fighter_kind(rules, fighter);
    Steered steered = { .walk_speed = kind->walk_speed,
                        .timed_guard = kind->guard == GUARD_TIMED,
                        .charging = fighter->state == STATE_CHARGE,
                        .airborne = fighter->airborne };
    if (kind->guard == GUARD_NONE && kind->back_guard)
        steered.back_guard = guard_input(rules, fighter, BLOW_MID);
    /* Only a fresh press of a direction leaves a timed guard, so there it is let through. */
    const bool guarding = fighter_is_in_timed_guard(rules, fighter);
    for (int i = 0; i < kind->command_count; i++) {
        const MoveCommand *command = &rules->commands[kind->first_command + i];
        steered.double_taps |= !command->buttons && !guarding;
        steered.release_buttons |= (Buttons)(command->release ? command->buttons : 0);
    }
    stick_follow(stick, steered);
    return stick_take(stick);
}

void seating_take(const Seating *seating, App *app, const Rules *rules, const World *world,
                  Input inputs[MAX_SEATS])
{
    /* A walk or a block that was active when the round ended must not start the next one. */
    if (world->phase == PHASE_ROUND_OVER && app->keyboard.mode != KEY_MODE_HELD)
        keyboard_release_all(&app->keyboard);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const int player = seating->players[seat];
        inputs[seat] = (Input){ 0 };
        if (player != NONE && seat < world->seat_count)
            inputs[seat] =
                seating_steer(&app->keyboard.sticks[player], rules, &world->fighters[seat]);
    }
}

bool seating_has_presses(const Seating *seating, const App *app)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (seating->players[seat] != NONE &&
            stick_peek(&app->keyboard.sticks[seating->players[seat]]).pressed)
            return true;
    return false;
}

Scene seating_scene(const Seating *seating, const App *app, const Snapshot *snapshot)
{
    const Keyboard *keyboard = &app->keyboard;
    /* With nobody to be told apart from, a wash would only look like a wound. */
    const bool alone =
        snapshot->in_level && (snapshot->seat_count < 2 || !snapshot->fighters[1].present);
    Scene scene = { .snapshot = snapshot,
                    .scenery = app->data ? app->data->art->stage : NULL,
                    .stage = app_stage(app),
                    .key_mode = keyboard->mode,
                    .flashes = app->settings.flashes,
                    .tint = app->settings.tint && !alone };
    for (int seat = 0; seating && seat < snapshot->seat_count; seat++) {
        const int player = seating->players[seat];
        SeatView *view = &scene.seats[seat];
        view->cpu = seating->cpu[seat];
        if (player == NONE || !snapshot->fighters[seat].present)
            continue;
        const Input input = stick_peek(&keyboard->sticks[player]);
        view->keys = keyboard->bindings.keys[player];
        view->latched = keyboard->mode != KEY_MODE_HELD || keyboard->paused ? input.held : 0;
        view->queued = keyboard->paused ? input.pressed : 0;
        view->hold_armed = keyboard->sticks[player].hold_armed;
    }
    return scene;
}

FightLook seating_look(const App *app, const Snapshot *snapshot, Ticks age, const char *hints)
{
    return (FightLook){ .shake = app->settings.shake,
                        .teach = age < TEACH_TICKS || snapshot->phase != PHASE_FIGHT,
                        .hints = hints };
}

void seating_sound(App *app, const Match *match, Snapshot *scratch)
{
    if (!app->settings.sound)
        return;
    match_snapshot(match, scratch);
    for (int i = 0; i < scratch->cue_count; i++) {
        const Cue *cue = &scratch->cues[i];
        if (cue->age == 0 && cue->sound && cue->sound[0]) {
            app_sound(app);
            return;
        }
    }
}
