#include "draw/legend.h"

#include "draw/buttons.h"
#include "draw/command_keys.h"
#include "draw/hud.h"
#include "draw/widgets.h"

#include <stdio.h>

enum {
    MIDDLE_GAP = 2,
    GAUGE_LEVELS = 8,
    LINE_SIZE = 256,
    TURN_TICKS = 3 * TICKS_PER_SECOND,
};

typedef struct {
    const MoveView *move;
    CommandKeys key;
    int key_width;  /* with the space after it */
    int name_width; /* as cut to fit */
} Entry;

/* The layout is settled before there is a canvas. */
static int legend_text_width(const char *text)
{
    return canvas_text_width(&(Canvas){ .unicode = true }, text);
}

static Area legend_row(Area area, int seat)
{
    Area row = hud_side(area, seat, MIDDLE_GAP);
    row.y += seat / 2;
    return row;
}

static Entry legend_entry(const MoveView *move, const Key *keys, int32_t facing)
{
    Entry entry = { .move = move, .name_width = legend_text_width(move->name) };
    if (keys) {
        const char *when = move->command->follows ? "then " : "";
        snprintf(entry.key.text, sizeof entry.key.text, "%s%.80s",
                 move->in_air_only ? "air " : when,
                 command_keys_spell(move->command, keys, facing).text);
    }
    entry.key_width = int_max(legend_text_width(entry.key.text), 1) + 1;
    return entry;
}

static bool legend_has_commands(const FighterView *fighter)
{
    for (int i = 0; i < fighter->move_count; i++)
        if (fighter->moves[i].command && !fighter->moves[i].command->plain)
            return true;
    return false;
}

/* Each button's own move, and then, for a fighter with longer commands, all the others. A seat with
 * no keys here lists only the moves that have a cooldown to show. */
static int legend_entries(const Scene *scene, int seat, Entry entries[SNAPSHOT_MOVES])
{
    const FighterView *fighter = &scene->snapshot->fighters[seat];
    const Key *keys = scene->seats[seat].keys;
    if (!fighter->present)
        return 0;
    bool listed[SNAPSHOT_MOVES] = { false };
    int count = 0;
    for (Button button = BUTTON_A1; button < BUTTON_COUNT; button++) {
        const MoveView *move = buttons_move(fighter, button);
        if (!move || (!keys && move->cooldown == 0))
            continue;
        listed[move - fighter->moves] = true;
        entries[count++] = legend_entry(move, keys, fighter->facing);
    }
    const int others = legend_has_commands(fighter) ? fighter->move_count : 0;
    for (int i = 0; i < others; i++) {
        const MoveView *move = &fighter->moves[i];
        if (!listed[i] && move->command && (keys || move->cooldown > 0))
            entries[count++] = legend_entry(move, keys, fighter->facing);
    }
    return count;
}

static int legend_width(const Entry entries[], int count, int gap)
{
    int width = -gap;
    for (int i = 0; i < count; i++)
        width += entries[i].key_width + entries[i].name_width + gap;
    return width;
}

/* Cuts the longest names until all fit. Returns the gap to leave between entries. */
static int legend_fit(Entry entries[], int count, int room)
{
    if (count == 0 || legend_width(entries, count, 2) <= room)
        return 2;
    for (int excess = legend_width(entries, count, 1) - room; excess > 0; excess--) {
        Entry *longest = &entries[0];
        for (int i = 1; i < count; i++)
            longest = entries[i].name_width > longest->name_width ? &entries[i] : longest;
        longest->name_width = int_max(longest->name_width - 1, 0);
    }
    return 1;
}

/* A cooldown is a gauge that runs down in place of the key, while the name lights up again. */
static void legend_draw_entry(Canvas *canvas, int x, int y, const Entry *entry)
{
    const MoveView *move = entry->move;
    const Style waiting = { .fg = COLOUR_GREY, .flags = STYLE_DIM };
    if (move->cooldown_left > 0) {
        const int level =
            widget_share(move->cooldown_left, int_max(move->cooldown, 1), GAUGE_LEVELS) - 1;
        canvas_put(canvas, x, y, PLAIN(COLOUR_ORANGE),
                   canvas->unicode ? U'▁' + (uint32_t)level : (uint32_t) "_..::!!|"[level]);
    } else {
        canvas_text(canvas, x, y, move->affordable ? LOOK_KEY : waiting, entry->key.text);
    }
    x += entry->key_width;
    const bool ready = move->affordable && move->cooldown_left == 0;
    const int width =
        canvas_text_fit(canvas, x, y, entry->name_width, ready ? LOOK_TEXT : waiting, move->name);
    if (move->cooldown_left == 0)
        return;
    for (int i = width - widget_share(move->cooldown_left, move->cooldown, width); i-- > 0;)
        canvas_restyle(canvas, x + i, y, PLAIN(COLOUR_ORANGE));
}

