/* match.json: the rules that all fighters share. */
#include "load/loader.h"

#define TICKS(key, type, member, min, text)                                                        \
    {                                                                                              \
        key, FIELD_TICKS, AT(type, member), min, MAX_ACTION_TICKS, REQUIRED, .help = (text)        \
    }

#define USUAL_TICKS(type, member, min, usual, text)                                                \
    {                                                                                              \
#member, FIELD_TICKS, AT(type, member), min, MAX_ACTION_TICKS, usual, .help = (text)       \
    }

static const Field MOVEMENT_FIELDS[] = {
    { "walk_unit", FIELD_FIXED, AT(MovementRules, walk_unit), 0, FIXED_ONE / 10, REQUIRED,
      .help = "distance walked in a tick for each point of a fighter's move" },
    { "block_walk", FIELD_HUNDREDTHS, AT(MovementRules, block_walk), 0, HUNDRED, REQUIRED,
      .help = "share of the walking speed that is left while blocking" },
    { "run", FIELD_HUNDREDTHS, AT(MovementRules, run), 0, 4 * HUNDRED, REQUIRED,
      .help = "running speed, as a multiple of walking" },
    { "gravity", FIELD_FIXED, AT(MovementRules, gravity), FIXED_ONE / 1000, FIXED_ONE, REQUIRED,
      .help = "downward speed that a fighter gains each tick" },
    { "max_fall", FIELD_FIXED, AT(MovementRules, max_fall), FIXED_ONE / 100, MAX_SPEED, REQUIRED,
      .help = "the fastest fall" },
    TICKS("land_ticks", MovementRules, land_ticks, 0, "length of a landing"),
    TICKS("dash_ticks", MovementRules, dash_ticks, 1, "length of a dash"),
    TICKS("dash_cooldown", MovementRules, dash_cooldown, 0, "wait between dashes"),
    { "dash_speed", FIELD_FIXED, AT(MovementRules, dash_speed), 0, MAX_SPEED, REQUIRED,
      .help = "speed of a dash" },
    { "knockback_loss", FIELD_INT, AT(MovementRules, knockback_loss), 1, 1000, REQUIRED,
      .help = "knockback loses this many of its parts each tick" },
    { "knockback_parts", FIELD_INT, AT(MovementRules, knockback_parts), 1, 1000, REQUIRED,
      .help = "how many parts knockback has; at least knockback_loss" },
    { "solid_height", FIELD_FIXED, AT(MovementRules, solid_height), FIXED_ONE / 10, 10 * FIXED_ONE,
      REQUIRED, .help = "bodies this far apart in height pass each other" },
    USUAL_TICKS(MovementRules, pre_jump, 0, 0, "time on the ground before a jump leaves it"),
    { "air_control", FIELD_BOOL, AT(MovementRules, air_control), .fallback = true,
      .help = "whether a fighter can steer in the air" },
    { "back_walk", FIELD_HUNDREDTHS, AT(MovementRules, back_walk), 0, 4 * HUNDRED, HUNDRED,
      .help = "speed of walking backward, as a multiple of forward" },
    USUAL_TICKS(MovementRules, back_dash_ticks, 1, UNCHANGED,
                "length of a dash backward; dash_ticks if absent"),
    { "back_dash_speed", FIELD_FIXED, AT(MovementRules, back_dash_speed), 0, MAX_SPEED, UNCHANGED,
      .help = "its speed; dash_speed if absent" },
    { "corner_push", FIELD_BOOL, AT(MovementRules, corner_push),
      .help = "whether the push that a wall stops goes to the attacker" },
    { 0 },
};

static const Field STALE_STEP = {
    NULL, FIELD_HUNDREDTHS, ITEM(Hundredths),
    0,    MAX_MULTIPLIER,   .help = "damage factor for this repeat of a punch"
};

