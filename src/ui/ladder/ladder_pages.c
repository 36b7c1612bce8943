#include "ui/ladder/ladder_pages.h"

#include "base/names.h"
#include "draw/figure.h"
#include "draw/lettering.h"
#include "draw/paint.h"
#include "draw/widgets.h"
#include "load/find.h"
#include "ui/select.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIGURE_ROWS = 10, /* at SCALE_SMALL, like the next three */
    SET_ROWS = 18,
    SET_WIDTH = 52,
    FIGURE_OFFSET = 14,
    TOWER_WIDTH = 26,
    SPEECH_ROWS = 3,
    SPEECH_WIDTH = 72,
    STARS = 5,
    STEP_TICKS = 24, /* the player's marker waits this long on the rung below */
    WALK_IN_TICKS = 18,
    BLINK_TICKS = 20,
    BONUS_TICKS = 16,
    BONUS_WIDTH = 30,
    TABLE_WIDTH = 56,
    TEXT_SIZE = 2 * NAME_SIZE + 64,
    TOWER_GROUND = 17, /* colour numbers */
    BOSS_GROUND = 52,
};

/* A stage with room for figures, which stand on `ground`. */
typedef struct {
    Area area;
    int ground;
    ArtScale scale;
} Set;

static int32_t pages_kind(const LadderPage *page, const char *id)
{
    return int_max(rules_find_fighter(&page->app->data->rules, id), 0);
}

static const char *pages_name(const LadderPage *page, const char *id)
{
    return page->app->data->rules.names.fighters[pages_kind(page, id)].name;
}

static Set pages_draw_set(Canvas *canvas, Area area, const LadderPage *page, bool lit)
{
    Set set = { area, area.y + area.height - 2, SCALE_LARGE };
    while (set.scale > SCALE_SMALL && (SET_ROWS * (int)set.scale / 2 > area.height ||
                                       SET_WIDTH * (int)set.scale / 2 > area.width))
        set.scale--;
    static const uint8_t GLOOM[GLARE_SHADES] = { 232, 233, 234, 235, 236, 237, 238, 239 };
    const Backdrop *stage = app_stage(page->app);
    if (canvas->rich && stage && stage->layers)
        paint_draw(canvas, stage,
                   &(PaintFrame){ .area = area,
                                  .band_row = set.ground + 1 - FIGURE_ROWS * (int)set.scale / 2,
                                  .floor_row = set.ground + 1,
                                  .cheering = climb_is_at_top(page->climb),
                                  .tick = page->age,
                                  .glare = lit ? NULL : GLOOM });
    else
        canvas_fill(canvas, (Area){ area.x, set.ground + 1, area.width, 1 }, LOOK_QUIET,
                    widget_floor_glyph(canvas));
    return set;
}

/* `offset` is from the set's middle, in columns of art as typed. Seat 1 faces left. */
static void pages_draw_figure(Canvas *canvas, const Set *set, const LadderPage *page, int seat,
                              StateClip clip, int offset)
{
    const Climb *climb = page->climb;
    const int32_t kind = pages_kind(page, seat ? climb->opponents[climb->rung] : climb->player);
    const ArtVariant variant = { .twin = seat && kind == pages_kind(page, climb->player) };
    const ArtShot shot = art_loop(page->app->data->art->figures[kind], ART_CLIP, CLIP_NAMES[clip],
                                  variant, page->age);
    const Area clip_area = canvas_confine(canvas, set->area);
    figure_draw(canvas, set->area.x + set->area.width / 2 + offset * (int)set->scale / 2,
                set->ground, &shot,
                &(FigureLook){ .facing = seat ? -1 : 1,
                               .scale = set->scale,
                               .side = widget_team_colour(seat),
                               .flags = STYLE_BOLD });
    canvas_clip(canvas, clip_area);
}

/* Large letters in the sky of a set. */
static void pages_draw_words(Canvas *canvas, const Set *set, Colour colour, const char *words)
{
    const Area area = set->area;
    const int sky = area.height - 1 - FIGURE_ROWS * (int)set->scale / 2;
    const int size = lettering_size(words, area.width - 2, sky - 2);
    lettering_draw(canvas, area.x + area.width / 2, area.y + (sky - LETTERING_ROWS * size) / 2,
                   &(Lettering){ colour, size }, words);
}

