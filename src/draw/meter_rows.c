#include "draw/meter_rows.h"

#include "draw/widgets.h"

#include <stdio.h>
#include <string.h>

enum {
    RULER_STEP = 10,
    LONGEST_COUNTED_RUN = 999,
    CONTACT_GLYPH = '!',
};

static const struct {
    char glyph;
    Colour colour;
    const char *name;
} LOOKS[ACTIVITY_COUNT] = {
    [ACTIVITY_STARTUP] = { '>', COLOUR_GREEN, "startup" },
    [ACTIVITY_ACTIVE] = { '#', COLOUR_RED, "active" },
    [ACTIVITY_RECOVERY] = { '=', COLOUR_BLUE, "recovery" },
    [ACTIVITY_HIT_STUN] = { 'x', COLOUR_YELLOW, "hit stun" },
    [ACTIVITY_BLOCK] = { 'b', COLOUR_CYAN, "block" },
    [ACTIVITY_ARMOUR] = { 'A', COLOUR_ORANGE, "armour" },
    [ACTIVITY_PARRY] = { 'P', COLOUR_PURPLE, "parry" },
    [ACTIVITY_CHARGE] = { '^', COLOUR_PINK, "charge" },
    [ACTIVITY_MOVEMENT] = { '~', COLOUR_TAN, "moving" },
    [ACTIVITY_HITSTOP] = { '*', COLOUR_GREY, "hitstop" },
    [ACTIVITY_DOWN] = { '_', COLOUR_BROWN, "down" },
    [ACTIVITY_INVINCIBLE] = { 'i', COLOUR_WHITE, "invincible" },
    [ACTIVITY_THROWN] = { 't', COLOUR_PINK, "throw" },
    [ACTIVITY_FLOORED] = { 'k', COLOUR_BROWN, "knocked down" },
};

static Style meter_rows_style(const Canvas *canvas, Colour colour, bool past)
{
    if (!past)
        return (Style){ .fg = colour, .flags = canvas->colour ? 0 : STYLE_DIM };
    return (Style){ .fg = colour, .flags = canvas->colour ? STYLE_REVERSE : STYLE_BOLD };
}

void meter_rows_draw_mark(Canvas *canvas, const MeterView *view, int y, Ticks tick, Style style,
                          uint32_t code)
{
    if (tick >= view->first && tick < view->first + view->width)
        canvas_put(canvas, view->x + tick - view->first, y, style, code);
}

static void meter_rows_draw_notch(Canvas *canvas, const MeterView *view, int y, Ticks tick)
{
    char label[16];
    const int x = view->x + tick - view->first;
    const int width = snprintf(label, sizeof label, "%d", tick);
    bool has_room = x + width < view->x + view->width;
    for (int i = 1; i <= width; i++)
        has_room &= canvas_get(canvas, x + i, y).code == ' ';
    if (canvas_get(canvas, x, y).code == ' ')
        canvas_put(canvas, x, y, LOOK_QUIET, U'╷');
    if (has_room)
        canvas_text(canvas, x + 1, y, LOOK_QUIET, label);
}

void meter_rows_draw_ruler(Canvas *canvas, const MeterView *view, int y)
{
    const Ticks end = view->first + view->width;
    if (view->cursor < view->first)
        canvas_put(canvas, view->x - 1, y, LOOK_KEY, U'◂');
    else if (view->cursor >= end)
        canvas_put(canvas, view->x + view->width - 1, y, LOOK_KEY, U'▸');
    const bool taken = canvas_get(canvas, view->x + view->cursor - view->first, y).code != ' ';
    if (!taken)
        meter_rows_draw_mark(canvas, view, y, view->cursor, LOOK_KEY, U'▼');
    else if (view->cursor >= view->first && view->cursor < end)
        canvas_restyle(canvas, view->x + view->cursor - view->first, y, BADGE(COLOUR_YELLOW));
    for (Ticks tick = view->first; tick < end; tick++)
        if (tick % RULER_STEP == 0)
            meter_rows_draw_notch(canvas, view, y, tick);
}

