#include "ui/move_list.h"

#include "base/number.h"
#include "draw/command_keys.h"
#include "draw/widgets.h"
#include "sim/behaviour.h"
#include "sim/command.h"

#include <stdio.h>
#include <string.h>

enum {
    MIN_KEYS_WIDTH = 5,
    MAX_KEYS_WIDTH = 16,
    NAME_WIDTH = 14,
    FIGURES_WIDTH = 15,
    COMBO_NAME_WIDTH = 19,
};

/* The table goes down one line at a time, and only a page's lines land within the clip. With no
 * canvas they are just counted. */
typedef struct {
    const MoveList *list;
    const FighterKind *fighter;
    Canvas *canvas;
    int x, y;
    int name_x, figures_x, note_x;
} Table;

/* The base damage of its hardest hit, or of a projectile and its blast together. */
static int32_t move_list_damage(const Rules *rules, const Stage *stage)
{
    int32_t most = 0;
    for (int i = 0; i < stage->hitbox_count; i++)
        most = int_max(most, rules->hitboxes[stage->first_hitbox + i].blow.damage);
    for (int i = 0; i < stage->shot_count; i++) {
        const ProjectileKind *shot =
            &rules->projectiles[rules->shots[stage->first_shot + i].projectile];
        const int32_t blast =
            shot->explosion == NONE ? 0 : rules->explosions[shot->explosion].blow.damage;
        most = int_max(most, (shot->has_blow ? shot->blow.damage : 0) + blast);
    }
    return most;
}

static const char *move_list_note(const Rules *rules, const Move *move, const MoveCommand *command)
{
    static const char *const GUARDS[] = { [BLOW_LOW] = "low",
                                          [BLOW_OVERHEAD] = "overhead",
                                          [BLOW_THROW] = "throw",
                                          [BLOW_UNBLOCKABLE] = "unblockable" };
    const Behaviour *behaviour = BEHAVIOURS[move->behaviour];
    const Stage *stage = &rules->stages[move->first_stage];
    if (command->follows)
        return "follow-up";
    if (command->where == WHERE_AIR)
        return "in the air";
    if (behaviour->aims)
        return "hold to aim";
    if (behaviour->charges)
        return "hold to charge";
    if (stage->chain_window > 0)
        return "again to chain";
    if (GUARDS[move->guard])
        return GUARDS[move->guard];
    if (move->within > 0)
        return "up close";
    if (stage->armoured)
        return "armoured";
    if (stage->warp.ticks > 0)
        return "homes in";
    return stage->shot_count > 0 ? "projectile" : NULL;
}

static const MoveCommand *move_list_command(const Rules *rules, int32_t move)
{
    return move_command(rules, move, rules->moves[move].where == WHERE_AIR);
}

static CommandKeys move_list_keys(const MoveList *list, const MoveCommand *command)
{
    return command_keys_spell(command, list->keys, list->facing);
}

static void move_list_draw_move(const Table *table, int32_t index, const MoveCommand *command)
{
    Canvas *canvas = table->canvas;
    const Rules *rules = table->list->rules;
    const Move *move = &rules->moves[index];
    const Stage *stage = &rules->stages[move->first_stage];
    const char *note = move_list_note(rules, move, command);
    const int y = table->y;
    char digits[NUMBER_SIZE];
    canvas_text_fit(canvas, table->x, y, table->name_x - table->x - 1, LOOK_KEY,
                    move_list_keys(table->list, command).text);
    canvas_text_fit(canvas, table->name_x, y, NAME_WIDTH, LOOK_STRONG,
                    rules->names.moves[index].name);
    canvas_printf(
        canvas, table->figures_x, y, LOOK_TEXT, "%4d%4s%5d", move_list_damage(rules, stage),
        stage->strike == NONE ? "-" : number_format(stage->strike, 1, digits), stage->length);
    if (move->cost > 0)
        canvas_printf(canvas, table->note_x, y, LOOK_QUIET, "%d meter", move->cost);
    else if (note)
        canvas_text(canvas, table->note_x, y, LOOK_QUIET, note);
    else if (move->stamina > 0)
        canvas_printf(canvas, table->note_x, y, LOOK_QUIET, "%s stamina",
                      number_format(move->stamina, HUNDRED, digits));
}

/* Its shortest command, and a line for each of its others. A move that has lost its command to
 * another is left out. */
static void move_list_add_move(Table *table, int32_t index)
{
    const Rules *rules = table->list->rules;
    const MoveCommand *shortest = move_list_command(rules, index);
    if (!shortest)
        return;
    if (table->canvas)
        move_list_draw_move(table, index, shortest);
    table->y++;
    for (int i = 0; i < table->fighter->command_count; i++) {
        const MoveCommand *command = &rules->commands[table->fighter->first_command + i];
        if (command->move != index || command == shortest)
            continue;
        if (table->canvas) {
            const int x = table->x + canvas_text(table->canvas, table->x, table->y, LOOK_QUIET,
                                                 command->where == WHERE_AIR ? " or air " : " or ");
            canvas_text(table->canvas, x, table->y, LOOK_KEY,
                        move_list_keys(table->list, command).text);
        }
        table->y++;
    }
}

static void move_list_add_line(Table *table, const char *key, const char *name, const char *text)
{
    if (table->canvas) {
        canvas_text(table->canvas, table->x, table->y, LOOK_KEY, key);
        canvas_text(table->canvas, table->name_x, table->y, LOOK_STRONG, name);
        canvas_text(table->canvas, *name ? table->figures_x + 1 : table->x, table->y, LOOK_QUIET,
                    text);
    }
    table->y++;
}

