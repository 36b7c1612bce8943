#include "ui/results.h"

#include "draw/fight.h"
#include "draw/widgets.h"
#include "sim/step.h"
#include "view/snapshot.h"

#include <stdlib.h>

enum {
    QUIET_TICKS = TICKS_PER_SECOND,
    LABEL_WIDTH = 14,
    COLUMN_WIDTH = 5,
    TABLE_ROWS = 6,
};

static bool results_count(const Match *match, void *context)
{
    SeatFigures *figures = context;
    const World *world = match_world(match);
    const Events *events = match_events(match);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        const bool by_seat = event->by >= 0 && event->by < world->seat_count;
        const bool stopped = event->type == EVENT_BLOCKED || event->type == EVENT_PARRIED;
        if (by_seat && event->by != event->to && (stopped || event->type == EVENT_HIT)) {
            SeatFigures *attacker = &figures[event->by];
            attacker->hits += !stopped;
            attacker->damage += event->damage;
            attacker->best_chain = int_max(
                attacker->best_chain, int_max(event->hits, world->fighters[event->by].chain.hits));
        }
        if (stopped && event->to < world->seat_count)
            figures[event->to].defended++;
    }
    return true;
}

Results *results_new(const Match *match, const Seating *seating, const MenuItem items[], int count)
{
    Results *results = memory_new(1, sizeof *results);
    results->data = game_data_retain(match_data(match));
    results->world = *match_world(match);
    results->debrief = debrief_new(match, seating);
    results->items = items;
    results->count = count;

    Match *rerun = match_copy(match);
    match_seek(rerun, match_attempt_start(match));
    match_play(rerun, match_position(match), results_count, results->figures);
    match_free(rerun);
    return results;
}

void results_free(Results *results)
{
    if (!results)
        return;
    debrief_free(&results->debrief);
    game_data_release(results->data);
    free(results);
}

/* Someone who is still punching has not chosen anything. A player's own key counts only once it has
 * been left alone for a while. */
static bool results_is_mashed(Results *results, const App *app, const TermEvent *event)
{
    const Binding binding = bindings_find(&app->keyboard.bindings, event->key);
    if (key_typed(event) == KEYS_NONE || binding.player == NONE || binding.control < BUTTON_A1 ||
        binding.control >= BUTTON_COUNT)
        return false;
    const bool mashed = results->age - results->attacked[binding.player] < QUIET_TICKS;
    if (mashed || binding.control != BUTTON_A1)
        results->attacked[binding.player] = results->age;
    return mashed;
}

int results_event(Results *results, const App *app, const TermEvent *event)
{
    const Nav nav = menu_nav(&app->keyboard.bindings, event);
    const int last = results->count - 1;
    if (results_is_mashed(results, app, event))
        return NONE;
    if (nav.action == NAV_CHOOSE || (nav.action == NAV_BACK && results->cursor == last))
        return results->cursor;
    results->cursor =
        nav.action == NAV_BACK ? last : menu_move(results->cursor, results->count, nav.action);
    return NONE;
}

void results_tick(Results *results)
{
    static const Input IDLE[MAX_SEATS];
    Events events;
    world_step(&results->data->rules, &results->world, IDLE, &events);
    results->age++;
}

static int32_t results_value(const Results *results, const Snapshot *snapshot, int seat, int row)
{
    const SeatFigures *figures = &results->figures[seat];
    const int32_t values[] = { results->matches_won[snapshot->fighters[seat].team], figures->hits,
                               figures->damage, figures->defended, figures->best_chain };
    return values[row];
}

static void results_draw_table(const Results *results, const Snapshot *snapshot, Canvas *canvas,
                               Area area)
{
    static const char *const LABELS[] = { "Matches won", "Hits landed", "Damage dealt",
                                          "Hits stopped", "Best chain" };
    for (int row = 0; row < COUNT_OF(LABELS); row++)
        canvas_text(canvas, area.x, area.y + 1 + row, LOOK_QUIET, LABELS[row]);
    for (int seat = 0; seat < snapshot->seat_count; seat++) {
        const int right = area.x + area.width - (snapshot->seat_count - 1 - seat) * COLUMN_WIDTH;
        widget_text_right(canvas, right, area.y, BADGE(scene_colour(snapshot, seat)),
                          scene_tag(snapshot, seat).text);
        for (int row = 0; row < COUNT_OF(LABELS); row++) {
            const int32_t value = results_value(results, snapshot, seat, row);
            bool best = value > 0;
            for (int other = 0; other < snapshot->seat_count; other++)
                best &= value >= results_value(results, snapshot, other, row);
            canvas_printf(canvas, right - COLUMN_WIDTH, area.y + 1 + row,
                          best ? BOLD(COLOUR_YELLOW) : LOOK_TEXT, "%*d", COLUMN_WIDTH, value);
        }
    }
}

/* On the side away from the winner, under the banner. */
static Area results_place(const Results *results, const Scene *scene, const Canvas *canvas)
{
    const Snapshot *snapshot = scene->snapshot;
    Fixed winners_x = 0;
    for (int seat = 0; seat < snapshot->seat_count; seat++)
        if (snapshot->fighters[seat].team == snapshot->winner && snapshot->fighters[seat].hp > 0)
            winners_x += snapshot->fighters[seat].at.x;
    const int width = LABEL_WIDTH + snapshot->seat_count * COLUMN_WIDTH + 4;
    const int height = TABLE_ROWS + 1 + results->count + 2;
    const int offset =
        int_min(canvas->width / 2 - 1, camera_columns(&scene->camera, 7 * FIXED_ONE) + 4);
    const int x = canvas->width / 2 + (winners_x > 0 ? -offset : offset - width);
    return (Area){ x, int_min(scene->camera.ground_row + 4, canvas->height) - height, width,
                   height };
}

void results_draw(const Results *results, const App *app, const Seating *seating, Canvas *canvas)
{
    Snapshot snapshot;
    snapshot_build(results->data, &results->world, NULL, &snapshot);
    Scene scene = seating_scene(seating, app, &snapshot);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        scene.seats[seat] = (SeatView){ .cpu = scene.seats[seat].cpu };
    fight_frame(&scene, widget_whole(canvas));
    fight_draw(canvas, widget_whole(canvas), &scene, &(FightLook){ .hints = NULL });

    debrief_draw(&results->debrief, app, canvas);
    const Area place = results_place(results, &scene, canvas);
    Area area = widget_panel(canvas, place, "Results");
    widget_hints_centred(canvas, place.x + place.width / 2, place.y + place.height - 1,
                         " [Enter] choose ");
    results_draw_table(results, &snapshot, canvas, area);
    area.y += TABLE_ROWS + 1;
    area.height -= TABLE_ROWS + 1;
    menu_draw(canvas, area, results->items, results->count, results->cursor);
}