/* The digit that a cell shows in place of its glyph, or 0. A contact begins a new run. */
static char meter_rows_digit(const MeterTick ticks[], Ticks length, int fighter, Ticks tick)
{
    const int activity = meter_activity(&ticks[tick], fighter);
    Ticks end = tick + 1;
    while (end < length && end <= tick + 3 && ticks[end].cells[fighter] == activity)
        end++;
    if (end == length || end > tick + 3)
        return 0;
    Ticks start = tick;
    while (start > 0 && end - start <= LONGEST_COUNTED_RUN &&
           ticks[start].cells[fighter] == activity &&
           meter_activity(&ticks[start - 1], fighter) == activity)
        start--;
    char digits[16];
    const int count = snprintf(digits, sizeof digits, "%d", end - start);
    const bool fits = end - start > count + 1 && end - start <= LONGEST_COUNTED_RUN;
    if (!fits || end - tick > count)
        return 0;
    return digits[count - (end - tick)];
}

unsigned meter_rows_draw(Canvas *canvas, const MeterView *view, int y, const MeterTick ticks[],
                         Ticks length, int fighter)
{
    unsigned drawn = 0;
    for (Ticks tick = view->first; tick < int_min(view->first + view->width, length); tick++) {
        const int activity = meter_activity(&ticks[tick], fighter);
        const bool past = tick <= view->cursor;
        Style style = past ? LOOK_QUIET : LOOK_FAINT;
        uint32_t code = activity == METER_ABSENT ? U' ' : U'·';
        if (ticks[tick].cells[fighter] & METER_CONTACT) {
            style = past ? BADGE(COLOUR_DEFAULT) : LOOK_STRONG;
            code = CONTACT_GLYPH;
        } else if (activity != METER_ABSENT && activity != ACTIVITY_FREE) {
            const char digit = meter_rows_digit(
                ticks, int_min(length, view->first + view->width + 1), fighter, tick);
            style = meter_rows_style(canvas, LOOKS[activity].colour, past);
            code = (uint32_t)(digit ? digit : LOOKS[activity].glyph);
            drawn |= 1U << activity;
        }
        style.flags |= tick == view->cursor ? STYLE_UNDERLINE : 0;
        meter_rows_draw_mark(canvas, view, y, tick, style, code);
    }
    return drawn;
}

void meter_rows_draw_advantage(Canvas *canvas, int right, int y, Ticks advantage)
{
    char text[16];
    snprintf(text, sizeof text, advantage ? "%+d" : "%d", advantage);
    widget_text_right(canvas, right, y, BOLD(advantage < 0 ? COLOUR_RED : COLOUR_GREEN), text);
}

static int meter_rows_key_width(int activity)
{
    return (int)strlen(LOOKS[activity].name) + 3;
}

void meter_rows_draw_key(Canvas *canvas, Area row, unsigned drawn)
{
    int spare = row.width - (int)strlen("! contact");
    for (int activity = ACTIVITY_STARTUP; activity < ACTIVITY_COUNT; activity++)
        spare -= drawn >> activity & 1 ? meter_rows_key_width(activity) : 0;
    int x = row.x;
    for (int activity = ACTIVITY_STARTUP; activity < ACTIVITY_COUNT; activity++) {
        if (!(drawn >> activity & 1) && (spare -= meter_rows_key_width(activity)) < 0)
            continue;
        canvas_put(canvas, x, row.y, meter_rows_style(canvas, LOOKS[activity].colour, true),
                   (uint32_t)LOOKS[activity].glyph);
        x += canvas_text(canvas, x + 2, row.y, LOOK_QUIET, LOOKS[activity].name) + 3;
    }
    canvas_put(canvas, x, row.y, BADGE(COLOUR_DEFAULT), CONTACT_GLYPH);
    canvas_text(canvas, x + 2, row.y, LOOK_QUIET, "contact");
}
