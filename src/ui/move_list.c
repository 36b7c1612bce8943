#include "ui/move_list.h"

#include "base/number.h"
#include "draw/widgets.h"
#include "sim/behaviour.h"

#include <stdio.h>

enum {
    NAME_COLUMN = 5,
    NAME_WIDTH = 14,
    FIGURES_COLUMN = 19,
    NOTE_COLUMN = 34,
    COMBO_NAME_WIDTH = 18,
};

static KeyName move_list_key(const Key *keys, int32_t button)
{
    KeyName name = { "" };
    if (keys)
        return key_label(keys[button]);
    snprintf(name.text, sizeof name.text, "%s", BUTTON_NAMES[button]);
    return name;
}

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

static const char *move_list_note(const Rules *rules, const Move *move)
{
    const Behaviour *behaviour = BEHAVIOURS[move->behaviour];
    const Stage *stage = &rules->stages[move->first_stage];
    if (move->where == WHERE_AIR)
        return "in the air";
    if (behaviour->aims)
        return "hold to aim";
    if (behaviour->charges)
        return "hold to charge";
    if (stage->chain_window > 0)
        return "again to chain";
    if (stage->armoured)
        return "armoured";
    if (stage->warp.ticks > 0)
        return "homes in";
    return stage->shot_count > 0 ? "projectile" : NULL;
}

static void move_list_draw_move(Canvas *canvas, int x, int y, const Rules *rules, int32_t index,
                                const Key *keys)
{
    const Move *move = &rules->moves[index];
    const Stage *stage = &rules->stages[move->first_stage];
    const char *note = move_list_note(rules, move);
    char digits[NUMBER_SIZE];
    canvas_text(canvas, x, y, LOOK_KEY, move_list_key(keys, move->button).text);
    canvas_text_fit(canvas, x + NAME_COLUMN, y, NAME_WIDTH, LOOK_STRONG,
                    rules->names.moves[index].name);
    canvas_printf(
        canvas, x + FIGURES_COLUMN, y, LOOK_TEXT, "%4d%4s%5d", move_list_damage(rules, stage),
        stage->strike == NONE ? "-" : number_format(stage->strike, 1, digits), stage->length);
    if (note)
        canvas_text(canvas, x + NOTE_COLUMN, y, LOOK_QUIET, note);
    else if (move->stamina > 0)
        canvas_printf(canvas, x + NOTE_COLUMN, y, LOOK_QUIET, "%s stamina",
                      number_format(move->stamina, HUNDRED, digits));
}

static void move_list_draw_combo(Canvas *canvas, int x, int y, const Rules *rules, int32_t index,
                                 const Key *keys)
{
    const Combo *combo = &rules->combos[index];
    char digits[NUMBER_SIZE];
    canvas_text_fit(canvas, x, y, COMBO_NAME_WIDTH, LOOK_STRONG, rules->names.combos[index].name);
    int column = x + FIGURES_COLUMN + 1;
    for (int i = 0; i < combo->length; i++)
        column += 1 + canvas_text(canvas, column, y, LOOK_KEY,
                                  move_list_key(keys, rules->moves[combo->moves[i]].button).text);
    canvas_printf(canvas, int_max(column, x + NOTE_COLUMN), y, LOOK_QUIET, "x%s, stuns",
                  number_format(combo->bonus, HUNDRED, digits));
}

int move_list_rows(const Rules *rules, int32_t kind)
{
    const FighterKind *fighter = &rules->fighters[kind];
    return 1 + fighter->move_count + (fighter->guard != GUARD_NONE) +
           (fighter->combo_count ? 2 + fighter->combo_count : 0);
}

void move_list_draw(Canvas *canvas, Area area, const Rules *rules, int32_t kind, const Key *keys)
{
    const FighterKind *fighter = &rules->fighters[kind];
    const Area clip = canvas_confine(canvas, area);
    int y = area.y;
    canvas_text(canvas, area.x, y++, LOOK_QUIET, "key  move           dmg hit lasts");
    for (int i = 0; i < fighter->move_count; i++)
        move_list_draw_move(canvas, area.x, y++, rules, fighter->first_move + i, keys);
    if (fighter->guard != GUARD_NONE) {
        const bool timed = fighter->guard == GUARD_TIMED;
        canvas_text(canvas, area.x, y, LOOK_KEY, keys ? key_label(keys[BUTTON_BLOCK]).text : "");
        canvas_text(canvas, area.x + NAME_COLUMN, y, LOOK_STRONG, timed ? "Parry" : "Block");
        canvas_text(canvas, area.x + FIGURES_COLUMN + 1, y++, LOOK_QUIET,
                    timed ? "press just before a hit" : "hits on it cost stamina");
    }
    if (fighter->combo_count > 0)
        canvas_text(canvas, area.x, ++y, LOOK_QUIET, "combos: land these in a row");
    for (int i = 0; i < fighter->combo_count; i++)
        move_list_draw_combo(canvas, area.x, ++y, rules, fighter->first_combo + i, keys);
    canvas_clip(canvas, clip);
}