/* Typed out, a character a tick. The whole text is laid out first, so that no word changes row. */
static void pages_draw_speech(Canvas *canvas, Area room, const char *text, Ticks age)
{
    const int width =
        int_min(int_min(room.width - 2, SPEECH_WIDTH), canvas_text_width(canvas, text));
    const Area area = { room.x + (room.width - width) / 2, room.y, width, room.height };
    widget_wrapped(canvas, area, LOOK_STRONG, text);
    for (int cell = int_max(age, 0); cell < area.width * area.height; cell++)
        canvas_put(canvas, area.x + cell % area.width, area.y + cell / area.width, LOOK_TEXT, ' ');
}

/* Clears the screen, and fills its first and last rows. Returns the room between them. */
static Area pages_draw_frame(Canvas *canvas, const LadderPage *page, const char *hints)
{
    const Climb *climb = page->climb;
    char text[TEXT_SIZE];
    canvas_erase(canvas, widget_whole(canvas), GROUND_BLACK);
    const int x = 1 + canvas_text(canvas, 1, 0, BADGE(widget_team_colour(0)), " SCORE ");
    canvas_printf(canvas, x + 1, 0, LOOK_STRONG, "%06d", climb->score);
    snprintf(text, sizeof text, "BEST %06d", int_max(page->best, climb->score));
    canvas_text_centred(canvas, canvas->width / 2, 0, BOLD(COLOUR_YELLOW), text);
    snprintf(text, sizeof text, "CONTINUES %d", climb->continues);
    widget_text_right(canvas, canvas->width - 1, 0, LOOK_STRONG, text);
    widget_hints_centred(canvas, canvas->width / 2, canvas->height - 1, hints);
    return (Area){ 0, 1, canvas->width, canvas->height - 2 };
}

/* The boss stays unnamed until it is next. */
static void pages_draw_rung(Canvas *canvas, Area floor, const LadderPage *page, int rung)
{
    const Climb *climb = page->climb;
    const bool boss = rung == climb->ladder->rung_count - 1;
    const bool next = rung == climb->rung;
    const int y = floor.y + floor.height / 2;
    const Area plate = { floor.x + 4, y, floor.width - 5, 1 };
    Style style = rung < climb->rung ? LOOK_QUIET : LOOK_STRONG;
    if (next)
        style = BADGE(COLOUR_YELLOW);
    for (int row = floor.y; row < floor.y + floor.height; row++) {
        canvas_text(canvas, floor.x + 1, row, PLAIN(COLOUR_TAN), row == y ? "╠═╣" : "║ ║");
    }
    canvas_erase(canvas, plate,
                 rung < climb->rung ? GROUND_DARK : NUMBERED(boss ? BOSS_GROUND : TOWER_GROUND));
    canvas_fill(canvas, plate, style, ' ');
    canvas_printf(canvas, plate.x, y, style, "%2d", rung + 1);
    canvas_text_fit(canvas, plate.x + 3, y, plate.width - STARS - 5, style,
                    boss && !next ? "? ? ?" : pages_name(page, climb->opponents[rung]));
    const int right = plate.x + plate.width - 1;
    const int stars = 1 + climb->ladder->rungs[rung].cpu.level * STARS / (CPU_TOP_LEVEL + 1);
    if (rung < climb->rung)
        widget_text_right(canvas, right, y, BOLD(COLOUR_RED), "K.O.");
    for (int i = 0; rung >= climb->rung && i < stars; i++)
        canvas_put(canvas, right - 1 - i, y, next ? style : PLAIN(COLOUR_YELLOW), U'★');
}

/* The player's tag climbs the last rung as the page opens. */
static void pages_draw_tower(Canvas *canvas, Area area, const LadderPage *page)
{
    const Climb *climb = page->climb;
    const int count = climb->ladder->rung_count;
    const int pitch = int_max(area.height / count, 1);
    const int foot = area.y + (area.height + pitch * count) / 2;
    for (int rung = 0; rung < count; rung++)
        pages_draw_rung(canvas, (Area){ area.x, foot - (rung + 1) * pitch, area.width, pitch },
                        page, rung);
    const int below = climb->rung > 0 ? pitch - int_min(page->age * pitch / STEP_TICKS, pitch) : 0;
    canvas_text(canvas, area.x + 1, foot - (climb->rung + 1) * pitch + pitch / 2 + below,
                BADGE(widget_team_colour(0)), "P1▶");
}

