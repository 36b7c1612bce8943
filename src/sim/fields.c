#include "sim/fields.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* A hash is a format, and these tables are its layout: a row's place and its count of `packed`
 * words never change, whatever happens to the structs.
 *
 * A record is its size in bytes, and then the packed words of each row in turn. Any other word, of
 * an array that has grown or of a row that was ADDED last, follows as a tag and a value, and only
 * if it is not zero. A record that has no such pair drops the zeros at its end. So a field that is
 * zero unless new data uses it leaves the hashes in old replays as they were. */
typedef struct {
    const char *name;
    size_t offset;
    int32_t words;
    int32_t packed;
} WorldField;

enum {
    WORD = sizeof(int32_t),
    TAG_BITS = 16, /* a tag is its row above this many bits of its element */
};

/* clang-format off */
#define FIELD(type, member, packed)                                                                \
    { #member, offsetof(type, member), sizeof(((type *)0)->member) / WORD, packed }
/* clang-format on */
#define ROW(member) WORDS(member, 1)
#define ADDED(member) WORDS(member, 0)

static const WorldField WORLD_FIELDS[] = {
#define WORDS(member, packed) FIELD(World, member, packed)
    ROW(tick),
    ROW(mode),
    ROW(phase),
    ROW(phase_start),
    ROW(round),
    ROW(clock),
    ROW(winner),
    WORDS(wins, 4),
    ROW(seat_count),
    ROW(fighter_count),
    ROW(left),
    ROW(right),
    ROW(level),
    WORDS(start_x, 4),
    ROW(course.checkpoint),
    ROW(course.arena),
    ROW(course.locked),
    ROW(course.wave),
    ROW(course.spawn),
    ROW(course.checkpoint_tick),
    ROW(course.gate_tick),
    ROW(course.rng),
    ROW(course.focus),
    WORDS(course.footing, 8),
    ROW(course.tally.ticks),
    ROW(course.tally.parries),
    ROW(course.tally.dealt),
    ROW(course.tally.taken),
    ROW(course.tally.retries),
    ADDED(freeze),
    ADDED(course.lesson.parries),
    ADDED(course.lesson.verdict),
    ADDED(course.lesson.error),
    ADDED(course.lesson.tick),
    ADDED(course.lesson.parry_ends),
#undef WORDS
};

static const WorldField FIGHTER_FIELDS[] = {
#define WORDS(member, packed) FIELD(Fighter, member, packed)
    ROW(kind),
    ROW(gone),
    ROW(team),
    ROW(hp),
    ROW(state),
    ROW(frame),
    ROW(length),
    ROW(hitstop),
    ROW(frozen),
    ROW(move),
    ROW(stage),
    ROW(strike),
    ROW(last_active),
    ROW(struck),
    ROW(landed),
    ROW(buffered),
    ROW(kept),
    ROW(aim),
    ROW(at.x),
    ROW(at.y),
    ROW(before.x),
    ROW(before.y),
    ROW(velocity.x),
    ROW(velocity.y),
    ROW(knockback),
    ROW(push_left),
    ROW(push_ticks),
    ROW(facing),
    ROW(airborne),
    ROW(jumps_used),
    ROW(downed),
    ROW(warp.frame),
    ROW(warp.ticks),
    ROW(warp.share),
    ROW(warp.range),
    ROW(warp_target),
    ROW(stamina),
    ROW(meter),
    ROW(meter_tick),
    ROW(enhanced),
    ROW(stagger),
    ROW(form),
    ROW(chain.hits),
    ROW(chain.last_tick),
    ROW(chain.repeats),
    ROW(chain.history),
    ROW(immune_until),
    ROW(arrives),
    ROW(dash_ready),
    ROW(guard_ready),
    WORDS(move_ready, 16),
    ROW(refills),
    ROW(projectile_count),
    ROW(mind.active),
    ROW(mind.aggression),
    ROW(mind.rng),
    ROW(mind.next_roll),
    ROW(mind.act_until),
    ROW(mind.walk),
    ROW(mind.last_choice),
    ROW(mind.last_roll),
    ADDED(history.directions),
    ADDED(history.buttons),
    ADDED(history.held),
    ADDED(buffered_commands),
    ADDED(crouched),
    ADDED(contact),
    ADDED(armour_hits),
    ADDED(throw_safe),
    ADDED(combo.hits),
    ADDED(combo.damage),
    ADDED(combo.juggle),
    ADDED(hold.by),
    ADDED(hold.hitbox),
    ADDED(hold.broken),
    ADDED(knockdown.floor),
    ADDED(knockdown.rise),
    ADDED(knockdown.quick),
#undef WORDS
};

static const WorldField PROJECTILE_FIELDS[] = {
#define WORDS(member, packed) FIELD(Projectile, member, packed)
    ROW(kind),     ROW(explosion), ROW(owner),      ROW(move),       ROW(at.x),    ROW(at.y),
    ROW(before.x), ROW(before.y),  ROW(velocity.x), ROW(velocity.y), ROW(facing),  ROW(age),
    ROW(lifetime), ROW(struck),    ROW(homing),     ROW(attached),   ROW(resting), ROW(fate),
#undef WORDS
};

/* One live part of a world: itself, a fighter or a projectile. */
typedef struct {
    const WorldField *fields;
    int field_count;
    size_t offset;
    int32_t fighter;
    int32_t projectile;
} Record;

static Record record_first(void)
{
    return (Record){ WORLD_FIELDS, COUNT_OF(WORLD_FIELDS), 0, NONE, NONE };
}

/* Each fighter is followed by its pool. False after the last. */
static bool record_next(const World *world, Record *record)
{
    const int32_t fighter = record->fighter;
    const int32_t projectile = record->projectile + 1;
    if (fighter != NONE &&
        projectile < int_min(world->fighters[fighter].projectile_count, POOL_SIZE)) {
        const size_t slot = (size_t)fighter * POOL_SIZE + (size_t)projectile;
        *record =
            (Record){ PROJECTILE_FIELDS, COUNT_OF(PROJECTILE_FIELDS),
                      offsetof(World, pools) + slot * sizeof(Projectile), fighter, projectile };
        return true;
    }
    *record = (Record){ FIGHTER_FIELDS, COUNT_OF(FIGHTER_FIELDS),
                        offsetof(World, fighters) + (size_t)(fighter + 1) * sizeof(Fighter),
                        fighter + 1, NONE };
    return record->fighter < int_min(world->fighter_count, MAX_FIGHTERS);
}

static size_t record_offset(const Record *record, int field, int32_t element)
{
    return record->offset + record->fields[field].offset + (size_t)element * WORD;
}

static uint32_t word_at(const void *base, size_t offset)
{
    uint32_t word = 0;
    memcpy(&word, (const char *)base + offset, WORD);
    return word;
}

static void word_put(uint8_t *bytes, uint32_t word)
{
    bytes[0] = (uint8_t)word;
    bytes[1] = (uint8_t)(word >> 8);
    bytes[2] = (uint8_t)(word >> 16);
    bytes[3] = (uint8_t)(word >> 24);
}

static uint32_t word_get(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static size_t field_pack_tagged(const char *record, const WorldField *field, int row,
                                uint8_t *bytes)
{
    size_t size = 0;
    for (int j = field->packed; j < field->words; j++) {
        const uint32_t word = word_at(record, field->offset + (size_t)j * WORD);
        if (word == 0)
            continue;
        word_put(bytes + size, (uint32_t)(row << TAG_BITS | j));
        word_put(bytes + size + WORD, word);
        size += 2 * WORD;
    }
    return size;
}

/* Returns the bytes used. Inlined with its table, it is one straight run of copies. */
__attribute__((always_inline)) static inline size_t
record_pack(const char *record, const WorldField fields[], int count, uint8_t *bytes)
{
    size_t size = WORD;
#pragma GCC unroll 128
    for (int i = 0; i < count; i++) {
#pragma GCC unroll 16
        for (int j = 0; j < fields[i].packed; j++, size += WORD)
            word_put(bytes + size, word_at(record, fields[i].offset + (size_t)j * WORD));
    }
    const size_t packed = size;
#pragma GCC unroll 128
    for (int i = 0; i < count; i++) {
        uint32_t any = 0;
        for (int j = fields[i].packed; j < fields[i].words; j++)
            any |= word_at(record, fields[i].offset + (size_t)j * WORD);
        if (any != 0)
            size += field_pack_tagged(record, &fields[i], i, bytes + size);
    }
    while (size <= packed && size > WORD && word_get(bytes + size - WORD) == 0)
        size -= WORD;
    word_put(bytes, (uint32_t)size);
    return size;
}

size_t world_pack(const World *world, uint8_t bytes[WORLD_PACKED_MAX])
{
    size_t size = 0;
    Record record = record_first();
    do {
        const char *start = (const char *)world + record.offset;
        if (record.fighter == NONE)
            size += record_pack(start, WORLD_FIELDS, COUNT_OF(WORLD_FIELDS), bytes + size);
        else if (record.projectile == NONE)
            size += record_pack(start, FIGHTER_FIELDS, COUNT_OF(FIGHTER_FIELDS), bytes + size);
        else
            size +=
                record_pack(start, PROJECTILE_FIELDS, COUNT_OF(PROJECTILE_FIELDS), bytes + size);
    } while (record_next(world, &record));
    return size;
}

static void word_take(World *world, size_t offset, const uint8_t *bytes)
{
    const uint32_t word = word_get(bytes);
    memcpy((char *)world + offset, &word, WORD);
}

/* Returns the bytes used, or 0 if they are no record. */
static size_t record_unpack(World *world, const Record *record, const uint8_t *bytes, size_t size)
{
    const size_t used = size < WORD ? 0 : word_get(bytes);
    if (used > size)
        return 0;
    size_t at = WORD;
    for (int i = 0; i < record->field_count; i++) {
        for (int j = 0; j < record->fields[i].packed && at + WORD <= used; j++, at += WORD)
            word_take(world, record_offset(record, i, j), bytes + at);
    }
    for (; at + 2 * WORD <= used; at += 2 * WORD) {
        const uint32_t tag = word_get(bytes + at);
        const int row = (int)(tag >> TAG_BITS);
        const int element = (int)(tag & ((1U << TAG_BITS) - 1));
        if (row >= record->field_count || element < record->fields[row].packed ||
            element >= record->fields[row].words)
            return 0;
        word_take(world, record_offset(record, row, element), bytes + at + WORD);
    }
    return at == used ? used : 0;
}

bool world_unpack(World *world, const uint8_t *bytes, size_t size)
{
    *world = (World){ 0 };
    size_t at = 0;
    Record record = record_first();
    do {
        const size_t used = record_unpack(world, &record, bytes + at, size - at);
        if (used == 0)
            return false;
        at += used;
    } while (record_next(world, &record));

    bool in_range = world->fighter_count >= 0 && world->fighter_count <= MAX_FIGHTERS;
    for (int i = 0; i < MAX_FIGHTERS; i++)
        in_range &= (uint32_t)world->fighters[i].projectile_count <= POOL_SIZE;
    return in_range && at == size;
}

__attribute__((noinline)) uint64_t world_hash(const World *world)
{
    uint8_t bytes[WORLD_PACKED_MAX];
    return XXH64(bytes, world_pack(world, bytes), 0);
}

bool world_differs(const World *a, const World *b, FieldDifference *difference)
{
    Record record = record_first();
    do {
        for (int i = 0; i < record.field_count; i++) {
            const WorldField *field = &record.fields[i];
            for (int j = 0; j < field->words; j++) {
                const size_t offset = record_offset(&record, i, j);
                if (word_at(a, offset) == word_at(b, offset))
                    continue;
                *difference = (FieldDifference){ record.fighter,
                                                 record.projectile,
                                                 field->name,
                                                 field->words > 1 ? j : NONE,
                                                 { (int32_t)word_at(a, offset),
                                                   (int32_t)word_at(b, offset) } };
                return true;
            }
        }
    } while (record_next(a, &record));
    return false;
}
