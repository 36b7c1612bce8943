#include "draw/hud.h"

#include "draw/buttons.h"
#include "draw/widgets.h"

#include <stdio.h>

enum {
    MAX_SIDE_WIDTH = 110,
    HURRY_SECONDS = 10,
    LOW_PERCENT = 25,
    HALF_PERCENT = 50,
    COMPACT_NAME_WIDTH = 8,
    BAR_FULL = HUNDRED * SIXTY,
    BEVEL_SHADES = 4,
    TALL_ROWS = 4,
    DIGIT_WIDTH = 3,
    DIGIT_HEIGHT = 5,
    TEXT_SIZE = BUTTONS_TEXT_SIZE + 16,
};

/* Lays pieces along a row from the outer edge of the screen towards the middle. */
typedef struct {
    Canvas *canvas;
    Area row;
    bool mirrored;
} Strip;

static Area hud_take(Strip *strip, int width)
{
    Area *row = &strip->row;
    width = int_clamp(width, 0, int_max(row->width, 0));
    const Area piece = { strip->mirrored ? row->x + row->width - width : row->x, row->y, width, 1 };
    row->x += strip->mirrored ? 0 : width + 1;
    row->width -= width + 1;
    return piece;
}

static Area hud_take_inner(Strip *strip, int width)
{
    strip->mirrored = !strip->mirrored;
    const Area piece = hud_take(strip, width);
    strip->mirrored = !strip->mirrored;
    return piece;
}

static void hud_text(Strip *strip, Style style, const char *text)
{
    const Area piece = hud_take(strip, canvas_text_width(strip->canvas, text));
    canvas_text_fit(strip->canvas, piece.x, piece.y, piece.width, style, text);
}

static void hud_gauge(Strip *strip, int width, Style style, int32_t value, int32_t full)
{
    const Area piece = hud_take(strip, width);
    widget_gauge(strip->canvas, piece.x, piece.y, strip->mirrored ? -piece.width : piece.width,
                 style, value, full);
}

int hud_rows(const Snapshot *snapshot)
{
    return snapshot->seat_count > 2 ? 4 : 3;
}

Area hud_side(Area area, int seat, int gap)
{
    const int width = int_min((area.width - gap) / 2 - 1, MAX_SIDE_WIDTH);
    const int middle = area.x + area.width / 2;
    return (Area){ seat % 2 ? middle + gap / 2 : middle - gap / 2 - width, area.y, width,
                   area.height };
}

typedef enum {
    HEALTH_HIGH,
    HEALTH_HALF,
    HEALTH_LOW,
    HEALTH_JUST_LOST,
    HEALTH_GONE,
} HealthPart;

/* On a stage, what is left is bevelled from the top down. Glyphs tell the parts apart too. */
static const struct {
    Colour colour;
    uint32_t glyph;
    uint8_t bevel[BEVEL_SHADES];
} HEALTH_LOOKS[] = {
    [HEALTH_HIGH] = { COLOUR_GREEN, U'█', { 156, 120, 77, 34 } },
    [HEALTH_HALF] = { COLOUR_YELLOW, U'█', { 229, 227, 220, 178 } },
    [HEALTH_LOW] = { COLOUR_ORANGE, U'█', { 216, 214, 208, 166 } },
    [HEALTH_JUST_LOST] = { COLOUR_RED, U'▒', { 160 } },
    [HEALTH_GONE] = { COLOUR_DARK, U'░', { 235 } },
};

static void hud_draw_health_column(Canvas *canvas, Area column, HealthPart part)
{
    const uint8_t *bevel = HEALTH_LOOKS[part].bevel;
    const bool on_stage = canvas_get(canvas, column.x, column.y).ground != COLOUR_DEFAULT;
    if (!on_stage || !bevel[1] || !canvas->unicode) {
        const Style style = { HEALTH_LOOKS[part].colour,
                              on_stage ? NUMBERED(bevel[bevel[1] ? 2 : 0]) : COLOUR_DEFAULT, 0 };
        canvas_fill(canvas, column, style, HEALTH_LOOKS[part].glyph);
        return;
    }
    const int halves = 2 * column.height;
    for (int half = 0; half < halves; half++)
        canvas_pixel(canvas, column.x, 2 * column.y + half,
                     NUMBERED(bevel[(half * BEVEL_SHADES + BEVEL_SHADES - 1) / halves]));
}

void hud_draw_health(Canvas *canvas, Area bar, const FighterView *fighter, bool mirrored)
{
    const int32_t percent = int_scale(fighter->hp, HUNDRED, int_max(fighter->max_hp, 1));
    const HealthPart health = (HealthPart)((percent <= HALF_PERCENT) + (percent <= LOW_PERCENT));
    const int left = widget_share(fighter->hp, fighter->max_hp, bar.width);
    const int trail =
        widget_share(fighter->hp + fighter->recent_damage, fighter->max_hp, bar.width);
    for (int i = 0; i < bar.width; i++) {
        const HealthPart lost = i < trail ? HEALTH_JUST_LOST : HEALTH_GONE;
        hud_draw_health_column(
            canvas,
            (Area){ mirrored ? bar.x + bar.width - 1 - i : bar.x + i, bar.y, 1, bar.height },
            i < left ? health : lost);
    }
}

