#include "ui/ladder/ladder_screen.h"

#include "draw/widgets.h"
#include "ui/debrief.h"
#include "ui/ladder/ladder_pages.h"
#include "ui/pause_screen.h"
#include "ui/screen.h"
#include "ui/select_screen.h"
#include "ui/settings_screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    QUIET_TICKS = 40 /* a player's own key counts only once it has been left alone this long */
};

/* A page, until it is answered or its time runs out. */
typedef struct {
    LadderPage page;
    void (*draw)(Canvas *canvas, const LadderPage *page);
    Ticks limit; /* 0 for none */
    Ticks mashed;
    bool accepted;
} Question;

/* Someone who is still punching has not chosen anything. */
static NavAction ladder_answer(const App *app, Question *question, const TermEvent *event)
{
    const Nav nav = menu_nav(&app->keyboard.bindings, event);
    if (nav.action != NAV_CHOOSE || nav.player == NONE)
        return nav.action;
    const bool mashed = question->page.age - question->mashed < QUIET_TICKS;
    question->mashed = question->page.age;
    return mashed ? NAV_NONE : NAV_CHOOSE;
}

static bool ladder_question_event(App *app, void *self, const TermEvent *event)
{
    Question *question = self;
    const NavAction action = ladder_answer(app, question, event);
    question->accepted = action == NAV_CHOOSE;
    if (action == NAV_CHOOSE || action == NAV_BACK)
        app_leave(app);
    return action != NAV_NONE;
}

static void ladder_question_tick(App *app, void *self)
{
    Question *question = self;
    if (++question->page.age == question->limit)
        app_leave(app);
    else if (question->limit > 0 && question->page.age % TICKS_PER_SECOND == 0)
        app_sound(app);
}

static void ladder_question_draw(App *app, void *self, Canvas *canvas)
{
    const Question *question = self;
    (void)app;
    question->draw(canvas, &question->page);
}

static bool ladder_ask(App *app, const LadderPage *page,
                       void (*draw)(Canvas *canvas, const LadderPage *page), Ticks limit)
{
    Question question = { .page = *page, .draw = draw, .limit = limit };
    screen_run(app, &(Screen){ .self = &question,
                               .event = ladder_question_event,
                               .tick = ladder_question_tick,
                               .draw = ladder_question_draw,
                               .player_keys = true });
    return question.accepted && !app_quitting(app);
}

typedef enum {
    OUTCOME_GAVE_UP, /* as it stands until the match is over */
    OUTCOME_LOST,
    OUTCOME_WON,
} Outcome;

typedef struct {
    Climb *climb;
    LocalMatch local;
    Question bonuses; /* which show after a win; after a loss it only waits */
    Debrief debrief;
    Outcome outcome;
    bool wants_pause;
} Fight;

static void ladder_fight_pause(Fight *fight, App *app)
{
    enum {
        RESUME,
        SETTINGS,
        GIVE_UP
    };
    static const MenuItem ITEMS[] = {
        [RESUME] = { "Resume", NULL },
        [SETTINGS] = { "Settings", NULL },
        [GIVE_UP] = { "Give up", NULL },
    };
    const int choice = pause_screen_run(app, &fight->local, ITEMS, COUNT_OF(ITEMS));
    fight->wants_pause = choice == SETTINGS;
    if (choice == SETTINGS)
        settings_screen_run(app);
    else if (choice == GIVE_UP)
        app_leave(app);
}

static bool ladder_fight_event(App *app, void *self, const TermEvent *event)
{
    Fight *fight = self;
    const Fact *fact = debrief_asked(&fight->debrief, app, event);
    if (fact)
        debrief_open(&fight->debrief, app, fact);
    if (fight->outcome != OUTCOME_GAVE_UP)
        return fact || ladder_question_event(app, &fight->bonuses, event);
    if (event->type != TERM_KEY_PRESS || key_typed(event) != KEYS_ESCAPE)
        return local_match_event(&fight->local, app, event);
    ladder_fight_pause(fight, app);
    return true;
}

/* Each win is saved at once, so that a run counts however it ends. */
static void ladder_record_win(App *app, const Climb *climb)
{
    records_earn(&app->records, RECORD_WINS, climb->player, 1, &app->problems);
    records_earn(&app->records, RECORD_LADDER_SCORES, climb->player, climb->score, &app->problems);
    if (climb_is_at_top(climb))
        records_earn(&app->records, RECORD_LADDER_CLEARS, climb->player, 1, &app->problems);
    app_report(app);
}

static void ladder_fight_tick(App *app, void *self)
{
    Fight *fight = self;
    const Match *match = fight->local.match;
    if (fight->wants_pause) {
        ladder_fight_pause(fight, app);
        return;
    }
    local_match_tick(&fight->local, app);
    if (fight->outcome != OUTCOME_GAVE_UP) {
        fight->bonuses.page.age++;
        return;
    }
    climb_watch(fight->climb, &match_data(match)->rules, match_world(match), match_events(match));
    if (match_world(match)->phase != PHASE_MATCH_OVER)
        return;
    keyboard_release_all(&app->keyboard);
    fight->outcome = climb_end_match(fight->climb, match_world(match)) ? OUTCOME_WON : OUTCOME_LOST;
    fight->debrief = debrief_new(match, &fight->local.seating);
    if (fight->outcome == OUTCOME_WON)
        ladder_record_win(app, fight->climb);
    else if (fight->debrief.review.count == 0)
        app_leave(app);
}

