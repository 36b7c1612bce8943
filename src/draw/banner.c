#include "draw/banner.h"

#include "draw/lettering.h"
#include "draw/level_hud.h"
#include "draw/widgets.h"

#include <stdio.h>

enum {
    HEAD_ROOM = 36 * FIXED_ONE / 10,
    GO_TICKS = 30,
    ENDING_DELAY_TICKS = 10, /* lets the last hit be seen first */
    ENDING_TICKS = 70,
    WORDS_SIZE = 24,
    LINE_SIZE = MAX_SEATS * (NAME_SIZE + 8) + 32,
};

void banner_show(Canvas *canvas, const Camera *camera, Colour colour, const char *words,
                 const char *line)
{
    const Area view = camera->area;
    const int centre = view.x + view.width / 2;
    const int room = camera->ground_row - camera_rows(camera, HEAD_ROOM) - view.y + 1;
    Area area = { view.x, view.y, view.width, 1 };
    if (room > LETTERING_ROWS) {
        const int size = lettering_size(words, view.width, room - 4);
        const Lettering look = colour == COLOUR_YELLOW
                                   ? LETTERING_FIERY(size)
                                   : (Lettering){ colour, colour, colour, size };
        /* The last row of the room is left to hats, which would hide the line. */
        const int top = view.y + int_max(0, room - LETTERING_ROWS * look.size - 2) / 2;
        canvas_fill(canvas, (Area){ view.x, view.y, view.width, room }, LOOK_TEXT, ' ');
        area = lettering_draw(canvas, centre, top, &look, words);
        area.height++;
    } else {
        canvas_text_centred(canvas, centre, view.y, BADGE(colour), words);
    }
    if (line) {
        const int y = area.y + area.height;
        canvas_fill(canvas, (Area){ view.x, y, view.width, 1 }, LOOK_TEXT, ' ');
        canvas_text_centred(canvas, centre, y, LOOK_STRONG, line);
    }
}

static void banner_draw_round(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    int on_match_point = 0;
    for (int team = 0; team < MAX_SEATS; team++)
        on_match_point +=
            snapshot->wins[team] > 0 && snapshot->wins[team] == snapshot->rounds_to_win - 1;
    char words[WORDS_SIZE];
    snprintf(words, sizeof words, "ROUND %d", snapshot->round);
    const char *line = "Get ready";
    if (on_match_point > 0)
        line = on_match_point > 1 ? "Winner takes all" : "Match point";
    else if (scene->latched_keys && scene_has_keys(scene))
        line = "Tap to walk or block: it lasts until your next key";
    banner_show(canvas, &scene->camera, COLOUR_WHITE, words, line);
}

static void banner_draw_winner(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const char *prize = snapshot->phase == PHASE_MATCH_OVER ? "match" : "round";
    char words[WORDS_SIZE] = "DRAW";
    char line[LINE_SIZE] = "";
    int length = 0;
    int winners = 0;
    bool perfect = snapshot->phase == PHASE_ROUND_OVER;
    for (int seat = 0; seat < snapshot->seat_count; seat++) {
        const FighterView *fighter = &snapshot->fighters[seat];
        if (fighter->team != snapshot->winner)
            continue;
        length += snprintf(line + length, sizeof line - (size_t)length, "%s%s",
                           winners++ ? " and " : "", fighter->name);
        perfect &= fighter->hp == fighter->max_hp;
        snprintf(words, sizeof words, "P%d WINS", seat + 1);
    }
    if (winners > 1)
        snprintf(words, sizeof words, "TEAM %c WINS", 'A' + snapshot->winner);
    snprintf(line + length, sizeof line - (size_t)length, "%s take%s the %s%s",
             winners ? "" : "Nobody", winners > 1 ? "" : "s", prize,
             winners && perfect ? " without a scratch" : "");
    banner_show(canvas, &scene->camera,
                winners ? widget_team_colour(snapshot->winner) : COLOUR_WHITE, words, line);
}

void banner_draw(Canvas *canvas, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const Ticks age = snapshot->phase_age;
    if (snapshot->in_level)
        level_hud_draw_words(canvas, scene);
    else if (snapshot->phase == PHASE_COUNTDOWN)
        banner_draw_round(canvas, scene);
    else if (snapshot->phase == PHASE_FIGHT && age < GO_TICKS)
        banner_show(canvas, &scene->camera, COLOUR_YELLOW, "FIGHT!", NULL);
    else if (snapshot->phase == PHASE_MATCH_OVER ||
             (snapshot->phase == PHASE_ROUND_OVER && age >= ENDING_TICKS))
        banner_draw_winner(canvas, scene);
    else if (snapshot->phase == PHASE_ROUND_OVER && age >= ENDING_DELAY_TICKS)
        banner_show(canvas, &scene->camera, COLOUR_YELLOW, snapshot->by_bell ? "TIME" : "K.O.",
                    NULL);
}