static void move_list_add_defence(Table *table)
{
    const MoveList *list = table->list;
    const FighterKind *fighter = table->fighter;
    const KeyName none = { "" };
    const KeyName block = list->keys ? key_label(list->keys[BUTTON_BLOCK]) : none;
    const KeyName back =
        list->keys ? key_label(list->keys[list->facing > 0 ? BUTTON_LEFT : BUTTON_RIGHT]) : none;
    if (fighter->guard == GUARD_TIMED)
        move_list_add_line(table, block.text, "Parry", "press just before a hit");
    else if (fighter->guard == GUARD_HELD)
        move_list_add_line(table, block.text, "Block",
                           list->rules->general ? "add down against lows"
                                                : "hits on it cost stamina");
    if (fighter->back_guard)
        move_list_add_line(table, back.text, "Block", "hold back; down for lows");
    if (list->rules->general && fighter->break_buttons) {
        const MoveCommand press = { .buttons = fighter->break_buttons };
        move_list_add_line(table, move_list_keys(list, &press).text, "Throw break",
                           "as you are grabbed");
    }
}

/* What the brackets mean, if any command has them. */
static void move_list_add_brackets(Table *table)
{
    const MoveList *list = table->list;
    bool charges = false;
    bool releases = false;
    for (int i = 0; list->keys && i < table->fighter->command_count; i++) {
        const MoveCommand *command = &list->rules->commands[table->fighter->first_command + i];
        charges |= command->charge != 0;
        releases |= command->release != 0;
    }
    if (charges)
        move_list_add_line(table, "", "",
                           list->mode == KEY_MODE_TAP
                               ? "[direction]: keep tapping it, or tap it with down"
                               : "[direction]: keep it going for a moment");
    if (releases)
        move_list_add_line(table, "", "",
                           list->mode == KEY_MODE_HELD
                               ? "[attack]: hold it down, then let go"
                               : "[attack]: the hold key, the attack, then hold again");
}

static void move_list_draw_combo(const Table *table, int32_t index)
{
    Canvas *canvas = table->canvas;
    const Rules *rules = table->list->rules;
    const Combo *combo = &rules->combos[index];
    char digits[NUMBER_SIZE];
    canvas_text_fit(canvas, table->x, table->y, COMBO_NAME_WIDTH, LOOK_STRONG,
                    rules->names.combos[index].name);
    int x = table->x + COMBO_NAME_WIDTH + 1;
    for (int i = 0; i < combo->length; i++) {
        const MoveCommand *command = move_list_command(rules, combo->moves[i]);
        x += 1 + canvas_text(canvas, x, table->y, LOOK_KEY,
                             command ? move_list_keys(table->list, command).text : "-");
    }
    canvas_printf(canvas, int_max(x, table->note_x), table->y, LOOK_QUIET, "x%s, stuns",
                  number_format(combo->bonus, HUNDRED, digits));
}

static void move_list_add_all(Table *table)
{
    const FighterKind *fighter = table->fighter;
    for (int i = 0; i < fighter->move_count; i++)
        move_list_add_move(table, fighter->first_move + i);
    move_list_add_defence(table);
    move_list_add_brackets(table);
    if (fighter->combo_count > 0) {
        table->y++;
        move_list_add_line(table, "", "", "combos: land these in a row");
    }
    for (int i = 0; i < fighter->combo_count; i++, table->y++)
        if (table->canvas)
            move_list_draw_combo(table, fighter->first_combo + i);
}

int move_list_rows(const MoveList *list)
{
    Table table = { list, &list->rules->fighters[list->kind], .y = 1 };
    move_list_add_all(&table);
    return table.y;
}

/* Each page repeats the heading. */
int move_list_pages(const MoveList *list, int rows)
{
    return 1 + int_max(move_list_rows(list) - 2, 0) / int_max(rows - 1, 1);
}

static int move_list_keys_width(const Canvas *canvas, const MoveList *list)
{
    const FighterKind *fighter = &list->rules->fighters[list->kind];
    int width = MIN_KEYS_WIDTH;
    for (int i = 0; i < fighter->move_count; i++) {
        const MoveCommand *command = move_list_command(list->rules, fighter->first_move + i);
        if (command)
            width =
                int_max(width, canvas_text_width(canvas, move_list_keys(list, command).text) + 1);
    }
    return int_min(width, MAX_KEYS_WIDTH);
}

void move_list_draw(Canvas *canvas, Area area, const MoveList *list, int page)
{
    const Area body = { area.x, area.y + 1, area.width, area.height - 1 };
    Table table = { list, &list->rules->fighters[list->kind], canvas, .x = body.x,
                    .y = body.y - page * body.height };
    table.name_x = table.x + move_list_keys_width(canvas, list);
    table.figures_x = table.name_x + NAME_WIDTH;
    table.note_x = table.figures_x + FIGURES_WIDTH;
    const Area clip = canvas_confine(canvas, area);
    canvas_text(canvas, area.x, area.y, LOOK_QUIET, "keys");
    canvas_text(canvas, table.name_x, area.y, LOOK_QUIET, "move           dmg hit lasts");
    canvas_confine(canvas, body);
    move_list_add_all(&table);
    canvas_clip(canvas, clip);
}