static void hud_draw_tag(Strip *strip, const Scene *scene, int seat)
{
    char text[TEXT_SIZE];
    const bool says_cpu = scene->seats[seat].cpu && scene->snapshot->seat_count <= 2;
    snprintf(text, sizeof text, " %s %s", scene_tag(scene->snapshot, seat).text,
             says_cpu ? "CPU " : "");
    hud_text(strip, BADGE(scene_colour(scene->snapshot, seat)), text);
}

static void hud_draw_wins(Strip *strip, const Snapshot *snapshot, const FighterView *fighter)
{
    const int32_t wins = fighter->team < MAX_SEATS ? snapshot->wins[fighter->team] : 0;
    for (int i = 0; i < snapshot->rounds_to_win && !snapshot->in_level; i++) {
        const Area mark = hud_take_inner(strip, 1);
        canvas_put(strip->canvas, mark.x, mark.y, i < wins ? BOLD(COLOUR_YELLOW) : LOOK_QUIET,
                   i < wins ? U'●' : U'○');
    }
}

/* How many bars there are to spend, and a block for each; or one for the next, if they do not fit.
 */
static void hud_draw_bars(Strip *strip, const FighterView *fighter, int width)
{
    const int32_t ready = fighter->meter / BAR_FULL;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, ready == fighter->meter_bars ? "MAX" : " %d ", ready);
    hud_text(strip, ready > 0 ? BADGE(COLOUR_YELLOW) : LOOK_QUIET, text);

    const int shown = width / fighter->meter_bars > 2 ? fighter->meter_bars : 1;
    const int first = int_min(ready, fighter->meter_bars - shown);
    for (int bar = first; bar < first + shown; bar++) {
        const Area block = hud_take(strip, width / shown - 1);
        const int filled = widget_share(fighter->meter - bar * BAR_FULL, BAR_FULL, block.width);
        const Style style = PLAIN(bar < ready ? COLOUR_YELLOW : COLOUR_PURPLE);
        const uint32_t glyph = bar < ready ? U'█' : U'▒';
        for (int i = 0; i < block.width; i++)
            canvas_put(strip->canvas, strip->mirrored ? block.x + block.width - 1 - i : block.x + i,
                       block.y, i < filled ? style : PLAIN(COLOUR_GREY), i < filled ? glyph : U'░');
    }
}

static void hud_draw_reserves(Strip *strip, const FighterView *fighter, int width)
{
    const bool low = fighter->stamina * HUNDRED <= fighter->max_stamina * LOW_PERCENT;
    const bool second_gauge = fighter->has_meter || fighter->stagger_limit > 0;
    hud_gauge(strip, second_gauge ? width / 2 : width, PLAIN(low ? COLOUR_RED : COLOUR_CYAN),
              fighter->stamina, fighter->max_stamina);
    if (fighter->enhanced)
        hud_text(strip, BADGE(COLOUR_YELLOW), "POWER");
    else if (fighter->meter_bars > 0)
        hud_draw_bars(strip, fighter, width);
    else if (fighter->has_meter)
        hud_gauge(strip, width / 2, BOLD(COLOUR_YELLOW), fighter->meter, BAR_FULL);
    else if (second_gauge)
        hud_gauge(strip, width / 2, BOLD(COLOUR_PURPLE), fighter->stagger, fighter->stagger_limit);
}

static void hud_draw_state(Strip *strip, const FighterView *fighter, const SeatView *seat)
{
    char buttons[BUTTONS_TEXT_SIZE];
    char text[TEXT_SIZE];
    if (fighter->buffered) {
        snprintf(text, sizeof text, "next: %s", fighter->buffered);
        hud_text(strip, BOLD(COLOUR_YELLOW), text);
    }
    if (seat->latched || seat->hold_armed) {
        snprintf(text, sizeof text, "[%s%s%s]", buttons_text(fighter, seat->latched, buttons),
                 seat->latched && seat->hold_armed ? "+" : "", seat->hold_armed ? "hold" : "");
        hud_text(strip, LOOK_STRONG, text);
    }
    if (fighter->chain_hits > 1) {
        snprintf(text, sizeof text, "chain %d", fighter->chain_hits);
        hud_text(strip, BOLD(COLOUR_ORANGE), text);
    }
}