void ladder_page_tower(Canvas *canvas, const LadderPage *page)
{
    const Climb *climb = page->climb;
    const char *opponent = climb->opponents[climb->rung];
    const Area room = pages_draw_frame(canvas, page, "[Enter] fight   [Esc] give up");
    pages_draw_tower(canvas, (Area){ 0, room.y, TOWER_WIDTH, room.height }, page);

    const Area area = { TOWER_WIDTH, room.y, room.width - TOWER_WIDTH,
                        room.height - SPEECH_ROWS - 1 };
    const Set set = pages_draw_set(canvas, area, page, true);
    const bool boss = climb->rung == climb->ladder->rung_count - 1;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "FIGHT %d", climb->rung + 1);
    pages_draw_words(canvas, &set, boss ? COLOUR_RED : COLOUR_YELLOW, boss ? "FINAL" : text);
    const int offset = FIGURE_OFFSET + int_max(WALK_IN_TICKS - page->age, 0);
    pages_draw_figure(canvas, &set, page, 0, CLIP_IDLE, -offset);
    pages_draw_figure(canvas, &set, page, 1, CLIP_IDLE, offset);
    const int middle = area.x + area.width / 2;
    canvas_text_centred(canvas, middle, set.ground - FIGURE_ROWS * (int)set.scale / 4,
                        BADGE(COLOUR_YELLOW), " VS ");

    const Backdrop *stage = app_stage(page->app);
    const int y = area.y + area.height;
    snprintf(text, sizeof text, " %s, %s%s%s ", pages_name(page, opponent),
             CPU_STYLE_NAMES[climb->ladder->rungs[climb->rung].cpu.style], stage ? " · " : "",
             stage ? stage->name : "");
    const int width = int_min(canvas_text_width(canvas, text), area.width);
    canvas_text_fit(canvas, middle - width / 2, y, width, BADGE(widget_team_colour(1)), text);
    pages_draw_speech(canvas, (Area){ area.x, y + 1, area.width, SPEECH_ROWS },
                      ladder_taunt(climb->ladder, opponent), page->age - WALK_IN_TICKS);
}

static void pages_draw_figure_row(Canvas *canvas, Area row, Style style, const char *label,
                                  int32_t points)
{
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%d", points);
    canvas_text(canvas, row.x, row.y, style, label);
    widget_text_right(canvas, row.x + row.width, row.y, style, text);
}

void ladder_page_bonuses(Canvas *canvas, Area room, const LadderPage *page)
{
    static const char *const LABELS[BONUS_COUNT] = { "Victory", "Health", "Time", "Perfect",
                                                     "Continues left" };
    const Climb *climb = page->climb;
    const int count = BONUS_COUNT - !climb_is_at_top(climb);
    const Area box = widget_centred(room, BONUS_WIDTH, count + 4);
    Area row = widget_panel(canvas, box, "Bonus");
    int64_t score = climb->score;
    for (int i = 0; i < count; i++, row.y++) {
        const Ticks counted = int_clamp(page->age - i * BONUS_TICKS, 0, BONUS_TICKS);
        const int32_t shown = int_scale(climb->bonuses[i], counted, BONUS_TICKS);
        score -= climb->bonuses[i] - shown;
        if (counted > 0)
            pages_draw_figure_row(canvas, row, shown ? LOOK_STRONG : LOOK_QUIET, LABELS[i], shown);
    }
    row.y++;
    pages_draw_figure_row(canvas, row, BOLD(COLOUR_YELLOW), "SCORE",
                          score > 0 ? (int32_t)score : 0);
    widget_hints_centred(canvas, box.x + box.width / 2, box.y + box.height - 1, " [Enter] go on ");
}

void ladder_page_continue(Canvas *canvas, const LadderPage *page)
{
    const Area room =
        pages_draw_frame(canvas, page, "[Enter] continue, for half your score   [Esc] give up");
    const Set set = pages_draw_set(canvas, room, page, false);
    pages_draw_words(canvas, &set, COLOUR_WHITE, "CONTINUE?");
    pages_draw_figure(canvas, &set, page, 0, CLIP_STUNNED, -FIGURE_OFFSET - FIGURE_ROWS);
    pages_draw_figure(canvas, &set, page, 1, CLIP_DANCE, FIGURE_OFFSET + FIGURE_ROWS);

    char digit[TEXT_SIZE];
    const int seconds = int_max(COUNTDOWN_TICKS - 1 - page->age, 0) / TICKS_PER_SECOND;
    const int size = (int)set.scale;
    snprintf(digit, sizeof digit, "%d", seconds);
    lettering_draw(canvas, room.width / 2, set.ground + 1 - LETTERING_ROWS * size,
                   &(Lettering){ seconds > 3 ? COLOUR_YELLOW : COLOUR_RED, size }, digit);
}

