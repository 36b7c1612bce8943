#include "ui/debrief.h"

#include "draw/widgets.h"
#include "ui/lab/lab_screen.h"

enum {
    MARGIN = 7, /* for the key and the tag */
};

Debrief debrief_new(const Match *match, const Seating *seating)
{
    unsigned seats = 0;
    for (int seat = 0; seat < match_world(match)->seat_count; seat++)
        if (seating->players[seat] != NONE)
            seats |= 1U << seat;
    return (Debrief){ review_match(match, seats ? seats : (1U << MAX_SEATS) - 1),
                      match_copy(match) };
}

void debrief_free(Debrief *debrief)
{
    match_free(debrief->match);
    *debrief = (Debrief){ 0 };
}

const Fact *debrief_asked(const Debrief *debrief, const App *app, const TermEvent *event)
{
    for (int i = 0; !app->arcade && event->type == TERM_KEY_PRESS && i < debrief->review.count; i++)
        if (key_typed(event) == (Key)('1' + i))
            return &debrief->review.facts[i];
    return NULL;
}

void debrief_open(const Debrief *debrief, App *app, const Fact *fact)
{
    Lab *lab = lab_open(match_copy(debrief->match), LAB_REPLAY);
    lab_seek(lab, fact->position);
    app_notice(app, "P%d: %s", fact->seat + 1, fact->text);
    lab_screen_run(app, lab, &(LabOptions){ 0 });
    app_dismiss_notice(app);
    lab_free(lab);
}

void debrief_draw(const Debrief *debrief, const App *app, Canvas *canvas)
{
    const Review *review = &debrief->review;
    if (review->count == 0)
        return;
    const Fighter *fighters = match_world(debrief->match)->fighters;
    int width = 0;
    for (int i = 0; i < review->count; i++)
        width = int_max(width, canvas_text_width(canvas, review->facts[i].text));
    const int left = int_max((canvas->width - width - MARGIN) / 2, 0);
    canvas_erase(canvas, (Area){ 0, 0, canvas->width, MAX_FACTS + 1 }, GROUND_BLACK);
    for (int i = 0; i < review->count; i++) {
        const Fact *fact = &review->facts[i];
        if (!app->arcade)
            canvas_printf(canvas, left, i, LOOK_KEY, "%d", i + 1);
        canvas_printf(canvas, left + 2, i, BADGE(widget_team_colour(fighters[fact->seat].team)),
                      " P%d ", fact->seat + 1);
        canvas_text_fit(canvas, left + MARGIN, i, canvas->width - left - MARGIN, LOOK_TEXT,
                        fact->text);
    }
    if (!app->arcade)
        canvas_text(canvas, left + MARGIN, review->count, LOOK_QUIET,
                    "Its number opens the moment in the lab");
}
