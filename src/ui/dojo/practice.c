#include "ui/dojo/practice.h"

#include "dojo/advice.h"
#include "dojo/demo.h"
#include "draw/command_keys.h"
#include "draw/legend.h"
#include "draw/meter_rows.h"
#include "draw/widgets.h"
#include "lab/frame_meter.h"
#include "sim/command.h"
#include "ui/screen.h"
#include "ui/seating.h"

#include <stdlib.h>

enum {
    FOOT_ROWS = 3, /* the steps, a remark and the hints */
    METER_ROWS = 3,
    METER_MARGIN = 6,
    BRIEF_WIDTH = 72,
    QUIET_TICKS = 20,
    LINGER_TICKS = 90, /* after the last step, for the move to play out */
};

typedef enum {
    STAGE_BRIEFING,
    STAGE_WATCHING,
    STAGE_TRYING,
    STAGE_PASSED
} PracticeStage;

typedef struct {
    const Exercise *exercise;
    const Scenario *scenario;
    PracticeStage stage;
    PracticeEnd end;
    Demo demo;
    bool possible;
    Text advice; /* on the latest try that failed */

    Match *match;
    Judge judge;
    Track played;
    Ticks over; /* since the try passed or failed */
    FrameMeter meter;
    Snapshot snapshot;
} Practice;

static const Seating SEATING = { .players = { 0, NONE, NONE, NONE }, .cpu = { false, true } };

static const KeyHelp HELP[] = {
    { "Enter", "start, try again, or go on after a pass" },
    { "Backspace", "try again" },
    { "Tab", "watch it done" },
    { "Esc", "back to the list" },
    { 0 },
};

static void practice_begin(App *app, Practice *practice, PracticeStage stage)
{
    const Scenario *scenario = practice->scenario;
    match_free(practice->match);
    practice->match = match_new(scenario->data, &scenario->setup);
    match_set_source(practice->match, GOAL_OPPONENT, scenario_source(scenario, GOAL_OPPONENT));
    practice->stage = stage;
    practice->judge = (Judge){ 0 };
    practice->over = 0;
    track_free(&practice->played);
    frame_meter_cut(&practice->meter, 0);
    if (app->keyboard.mode != KEY_MODE_HELD || stage != STAGE_TRYING)
        keyboard_release_all(&app->keyboard);
}

static bool practice_event(App *app, void *self, const TermEvent *event)
{
    Practice *practice = self;
    const Key key = event->type == TERM_KEY_PRESS ? key_typed(event) : KEYS_NONE;
    const bool goes_on = key == KEYS_ENTER && practice->stage == STAGE_PASSED;
    if (key == KEYS_ESCAPE || goes_on) {
        practice->end = goes_on ? PRACTICE_NEXT : PRACTICE_LEFT;
        app_leave(app);
    } else if (key == KEYS_ENTER || key == KEYS_BACKSPACE) {
        practice_begin(app, practice, STAGE_TRYING);
    } else if (key == KEYS_TAB && practice->possible) {
        practice_begin(app, practice, STAGE_WATCHING);
    } else {
        return seating_event(&SEATING, &app->keyboard, match_world(practice->match), event);
    }
    return true;
}

static void practice_step(App *app, Practice *practice)
{
    const Rules *rules = &practice->scenario->data->rules;
    const Ticks tick = match_position(practice->match);
    Input inputs[MAX_SEATS];
    seating_take(&SEATING, app, rules, match_world(practice->match), inputs);
    if (practice->stage == STAGE_WATCHING)
        inputs[GOAL_PLAYER] = demo_input(rules, &practice->demo, tick);
    *track_reach(&practice->played, tick) = inputs[GOAL_PLAYER];
    match_step(practice->match, inputs);
    seating_sound(app, practice->match, &practice->snapshot);
    if (practice->scenario->goal.frame_meter)
        frame_meter_follow(&practice->meter, practice->match);
    judge_watch(&practice->judge, practice->scenario, match_bout(practice->match));
}

/* It waits for the fingers to stop, or the rest of a dropped combo would fail the next try. */
static void practice_retry(App *app, Practice *practice)
{
    const Track *played = &practice->played;
    if (practice->over == ADVICE_WAIT_TICKS) {
        text_clear(&practice->advice);
        advice_write(&practice->advice, practice->scenario, &practice->judge, played);
    }
    Buttons recent = 0;
    for (Ticks ago = 1; ago <= QUIET_TICKS; ago++)
        recent |= track_input(played, played->length - ago).pressed & ATTACK_BUTTONS;
    if (practice->over >= (recent ? LINGER_TICKS : ADVICE_WAIT_TICKS))
        practice_begin(app, practice, STAGE_TRYING);
}