void ladder_page_ending(Canvas *canvas, const LadderPage *page)
{
    const char *ending = ladder_ending(page->climb->ladder, page->climb->player);
    Area room = pages_draw_frame(canvas, page, "[Enter] go on");
    const int rows = int_max(widget_wrapped_rows(canvas, SPEECH_WIDTH, ending), SPEECH_ROWS);
    room.height -= rows + 1;
    const Set set = pages_draw_set(canvas, room, page, true);
    pages_draw_words(canvas, &set, COLOUR_YELLOW, "CHAMPION");
    pages_draw_figure(canvas, &set, page, 0, CLIP_DANCE, 0);
    pages_draw_speech(canvas,
                      (Area){ 0, room.y + room.height + (rows <= SPEECH_ROWS), room.width, rows },
                      ending, page->age);
}

typedef struct {
    int32_t kind;
    int32_t score;
} Standing;

static int pages_compare(const void *a, const void *b)
{
    const Standing *first = a;
    const Standing *second = b;
    return first->score != second->score ? int_sign(second->score - first->score)
                                         : first->kind - second->kind;
}

static void pages_draw_standing(Canvas *canvas, Area row, const LadderPage *page, int place,
                                Standing standing)
{
    const Label *label = &page->app->data->rules.names.fighters[standing.kind];
    const Records *records = &page->app->records;
    const bool own = names_equal(label->id, page->climb->player);
    Style style = standing.score > 0 ? LOOK_STRONG : LOOK_QUIET;
    if (own)
        style = BADGE(COLOUR_YELLOW);
    char text[TEXT_SIZE];
    canvas_fill(canvas, row, style, ' ');
    canvas_printf(canvas, row.x, row.y, style, "%3d", place + 1);
    snprintf(text, sizeof text, "%9d %7d %7d ", standing.score,
             records_get(records, RECORD_LADDER_CLEARS, label->id),
             records_get(records, RECORD_WINS, label->id));
    const int used = widget_text_right(canvas, row.x + row.width, row.y, style, text);
    canvas_text_fit(canvas, row.x + 5, row.y, row.width - used - 6, style, label->name);
}

void ladder_page_records(Canvas *canvas, const LadderPage *page)
{
    const Climb *climb = page->climb;
    const Rules *rules = &page->app->data->rules;
    const Area room = pages_draw_frame(canvas, page, "[Enter] play again   [Esc] leave");
    int32_t kinds[MAX_KINDS];
    Standing standings[MAX_KINDS];
    const int count = select_roster(rules, kinds);
    for (int i = 0; i < count; i++)
        standings[i] = (Standing){ kinds[i], records_get(&page->app->records, RECORD_LADDER_SCORES,
                                                         rules->names.fighters[kinds[i]].id) };
    qsort(standings, (size_t)count, sizeof standings[0], pages_compare);

    const int heading = LETTERING_ROWS + 4;
    const int rows = int_min(count, room.height - heading);
    const Area area = widget_centred(room, TABLE_WIDTH, heading + rows);
    const bool won = climb_is_at_top(climb);
    lettering_draw(canvas, room.width / 2, area.y + 1,
                   &(Lettering){ won ? COLOUR_YELLOW : COLOUR_RED, 1 },
                   won ? "THE END" : "GAME OVER");
    char text[TEXT_SIZE];
    const bool new_best =
        records_get(&page->app->records, RECORD_LADDER_SCORES, climb->player) > page->best;
    snprintf(text, sizeof text, " %d of %d fights won%s ", climb->rung, climb->ladder->rung_count,
             new_best ? ", and a new best score" : "");
    const bool lit = new_best && (!page->app->settings.flashes || page->age / BLINK_TICKS % 2 == 0);
    canvas_text_centred(canvas, room.width / 2, area.y + heading - 2,
                        lit ? BADGE(COLOUR_GREEN) : LOOK_STRONG, text);
    widget_text_right(canvas, area.x + area.width, area.y + heading - 1, LOOK_QUIET,
                      "best  clears    wins ");
    int own = 0;
    for (int i = 0; i < count; i++)
        own = standings[i].kind == pages_kind(page, climb->player) ? i : own;
    const int first = widget_scroll(own, count, rows);
    for (int i = 0; i < rows; i++)
        pages_draw_standing(canvas, (Area){ area.x, area.y + heading + i, area.width, 1 }, page,
                            first + i, standings[first + i]);
}