static const Field DAMAGE_FIELDS[] = {
    { "blocked", FIELD_HUNDREDTHS, AT(DamageRules, blocked), 0, HUNDRED, REQUIRED,
      .help = "share of the damage that gets through a block" },
    { "bonus_cap", FIELD_HUNDREDTHS, AT(DamageRules, bonus_cap), HUNDRED, MAX_MULTIPLIER, REQUIRED,
      .help = "the most that a punch's bonuses multiply to" },
    { "counter", FIELD_HUNDREDTHS, AT(DamageRules, counter), 0, MAX_MULTIPLIER, REQUIRED,
      .help = "factor for punching a fighter before its own hit frame" },
    { "chain_step", FIELD_HUNDREDTHS, AT(DamageRules, chain_step), 0, HUNDRED, REQUIRED,
      .help = "bonus for each earlier hit in a chain" },
    { "chain_steps", FIELD_INT, AT(DamageRules, chain_steps), 0, 9, REQUIRED,
      .help = "how many earlier hits count" },
    TICKS("chain_gap", DamageRules, chain_gap, 0, "the longest gap between a chain's hits"),
    { "stale", FIELD_LIST, AT(DamageRules, stale), 1, MAX_STALE_STEPS, REQUIRED,
      .item = &STALE_STEP, .count_offset = offsetof(DamageRules, stale_count),
      .help = "factors for the same punch in a row; the last one holds from then on" },
    TICKS("blast_grace", DamageRules, blast_grace, 0, "how long a blast's victim ignores hits"),
    { 0 },
};

static const Field GUARD_FIELDS[] = {
    TICKS("parry_ticks", GuardRules, parry_ticks, 0, "length of a timed guard's parry phase"),
    TICKS("guard_ticks", GuardRules, guard_ticks, 1, "length of the guard phase that follows"),
    TICKS("recovery_ticks", GuardRules, recovery_ticks, 1, "length of the open phase at the end"),
    TICKS("cooldown", GuardRules, cooldown, 0, "wait after the guard phase before the next guard"),
    { "guarded", FIELD_HUNDREDTHS, AT(GuardRules, guarded), 0, HUNDRED, REQUIRED,
      .help = "share of the damage that gets through the guard phase" },
    { "steer", FIELD_FIXED, AT(GuardRules, steer), 0, FIXED_ONE, REQUIRED,
      .help = "how hard a parried projectile turns toward its firer" },
    { "shake", FIELD_INT, AT(GuardRules, shake), 0, 100, REQUIRED,
      .help = "screen shake of a parry" },
    { "effect", FIELD_REFERENCE, AT(GuardRules, effect), .fallback = REQUIRED,
      .read = loader_read_effect, .help = "the effect of a parry" },
    { 0 },
};

static const Field METER_FIELDS[] = {
    { "hit", FIELD_INT, AT(MeterRules, hit), 0, 100, REQUIRED, .help = "meter gained by a hit" },
    { "parry", FIELD_INT, AT(MeterRules, parry), 0, 100, REQUIRED,
      .help = "meter gained by a parry" },
    { "drain_delay", FIELD_TICKS, AT(MeterRules, drain_delay), 0, MAX_WAIT_TICKS, REQUIRED,
      .help = "how long after the last gain the meter starts to drain" },
    { "drain_per_second", FIELD_INT, AT(MeterRules, drain_per_second), 0, 1000, REQUIRED,
      .help = "how fast it drains" },
    { "heal", FIELD_INT, AT(MeterRules, heal), 0, MAX_HP, REQUIRED,
      .help = "health that a full meter gives a hurt fighter" },
    { "enhanced", FIELD_HUNDREDTHS, AT(MeterRules, enhanced), 0, MAX_MULTIPLIER, REQUIRED,
      .help = "factor that a full meter gives an unhurt fighter's next hit" },
    { "enhanced_shake", FIELD_INT, AT(MeterRules, enhanced_shake), 0, 100, REQUIRED,
      .help = "screen shake of that hit" },
    { 0 },
};