static void practice_tick(App *app, void *self)
{
    Practice *practice = self;
    if (practice->stage == STAGE_BRIEFING || practice->over >= LINGER_TICKS)
        return;
    practice_step(app, practice);
    const bool passed = judge_passed(&practice->judge, practice->scenario);
    practice->over += passed || practice->judge.fault != FAULT_NONE;
    if (practice->stage == STAGE_TRYING && passed) {
        practice->stage = STAGE_PASSED;
        text_clear(&practice->advice);
        records_earn(&app->records, practice_record_kind(practice->exercise),
                     practice->exercise->id, 1, &app->problems);
        app_report(app);
    } else if (practice->stage == STAGE_TRYING) {
        practice_retry(app, practice);
    }
}

/* Its keys and its name, as in "G Cross (punish)". */
static void practice_add_step(Text *text, const App *app, const Bout *bout, const GoalStep *step)
{
    const Rules *rules = bout->rules;
    const Fighter *player = &bout->world.fighters[GOAL_PLAYER];
    const Move *move = &rules->moves[step->move];
    const Key *keys = app->keyboard.bindings.keys[0];
    const char *name = rules->names.moves[step->move].name;
    MoveCommand command = { .steps = { 4 }, .step_count = 1 };
    const MoveCommand *own = move_command(rules, step->move, move->where == WHERE_AIR);
    if (step->task == TASK_HIT && own)
        command = *own;
    else if (step->task == TASK_BREAK)
        command = (MoveCommand){ .buttons = fighter_kind(rules, player)->break_buttons };
    else if (step->task == TASK_BLOCK)
        command = (MoveCommand){ .steps = { 2 },
                                 .step_count = move->guard == BLOW_LOW,
                                 .buttons = BUTTON_BIT(BUTTON_BLOCK) };
    static const char *const VERBS[] = { "", "block ", "break ", "avoid " };
    if (step->approach != APPROACH_STAND)
        text_printf(text, "%s, ", APPROACH_NAMES[step->approach]);
    text_printf(text, "%s %s%s%s", command_keys_spell(&command, keys, player->facing).text,
                step->charged ? "held " : "", VERBS[step->task], name);
    if (step->manner != MANNER_PLAIN && !goal_step_is_linked(step))
        text_printf(text, " (%s)", MANNER_NAMES[step->manner]);
}

/* Those that are done give way, if the row is too short for all. */
static void practice_draw_steps(const App *app, const Practice *practice, Canvas *canvas, int y)
{
    const Goal *goal = &practice->scenario->goal;
    const Judge *judge = &practice->judge;
    Text labels[MAX_ROUTE_MOVES] = { 0 };
    int width = -3;
    for (int i = 0; i < goal->count; i++) {
        practice_add_step(&labels[i], app, match_bout(practice->match), &goal->steps[i]);
        width += canvas_text_width(canvas, text_string(&labels[i])) + 3;
    }
    int first = 0;
    for (; width > canvas->width && first < judge->step; first++)
        width -= canvas_text_width(canvas, text_string(&labels[first])) + 3;
    int x = int_max(0, (canvas->width - width) / 2);
    for (int i = first; i < goal->count; i++) {
        Style style = i < judge->step ? BOLD(COLOUR_GREEN) : LOOK_TEXT;
        if (i == judge->step)
            style = BADGE(judge->fault == FAULT_NONE ? COLOUR_YELLOW : COLOUR_RED);
        x += canvas_text(canvas, x, y, LOOK_QUIET, i > first ? " > " : "");
        x += canvas_text(canvas, x, y, style, text_string(&labels[i]));
    }
    for (int i = 0; i < goal->count; i++)
        text_free(&labels[i]);
}

static void practice_draw_meter(const Practice *practice, Canvas *canvas, int y)
{
    const FrameMeter *meter = &practice->meter;
    MeterView view = { METER_MARGIN, canvas->width - 2 * METER_MARGIN, 0, meter->length - 1 };
    unsigned drawn = 0;
    if (meter->length > 0)
        view.first = frame_meter_window(meter, 0, view.cursor, view.width);
    for (int seat = 0; seat < 2; seat++) {
        canvas_text(canvas, 1, y + seat, LOOK_QUIET, seat == GOAL_PLAYER ? "You" : "Them");
        drawn |= meter_rows_draw(canvas, &view, y + seat, meter->ticks, meter->length, seat);
    }
    const Note *contact = frame_meter_last_contact(meter, 0, meter->length);
    if (contact && contact->advantage != NO_ADVANTAGE)
        meter_rows_draw_advantage(canvas, canvas->width - 1, y + contact->event.by,
                                  contact->advantage);
    meter_rows_draw_key(canvas, (Area){ 1, y + 2, canvas->width - 2, 1 }, drawn);
}