/* The bonuses go on the loser's side. */
static void ladder_fight_draw(App *app, void *self, Canvas *canvas)
{
    Fight *fight = self;
    const Fighter *fighters = match_world(fight->local.match)->fighters;
    const int half = canvas->width / 2;
    local_match_draw(&fight->local, app, canvas);
    debrief_draw(&fight->debrief, app, canvas);
    if (fight->outcome == OUTCOME_LOST) {
        canvas_fill(canvas, (Area){ 0, canvas->height - 1, canvas->width, 1 }, LOOK_TEXT, ' ');
        widget_hints_centred(canvas, half, canvas->height - 1, "[Enter] go on");
    } else if (fight->outcome == OUTCOME_WON) {
        ladder_page_bonuses(canvas,
                            (Area){ fighters[0].at.x > fighters[1].at.x ? 0 : half,
                                    canvas->height / 3, half, canvas->height * 2 / 3 },
                            &fight->bonuses.page);
    }
}

static void ladder_fight_interrupted(App *app, void *self)
{
    Fight *fight = self;
    (void)app;
    fight->wants_pause = fight->outcome == OUTCOME_GAVE_UP;
}

static Outcome ladder_fight(App *app, Climb *climb, const LadderPage *page)
{
    Fight *fight = memory_new(1, sizeof *fight);
    const Lineup lineup = climb_begin_match(climb);
    const Setup setup = lineup_setup(&lineup, &app->data->rules, app->seed);
    fight->climb = climb;
    fight->bonuses.page = *page;
    fight->local.match = match_new(app->data, &setup);
    fight->local.seating.cpu[1] = true;
    lineup_players(&lineup, &app->keyboard.bindings, fight->local.seating.players);
    match_set_source(fight->local.match, 1, source_cpu(lineup.seats[1].spec, setup.seed, 1));
    keyboard_release_all(&app->keyboard);
    screen_run(app, &(Screen){ .self = fight,
                               .event = ladder_fight_event,
                               .tick = ladder_fight_tick,
                               .draw = ladder_fight_draw,
                               .interrupted = ladder_fight_interrupted,
                               .player_keys = true });
    const Outcome outcome = fight->outcome;
    debrief_free(&fight->debrief);
    match_free(fight->local.match);
    free(fight);
    return outcome;
}

/* One run. Returns whether the player wants another. */
static bool ladder_climb(App *app, const Ladder *ladder, const char *player, bool fixed_stage)
{
    Climb climb = climb_start(ladder, &app->data->rules, player, app->seed);
    const LadderPage page = { app, &climb, records_get(&app->records, RECORD_LADDER_SCORES, player),
                              0 };
    for (bool again = false; !climb_is_at_top(&climb) && !app_quitting(app);) {
        app->seed++;
        if (!fixed_stage)
            memcpy(app->stage, ladder->rungs[climb.rung].stage, ID_SIZE);
        if (!again && !ladder_ask(app, &page, ladder_page_tower, 0))
            break;
        const Outcome outcome = ladder_fight(app, &climb, &page);
        again = outcome == OUTCOME_LOST && climb.continues > 0 &&
                ladder_ask(app, &page, ladder_page_continue, COUNTDOWN_TICKS);
        if (again)
            climb_continue(&climb);
        else if (outcome != OUTCOME_WON)
            break;
    }
    if (climb_is_at_top(&climb))
        ladder_ask(app, &page, ladder_page_ending, 0);
    return ladder_ask(app, &page, ladder_page_records, 0);
}

static void ladder_play(App *app, const Ladder *ladder, const char *fighter)
{
    char stage[ID_SIZE];
    Lineup lineup = lineup_default();
    lineup.seat_count = 1;
    memcpy(stage, app->stage, ID_SIZE);
    snprintf(lineup.seats[0].id, ID_SIZE, "%s", fighter ? fighter : "");
    for (bool chosen = fighter != NULL; chosen || select_screen_run(app, &lineup); chosen = false) {
        const Rules *rules = &app->data->rules;
        lineup_set_kind(&lineup, rules, 0, lineup_kind(&lineup, rules, 0));
        if (!ladder_climb(app, ladder, lineup.seats[0].id, stage[0] != '\0'))
            break;
    }
    memcpy(app->stage, stage, ID_SIZE);
}

void ladder_screen_open(App *app, const LadderOptions *options, Problems *problems)
{
    Ladder *ladder = memory_new(1, sizeof *ladder);
    char before[ID_SIZE];
    snprintf(before, sizeof before, "%s", app->options.rules ? app->options.rules : "");
    const bool loaded = ladder_load(app->data, ladder, problems);
    if (loaded && ladder->rung_count == 0) {
        problems_error(problems, NOWHERE, NULL, "the data has no ladder.json");
    } else if (loaded && (options->keep_rules || !ladder->rules[0])) {
        ladder_play(app, ladder, options->fighter);
    } else if (loaded && app_use_rules(app, ladder->rules)) {
        if (ladder_load(app->data, ladder, problems)) /* the rules may have changed it */
            ladder_play(app, ladder, options->fighter);
        app_use_rules(app, before[0] ? before : NULL);
    } else if (loaded) {
        problems_error(problems, NOWHERE, "ladder.rules", "%s", app->notice);
    }
    free(ladder);
}

void ladder_screen_run(App *app)
{
    Problems *problems = memory_new(1, sizeof *problems);
    ladder_screen_open(app, &(LadderOptions){ 0 }, problems);
    if (problems->errors > 0)
        app_notice_problems(app, problems);
    free(problems);
}