static const Field AGGRESSION_FIELDS[] = {
    { "per_second", FIELD_INT, AT(AggressionRules, per_second), 0, 100, REQUIRED,
      .help = "how fast an enemy's aggression grows" },
    { "roll_cap", FIELD_INT, AT(AggressionRules, roll_cap), 0, 100, REQUIRED,
      .help = "the most aggression that is left after a roll gate fires" },
    TICKS("roll_min", AggressionRules, roll_min, 1, "the shortest wait between rolls"),
    TICKS("roll_max", AggressionRules, roll_max, 1, "the longest wait; at least roll_min"),
    { 0 },
};

static const Field CAMPAIGN_FIELDS[] = {
    TICKS("immune_ticks", CampaignRules, immune_ticks, 0, "the player's immunity after a hit"),
    TICKS("arrival_ticks", CampaignRules, arrival_ticks, 0, "warning before an enemy arrives"),
    { "fall_damage", FIELD_INT, AT(CampaignRules, fall_damage), 0, MAX_DAMAGE, REQUIRED,
      .help = "damage from falling into a pit" },
    { 0 },
};

static const Field INPUT_FIELDS[] = {
    USUAL_TICKS(InputRules, step_ticks, 1, 12, "the longest wait between the steps of a motion"),
    USUAL_TICKS(InputRules, chord_ticks, 0, 3, "the longest wait between the buttons of a chord"),
    USUAL_TICKS(InputRules, charge_ticks, 1, 30, "how long a charge or a release must be held"),
    USUAL_TICKS(InputRules, direction_ticks, 0, 0,
                "how long a lone direction still counts after it is let go"),
    { 0 },
};

static const Field BLOCK_FIELDS[] = {
    { "covers_behind", FIELD_BOOL, AT(BlockRules, covers_behind),
      .help = "whether the block button stops a blow from behind" },
    { "break_hitstop", FIELD_TICKS, AT(BlockRules, break_hitstop), 0, 60, UNCHANGED,
      .help = "hitstop of a blow that breaks a guard; its own if absent" },
    { 0 },
};

static const Field THROW_FIELDS[] = {
    USUAL_TICKS(ThrowRules, break_ticks, 0, 16, "how long a victim is held, and may break free"),
    USUAL_TICKS(ThrowRules, safe_ticks, 0, 6, "no throw takes a fighter this soon after a stun"),
    USUAL_TICKS(ThrowRules, break_stun, 1, 14, "how long a break holds both fighters"),
    { "break_push", FIELD_FIXED, AT(ThrowRules, break_push), 0, MAX_DISTANCE, FIXED_ONE,
      .help = "how far it pushes each" },
    { 0 },
};

static const Field KNOCKDOWN_FIELDS[] = {
    USUAL_TICKS(KnockdownRules, rise_ticks, 1, 16, "length of getting up"),
    USUAL_TICKS(KnockdownRules, quick_rise, 0, 0,
                "the least time on the floor for a fighter who presses up; 0 for no quick rise"),
    { 0 },
};

static const Field SCALING_STEP = { NULL, FIELD_HUNDREDTHS, ITEM(Hundredths),
                                    1,    HUNDRED,          .help = "damage factor for this hit" };

static const Field COMBO_FIELDS[] = {
    { "scaling", FIELD_LIST, AT(ComboRules, scaling), 0, MAX_SCALING_STEPS, .item = &SCALING_STEP,
      .count_offset = offsetof(ComboRules, scaling_count),
      .help = "damage factors for a combo's hits in turn; the last one is the floor" },
    USUAL_TICKS(ComboRules, stun_decay, 0, 0, "stun that a hit loses for each one before it"),
    USUAL_TICKS(ComboRules, counter_stun, 0, 0, "stun added by a counter hit"),
    { "juggle_points", FIELD_INT, AT(ComboRules, juggle_points), 0, HUNDRED, UNCHANGED,
      .help = "what one combo may spend on a launched or floored fighter; no limit if absent" },
    { 0 },
};

