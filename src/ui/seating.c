#include "ui/seating.h"

#include "sim/query.h"

enum {
    TEACH_TICKS = 12 * TICKS_PER_SECOND
};

void seating_take(const Seating *seating, App *app, const Rules *rules, const World *world,
                  Input inputs[MAX_SEATS])
{
    /* A walk that was latched when the round ended must not start the next one. */
    if (world->phase == PHASE_ROUND_OVER && app->keyboard.mode == KEY_MODE_LATCHED)
        keyboard_release_all(&app->keyboard);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const int player = seating->players[seat];
        inputs[seat] = (Input){ 0 };
        if (player == NONE || seat >= world->seat_count)
            continue;
        const Fighter *fighter = &world->fighters[seat];
        keyboard_follow(&app->keyboard, player, fighter_kind(rules, fighter)->guard == GUARD_TIMED,
                        fighter->state == STATE_CHARGE);
        inputs[seat] = keyboard_take(&app->keyboard, player);
    }
}

bool seating_has_presses(const Seating *seating, const App *app)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (seating->players[seat] != NONE &&
            keyboard_peek(&app->keyboard, seating->players[seat]).pressed)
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
                    .latched_keys = keyboard->mode == KEY_MODE_LATCHED,
                    .flashes = app->settings.flashes,
                    .tint = app->settings.tint && !alone };
    for (int seat = 0; seating && seat < snapshot->seat_count; seat++) {
        const int player = seating->players[seat];
        SeatView *view = &scene.seats[seat];
        view->cpu = seating->cpu[seat];
        if (player == NONE || !snapshot->fighters[seat].present)
            continue;
        const Input input = keyboard_peek(keyboard, player);
        view->keys = keyboard->bindings.keys[player];
        view->latched = scene.latched_keys || keyboard->paused ? input.held : 0;
        view->queued = keyboard->paused ? input.pressed : 0;
        view->hold_armed = keyboard->players[player].hold_armed;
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