static void practice_draw_briefing(const Practice *practice, Canvas *canvas, Area view)
{
    const Scenario *scenario = practice->scenario;
    const char *about = scenario->about[0]
                            ? scenario->about
                            : "Land these as one combo. Press each as the one before it hits.";
    const int rows = widget_wrapped_rows(canvas, BRIEF_WIDTH - 4, about);
    const Area panel = { (canvas->width - BRIEF_WIDTH) / 2, int_max(0, view.y - 1), BRIEF_WIDTH,
                         int_min(rows + 2, view.height) };
    widget_wrapped(canvas, widget_panel(canvas, panel, scenario->goal.title), LOOK_TEXT, about);
}

static void practice_draw_remark(const Practice *practice, Canvas *canvas, int y)
{
    const int centre = canvas->width / 2;
    if (practice->stage == STAGE_PASSED)
        canvas_text_centred(canvas, centre, y, BADGE(COLOUR_GREEN), " Passed! ");
    else if (practice->stage == STAGE_WATCHING)
        canvas_text_centred(canvas, centre, y, BADGE(COLOUR_CYAN), " Demonstration ");
    else if (practice->advice.length > 0)
        canvas_text_centred(canvas, centre, y, BOLD(COLOUR_ORANGE), practice->advice.bytes);
    else if (!practice->possible)
        canvas_text_centred(canvas, centre, y, BOLD(COLOUR_ORANGE),
                            "No way to pass this was found under these rules.");
    else if (practice->stage == STAGE_TRYING)
        canvas_text_centred(canvas, centre, y, LOOK_QUIET, practice->scenario->goal.title);
}

static void practice_draw(App *app, void *self, Canvas *canvas)
{
    static const char *const HINTS[] = {
        [STAGE_BRIEFING] = "[Enter] start   [Tab] watch first   [Esc] back   [?] keys",
        [STAGE_WATCHING] = "[Enter] your turn   [Tab] watch again   [Esc] back",
        [STAGE_TRYING] = "[Enter] retry   [Tab] watch   [Esc] back   [?] keys",
        [STAGE_PASSED] = "[Enter] next   [Backspace] again   [Esc] back",
    };
    Practice *practice = self;
    const bool metered = practice->scenario->goal.frame_meter;
    const int rows = FOOT_ROWS + metered * METER_ROWS;
    const Area foot = { 0, canvas->height - rows, canvas->width, rows };
    match_snapshot(practice->match, &practice->snapshot);
    Scene scene = seating_scene(&SEATING, app, &practice->snapshot);
    FightLook look = seating_look(app, &practice->snapshot, 0, NULL);
    look.teach = false;

    /* The foot takes the place of the fight's own legend and hints. */
    const Area area = { 0, 0, canvas->width, foot.y + legend_rows(&scene, canvas->width) + 1 };
    fight_frame(&scene, area);
    fight_draw(canvas, area, &scene, &look);
    canvas_erase(canvas, foot, GROUND_DARK);
    if (metered)
        practice_draw_meter(practice, canvas, foot.y);
    practice_draw_steps(app, practice, canvas, canvas->height - 3);
    practice_draw_remark(practice, canvas, canvas->height - 2);
    widget_hints_centred(canvas, canvas->width / 2, canvas->height - 1, HINTS[practice->stage]);
    if (practice->stage == STAGE_BRIEFING)
        practice_draw_briefing(practice, canvas, scene.camera.area);
}

static void practice_interrupted(App *app, void *self)
{
    if (((Practice *)self)->stage == STAGE_TRYING)
        practice_begin(app, self, STAGE_BRIEFING);
}

static void practice_reloaded(App *app, void *self)
{
    ((Practice *)self)->end = PRACTICE_RELOADED;
    app_leave(app);
}

PracticeEnd practice_run(App *app, const Exercise *exercise, bool resumes)
{
    Practice *practice = memory_new(1, sizeof *practice);
    practice->exercise = exercise;
    practice->scenario = exercise->scenario;
    practice->possible = demo_find(exercise->scenario, &practice->demo);
    practice_begin(app, practice, resumes ? STAGE_TRYING : STAGE_BRIEFING);
    screen_run(app, &(Screen){ .self = practice,
                               .event = practice_event,
                               .tick = practice_tick,
                               .draw = practice_draw,
                               .interrupted = practice_interrupted,
                               .reloaded = practice_reloaded,
                               .help = HELP,
                               .player_keys = true });
    const PracticeEnd end = practice->end;
    match_free(practice->match);
    track_free(&practice->played);
    frame_meter_free(&practice->meter);
    text_free(&practice->advice);
    free(practice);
    return end;
}