const Field MATCH_FILE_FIELDS[] = {
    { "rounds_to_win", FIELD_INT, AT(Rules, round.rounds_to_win), 1, 9, REQUIRED,
      .help = "rounds that win a match" },
    { "round_seconds", FIELD_INT, AT(Rules, round.round_seconds), 0, 999, REQUIRED,
      .help = "length of a round; 0 for no clock" },
    TICKS("countdown_ticks", Rules, round.countdown_ticks, 0, "countdown before a round"),
    TICKS("round_pause_ticks", Rules, round.round_pause_ticks, 1, "pause after a round"),
    { "arena_limit", FIELD_FIXED, AT(Rules, round.arena_limit), 2 * FIXED_ONE, MAX_DISTANCE,
      REQUIRED, .help = "how far a fighter's centre may be from the middle" },
    { "start_gap", FIELD_FIXED, AT(Rules, round.start_gap), FIXED_ONE, MAX_DISTANCE, REQUIRED,
      .help = "distance between two fighters as a round starts" },
    { "movement", FIELD_OBJECT, AT(Rules, movement), .fallback = REQUIRED,
      .fields = MOVEMENT_FIELDS, .help = "walking, jumping, dashing and knockback" },
    { "damage", FIELD_OBJECT, AT(Rules, damage), .fallback = REQUIRED, .fields = DAMAGE_FIELDS,
      .help = "blocks and bonuses" },
    { "guard", FIELD_OBJECT, AT(Rules, guard), .fallback = REQUIRED, .fields = GUARD_FIELDS,
      .help = "the timed guard and its parry" },
    { "meter", FIELD_OBJECT, AT(Rules, meter), .fallback = REQUIRED, .fields = METER_FIELDS,
      .help = "the meter of fighters that have one" },
    { "aggression", FIELD_OBJECT, AT(Rules, aggression), .fallback = REQUIRED,
      .fields = AGGRESSION_FIELDS, .help = "what drives enemies' choices" },
    { "campaign", FIELD_OBJECT, AT(Rules, campaign), .fallback = REQUIRED,
      .fields = CAMPAIGN_FIELDS, .help = "rules that hold only in levels" },
    { "input", FIELD_OBJECT, AT(Rules, input), .fields = INPUT_FIELDS,
      .help = "how loosely a command may be entered" },
    { "block", FIELD_OBJECT, AT(Rules, block), .fields = BLOCK_FIELDS,
      .help = "cross-ups and guard breaks" },
    { "throw", FIELD_OBJECT, AT(Rules, throws), .fields = THROW_FIELDS,
      .help = "throws and their breaks" },
    { "knockdown", FIELD_OBJECT, AT(Rules, knockdown), .fields = KNOCKDOWN_FIELDS,
      .help = "getting up" },
    { "combo", FIELD_OBJECT, AT(Rules, combo), .fields = COMBO_FIELDS,
      .help = "what limits a combo" },
    { 0 },
};

void match_file_load(Loader *loader, const Json *match)
{
    Rules *rules = loader->rules;
    MovementRules *movement = &rules->movement;
    rules->block.break_hitstop = rules->combo.juggle_points = NONE;
    movement->back_dash_ticks = movement->back_dash_speed = NONE;
    if (!loader_read(loader, MATCH_FILE_FIELDS, match, rules))
        return;
    if (movement->back_dash_ticks == NONE)
        movement->back_dash_ticks = movement->dash_ticks;
    if (movement->back_dash_speed == NONE)
        movement->back_dash_speed = movement->dash_speed;
    if (rules->movement.knockback_loss > rules->movement.knockback_parts)
        json_error(loader->problems, json_find(match, "movement.knockback_loss"),
                   "must be at most knockback_parts, %d", rules->movement.knockback_parts);
    if (rules->aggression.roll_max < rules->aggression.roll_min)
        json_error(loader->problems, json_find(match, "aggression.roll_max"),
                   "must be at least roll_min, %d", rules->aggression.roll_min);
}
