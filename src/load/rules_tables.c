#include "load/rules_tables.h"

#include "load/blob.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

typedef struct {
    size_t pointer, count; /* offsets in Rules */
    size_t item_size;
    size_t limit;
} Table;

#define TABLE(member, count, limit)                                                                \
    {                                                                                              \
        offsetof(Rules, member), offsetof(Rules, count), sizeof(*((Rules *)0)->member), limit      \
    }

static const Table TABLES[] = {
    TABLE(fighters, fighter_count, MAX_KINDS),
    TABLE(moves, move_count, MAX_MOVES),
    TABLE(commands, command_count, MAX_COMMANDS),
    TABLE(windows, window_count, MAX_WINDOWS),
    TABLE(stages, stage_count, MAX_STAGES),
    TABLE(hitboxes, hitbox_count, MAX_HITBOXES),
    TABLE(shots, shot_count, MAX_SHOTS),
    TABLE(combos, combo_count, MAX_COMBOS),
    TABLE(projectiles, projectile_count, MAX_PROJECTILE_KINDS),
    TABLE(explosions, explosion_count, MAX_EXPLOSION_KINDS),
    TABLE(effects, effect_count, MAX_EFFECT_KINDS),
    TABLE(levels, level_count, MAX_LEVELS),

    TABLE(names.fighters, fighter_count, MAX_KINDS),
    TABLE(names.abouts, fighter_count, MAX_KINDS),
    TABLE(names.plans, fighter_count, MAX_KINDS),
    TABLE(names.difficulties, fighter_count, MAX_KINDS),
    TABLE(names.forms, fighter_count, MAX_KINDS),
    TABLE(names.moves, move_count, MAX_MOVES),
    TABLE(names.tags, move_count, MAX_MOVES),
    TABLE(names.charge_clips, move_count, MAX_MOVES),
    TABLE(names.stage_clips, stage_count, MAX_STAGES),
    TABLE(names.combos, combo_count, MAX_COMBOS),
    TABLE(names.projectiles, projectile_count, MAX_PROJECTILE_KINDS),
    TABLE(names.sprites, projectile_count, MAX_PROJECTILE_KINDS),
    TABLE(names.explosions, explosion_count, MAX_EXPLOSION_KINDS),
    TABLE(names.effects, effect_count, MAX_EFFECT_KINDS),
    TABLE(names.sounds, effect_count, MAX_EFFECT_KINDS),
    TABLE(names.levels, level_count, MAX_LEVELS),
};

_Static_assert(offsetof(Rules, names) + sizeof(Names) - offsetof(Rules, fighters) ==
                   COUNT_OF(TABLES) * sizeof(void *),
               "each pointer in Rules and Names needs a row in TABLES");

#define EACH_TABLE(table)                                                                          \
    for (const Table *(table) = TABLES; (table) < TABLES + COUNT_OF(TABLES); (table)++)

static void *table_items(const Rules *rules, const Table *table)
{
    void *items = NULL;
    memcpy((void *)&items, (const char *)rules + table->pointer, sizeof items);
    return items;
}

static void table_point(Rules *rules, const Table *table, void *items)
{
    memcpy((char *)rules + table->pointer, (const void *)&items, sizeof items);
}

static size_t table_size(const Rules *rules, const Table *table)
{
    int32_t count = 0;
    memcpy(&count, (const char *)rules + table->count, sizeof count);
    return (size_t)count * table->item_size;
}

static size_t table_room(const Table *table)
{
    const size_t step = alignof(Rules);
    return (table->limit * table->item_size + step - 1) / step * step;
}

static size_t rules_draft_size(void)
{
    size_t size = sizeof(Rules);
    EACH_TABLE (table)
        size += table_room(table);
    return size;
}

/* It is tens of megabytes, nearly all untouched. Mapped, those cost nothing; calloc would clear
 * them on every load after the first. */
Rules *rules_draft(void)
{
    Rules *draft =
        mmap(NULL, rules_draft_size(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (draft == MAP_FAILED)
        abort();
    char *next = (char *)(draft + 1);
    EACH_TABLE (table) {
        table_point(draft, table, next);
        next += table_room(table);
    }
    return draft;
}

void rules_draft_free(Rules *draft)
{
    munmap(draft, rules_draft_size());
}

void rules_keep(Rules *rules, const Rules *draft, const Rules *previous)
{
    *rules = *draft;
    EACH_TABLE (table) {
        void *items = blob_new(table_items(draft, table), table_size(draft, table));
        table_point(rules, table,
                    previous ? blob_share(items, table_items(previous, table)) : items);
    }
}

void rules_release(Rules *rules)
{
    EACH_TABLE (table)
        blob_release(table_items(rules, table));
    *rules = (Rules){ 0 };
}

void rules_visit(const Rules *rules, RulesVisit *visit, void *context)
{
    /* Up to the last count, since the padding after it differs from machine to machine. */
    size_t last_count = 0;
    EACH_TABLE (table)
        last_count = table->count > last_count ? table->count : last_count;
    visit((int32_t *)rules, last_count / sizeof(int32_t) + 1, context);
    EACH_TABLE (table) {
        if (table->pointer < offsetof(Rules, names))
            visit(table_items(rules, table), table_size(rules, table) / sizeof(int32_t), context);
    }
}
