/* What happened during one step. In the sim, only a level's tally reads events back. */
#ifndef SIM_EVENTS_H
#define SIM_EVENTS_H

#include "base/geometry.h"

typedef enum {
    EVENT_START,       /* by, move, stage */
    EVENT_HIT,         /* by, to, move, damage */
    EVENT_BLOCKED,     /* by, to, move, damage */
    EVENT_PARRIED,     /* by is the attacker */
    EVENT_EXPLOSION,   /* by, move; detail is the explosion */
    EVENT_KO,          /* to */
    EVENT_COMBO,       /* by, to; detail is the combo */
    EVENT_GUARD_BREAK, /* to */
    EVENT_SHOT,        /* by, move; detail is the projectile */
    EVENT_IMPACT,      /* a projectile met terrain: by; detail is the projectile */
    EVENT_POOL_FULL,   /* by, move */
    EVENT_TIRED,       /* no stamina for a move: by, move */
    EVENT_HEAL,        /* to; damage is the health gained */
    EVENT_ENHANCED,    /* the meter paid out in damage: to */
    EVENT_STAGGER,     /* a stun meter filled, or a shield gave way: to */
    EVENT_PHASE,       /* a boss changed phase or form: to */
    EVENT_FIGHT,       /* the countdown ended */
    EVENT_ROUND_OVER,  /* detail is the winning team, or NONE */
    EVENT_MATCH_OVER,  /* detail is the winning team, or NONE */
    EVENT_ARRIVE,      /* an enemy's warning began, or a player joined or got up: to */
    EVENT_LOCK,        /* an arena closed */
    EVENT_CLEAR,       /* it opened again */
    EVENT_CHECKPOINT,  /* to */
    EVENT_FALL,        /* into a pit: to, damage */
    EVENT_GRAB,        /* a throw took hold, and will hit unless it is broken: by, to, move */
    EVENT_THROW_BREAK, /* by is the thrower: by, to, move */
    EVENT_CANCEL,      /* by, move; detail is the move that it cut short */
    EVENT_KNOCKDOWN,   /* the time on the floor began: to */
    EVENT_RISE,        /* to; detail is 1 for a quick rise */
    EVENT_FREEZE,      /* a super stopped the fight: by, move */
    EVENT_CLASH,       /* a projectile lost to another: by, move; detail is the projectile */
    EVENT_CAUGHT,      /* a counter window took a blow: by is the attacker, to, move */
    EVENT_BAR,         /* a bar of the meter filled: to */
    EVENT_EVADED,      /* a hitbox came out on an invincible fighter: by, to, move */
    EVENT_TYPE_COUNT
} EventType;

/* As a trace spells them, in EventType order, then NULL. */
extern const char *const EVENT_NAMES[EVENT_TYPE_COUNT + 1];

enum {
    HIT_COUNTER = 1,
    HIT_ENHANCED = 2,
    HIT_LETHAL = 4,
    HIT_ARMOURED = 8, /* its victim took the damage and went on */
    HIT_BLAST = 16,
    HIT_PROJECTILE = 32,
    HIT_THROW = 64,
    HIT_LOW = 128,
    HIT_OVERHEAD = 256,
    HIT_CROSS_UP = 512,
    HIT_JUGGLE = 1024,      /* on a launched or floored fighter */
    HIT_WRONG_GUARD = 2048, /* its victim was guarding, but not against this */
};

/* damage = max(1, floor(base x power x min(cap, chain x stale x counter x combo) x guard x
 * scaling x enhanced / defence)), or 0 with no base or guard. A factor that played no part is 1. */
typedef struct {
    int32_t base; /* in ten-thousandths, since a blast's is attenuated */
    int16_t power;
    int16_t chain;
    int16_t stale;
    int16_t counter;
    int16_t combo;
    int16_t guard;
    int16_t enhanced;
    int16_t defence;
    int16_t scaling;
} DamageFactors;

/* `by` and `to` index World.fighters, and the others Rules. What does not apply is NONE. */
typedef struct {
    int16_t type; /* EventType */
    int16_t by;
    int16_t to;
    int16_t move;
    int16_t stage; /* counted within its move */
    int16_t detail;
    int16_t effect;
    int16_t flags; /* HIT_ bits */
    int32_t hits;  /* a hit's place in its combo, from 1; 0 unless the rules are general */
    int32_t damage;
    Point at;
    DamageFactors factors; /* of a hit or a block */
} Event;

enum {
    MAX_EVENTS = 128
};

typedef struct {
    Event list[MAX_EVENTS + 1]; /* the last is written over by those that are dropped */
    int32_t count;
    int32_t dropped; /* for want of room */
} Events;

static inline void events_clear(Events *events)
{
    events->count = 0;
    events->dropped = 0;
}

static inline Event *events_add(Events *events, EventType type, int32_t by, int32_t to)
{
    Event *event = &events->list[events->count];
    if (events->count < MAX_EVENTS)
        events->count++;
    else
        events->dropped++;
    *event = (Event){ .type = (int16_t)type,
                      .by = (int16_t)by,
                      .to = (int16_t)to,
                      .move = NONE,
                      .stage = NONE,
                      .detail = NONE,
                      .effect = NONE };
    return event;
}

#endif
