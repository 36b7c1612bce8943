#include "ai/skill.h"

/* By style. The rest lean as `balanced` does, where they choose at all. */
static const int32_t LEANINGS[][INTENT_COUNT] = {
    /*                 attack guard space retreat shoot leap */
    [CPU_BALANCED] = { 32, 26, 46, 4, 50, 6 },
    [CPU_RUSHDOWN] = { 140, 12, 6, 0, 20, 10 },
    [CPU_FOOTSIES] = { 14, 10, 110, 14, 90, 1 },
    [CPU_COUNTER] = { 10, 90, 36, 6, 40, 1 },
};

static int32_t skill_between(int32_t level, int32_t at_bottom, int32_t at_top)
{
    return at_bottom + (at_top - at_bottom) * level / CPU_TOP_LEVEL;
}

Skill skill_for(CpuSpec spec)
{
    Skill skill = {
        .reaction = skill_between(spec.level, 30, 12),
        .reflex = skill_between(spec.level, 20, 12),
        .pace = skill_between(spec.level, 11, 7),
        .defends = skill_between(spec.level, 10, 95),
        .punishes = skill_between(spec.level, 20, 100),
        .combos = skill_between(spec.level, 15, 100),
        .fumbles = skill_between(spec.level, 40, 0),
        .insight = int_min(spec.level * 3 / 2, (spec.level + CPU_TOP_LEVEL) / 2),
        .error = skill_between(spec.level, FIXED_ONE * 6 / 10, FIXED_ONE / 20),
    };
    const int32_t *leanings = LEANINGS[spec.style < COUNT_OF(LEANINGS) ? spec.style : CPU_BALANCED];
    for (int32_t intent = 0; intent < INTENT_COUNT; intent++)
        skill.leanings[intent] = leanings[intent];
    skill.leanings[INTENT_IDLE] = skill_between(spec.level, 60, 0);
    return skill;
}