static void hud_draw_seat(Canvas *canvas, Area side, const Scene *scene, int seat)
{
    const FighterView *fighter = &scene->snapshot->fighters[seat];
    const bool mirrored = seat % 2;
    Strip top = { canvas, side, mirrored };
    char health[TEXT_SIZE];
    snprintf(health, sizeof health, "%d", fighter->hp);
    hud_draw_tag(&top, scene, seat);
    hud_draw_wins(&top, scene->snapshot, fighter);
    hud_text(&top, LOOK_STRONG, fighter->name);
    hud_text(&top, LOOK_QUIET, health);

    const Area bar = { side.x, side.y + 1, side.width, side.height - 2 };
    hud_draw_health(canvas, bar, fighter, mirrored);
    Strip bottom = { canvas, { side.x, bar.y + bar.height, side.width, 1 }, mirrored };
    hud_draw_reserves(&bottom, fighter, side.width * 2 / 5);
    hud_draw_state(&bottom, fighter, &scene->seats[seat]);
}

static void hud_draw_compact_seat(Canvas *canvas, Area side, const Scene *scene, int seat)
{
    const FighterView *fighter = &scene->snapshot->fighters[seat];
    const bool mirrored = seat % 2;
    const int y = side.y + seat / 2 * 2;
    Strip top = { canvas, { side.x, y, side.width, 1 }, mirrored };
    hud_draw_tag(&top, scene, seat);
    hud_draw_wins(&top, scene->snapshot, fighter);
    hud_draw_health(canvas, top.row, fighter, mirrored);

    Strip bottom = { canvas, { side.x, y + 1, side.width, 1 }, mirrored };
    const Area name = hud_take(&bottom, COMPACT_NAME_WIDTH);
    const int slack = int_max(name.width - canvas_text_width(canvas, fighter->name), 0);
    canvas_text_fit(canvas, name.x + (mirrored ? slack : 0), name.y, name.width,
                    fighter->hp > 0 ? LOOK_STRONG : LOOK_FAINT, fighter->name);
    hud_draw_reserves(&bottom, fighter, side.width / 4);
    hud_draw_state(&bottom, fighter, &scene->seats[seat]);
}

/* Two digits, in three rows. */
static void hud_draw_digits(Canvas *canvas, int middle, int y, Colour colour, int number)
{
    /* An octal digit for each row of pixels. */
    static const unsigned DIGITS[] = { 075557, 026227, 071747, 071717, 055711,
                                       074717, 074757, 071111, 075757, 075717 };
    for (int place = 0; place < 2; place++) {
        const unsigned pixels =
            DIGITS[place ? number % COUNT_OF(DIGITS) : number / COUNT_OF(DIGITS)];
        for (int bit = 0; bit < DIGIT_WIDTH * DIGIT_HEIGHT; bit++)
            if (pixels >> bit & 1)
                canvas_pixel(canvas, middle - 1 + place * (DIGIT_WIDTH + 1) - bit % DIGIT_WIDTH,
                             2 * y + DIGIT_HEIGHT - bit / DIGIT_WIDTH, colour);
    }
}

static void hud_draw_clock(Canvas *canvas, Area area, const Scene *scene)
{
    const Snapshot *snapshot = scene->snapshot;
    const int middle = area.x + area.width / 2;
    const bool tall = area.height >= TALL_ROWS && snapshot->seat_count <= 2;
    char text[TEXT_SIZE];
    if (!snapshot->in_level) {
        snprintf(text, sizeof text, "Round %d", snapshot->round);
        canvas_text_centred(canvas, middle, area.y, LOOK_QUIET, text);
    }
    if (snapshot->clock != NONE) {
        const int seconds = (snapshot->clock + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        snprintf(text, sizeof text, "  %02d  ", seconds);
        const Colour colour = seconds <= HURRY_SECONDS ? COLOUR_RED : COLOUR_WHITE;
        if (tall && canvas->unicode && canvas->rich && seconds < HUNDRED)
            hud_draw_digits(canvas, middle, area.y + 1, colour, seconds);
        else
            canvas_text_centred(canvas, middle, area.y + 1, BADGE(colour), text);
    }
    if (scene_has_keys(scene))
        canvas_text_centred(canvas, middle, area.y + (tall ? TALL_ROWS : 2), LOOK_QUIET,
                            KEY_MODE_NAMES[scene->key_mode]);
}

void hud_draw(Canvas *canvas, Area area, const Scene *scene)
{
    const int seats = scene->snapshot->seat_count;
    hud_draw_clock(canvas, area, scene);

    for (int seat = 0; seat < seats; seat++) {
        if (!scene->snapshot->fighters[seat].present)
            continue;
        if (seats > 2)
            hud_draw_compact_seat(canvas, hud_side(area, seat, HUD_CLOCK_GAP), scene, seat);
        else
            hud_draw_seat(canvas, hud_side(area, seat, HUD_CLOCK_GAP), scene, seat);
    }
}