int legend_rows(const Scene *scene, int width)
{
    const int room = legend_row((Area){ .width = width }, 0).width;
    for (int seat = 0; seat < scene->snapshot->seat_count; seat++) {
        Entry entries[SNAPSHOT_MOVES];
        const int count = legend_entries(scene, seat, entries);
        if (seat >= 2 || legend_width(entries, count, 1) > room)
            return 2;
    }
    return 1;
}

static void legend_draw_row(Canvas *canvas, Area row, bool mirrored, Entry entries[], int count)
{
    const int gap = legend_fit(entries, count, row.width);
    int x = mirrored ? row.x + row.width - legend_width(entries, count, gap) : row.x;
    for (int i = 0; i < count; i++) {
        legend_draw_entry(canvas, x, row.y, &entries[i]);
        x += entries[i].key_width + entries[i].name_width + gap;
    }
}

/* How many of these fill one row, with their names whole. */
static int legend_row_count(const Entry entries[], int count, int room)
{
    int taken = int_min(count, 1);
    while (taken < count && legend_width(entries, taken + 1, 2) <= room)
        taken++;
    return taken;
}

/* More moves than a row holds take turns in it. */
static void legend_draw_in_turn(Canvas *canvas, Area row, bool mirrored, Entry entries[], int count,
                                Ticks tick)
{
    int starts[SNAPSHOT_MOVES + 1] = { 0 };
    int turns = 0;
    do {
        const int start = starts[turns];
        starts[++turns] = start + legend_row_count(entries + start, count - start, row.width);
    } while (starts[turns] < count);
    const int turn = int_max(tick, 0) / TURN_TICKS % turns;
    legend_draw_row(canvas, row, mirrored, entries + starts[turn], starts[turn + 1] - starts[turn]);
}

void legend_draw_moves(Canvas *canvas, Area area, const Scene *scene)
{
    const int seats = scene->snapshot->seat_count;
    for (int seat = 0; seat < seats; seat++) {
        Entry entries[SNAPSHOT_MOVES];
        Area row = legend_row(area, seat);
        const int count = legend_entries(scene, seat, entries);
        const bool few = count <= ATTACK_BUTTON_COUNT; /* these stay put, cut short if need be */
        int first = 0;
        if (seats <= 2 && area.height > 1 && legend_width(entries, count, 1) > row.width) {
            first = few ? (count + 1) / 2 : legend_row_count(entries, count, row.width);
            legend_draw_row(canvas, row, seat % 2, entries, first);
            row.y++;
        }
        if (few || legend_width(entries + first, count - first, 1) <= row.width)
            legend_draw_row(canvas, row, seat % 2, entries + first, count - first);
        else
            legend_draw_in_turn(canvas, row, seat % 2, entries + first, count - first,
                                scene->snapshot->tick);
    }
}

static void legend_describe(char line[LINE_SIZE], const Scene *scene, int seat, const char *gap)
{
    const Key *keys = scene->seats[seat].keys;
    const char *defence = scene->snapshot->fighters[seat].timed_guard ? "parry" : "block";
    const int length = snprintf(
        line, LINE_SIZE, "[%s%s%s%s] move%s[%s] %s%s[%s] dash", key_label(keys[BUTTON_UP]).text,
        key_label(keys[BUTTON_LEFT]).text, key_label(keys[BUTTON_DOWN]).text,
        key_label(keys[BUTTON_RIGHT]).text, gap, key_label(keys[BUTTON_BLOCK]).text, defence, gap,
        key_label(keys[BUTTON_DASH]).text);
    if (scene->key_mode >= KEY_MODE_TAP)
        snprintf(line + length, (size_t)(LINE_SIZE - length), "%s[%s] stop%s[%s] hold", gap,
                 key_label(keys[CONTROL_STOP]).text, gap, key_label(keys[CONTROL_HOLD]).text);
}

unsigned legend_draw_keys(Canvas *canvas, Area area, const Scene *scene)
{
    unsigned sides = 0;
    for (int seat = 0; seat < scene->snapshot->seat_count; seat++) {
        const Area row = legend_row(area, seat);
        if (!scene->seats[seat].keys || row.y >= area.y + area.height)
            continue;
        char line[LINE_SIZE];
        legend_describe(line, scene, seat, "  ");
        if (widget_hints_width(canvas, line) > row.width)
            legend_describe(line, scene, seat, " ");
        const int slack = int_max(row.width - widget_hints_width(canvas, line), 0);
        const Area clip = canvas_confine(canvas, row);
        widget_hints(canvas, row.x + (seat % 2 ? slack : 0), row.y, line);
        canvas_clip(canvas, clip);
        sides |= 1U << (seat % 2);
    }
    return sides;
}
