/* What a fighter and a round can be doing, and how an effect looks: shared by sim and snapshot. */
#ifndef BASE_STATE_H
#define BASE_STATE_H

typedef enum {
    STATE_IDLE,
    STATE_WALK,
    STATE_RUN,
    STATE_JUMP,
    STATE_FALL,
    STATE_LAND,
    STATE_CROUCH,
    STATE_DASH,
    STATE_BLOCK,
    STATE_ATTACK,
    STATE_CHARGE,
    STATE_HIT,
    STATE_STUNNED,
    STATE_KNOCKBACK,
    STATE_KO,
    STATE_DANCE,
    STATE_PRE_JUMP,
    STATE_THROW_BREAK,
    STATE_THROWN, /* held in a throw, which it may yet break */
    STATE_DOWN,   /* on the floor */
    STATE_RISE,
    STATE_COUNT
} FighterState;

typedef enum {
    PHASE_COUNTDOWN,
    PHASE_FIGHT,
    PHASE_ROUND_OVER, /* the pause after a KO or the bell */
    PHASE_MATCH_OVER, /* the world can still be stepped, and the winners dance */
    PHASE_COUNT
} RoundPhase;

typedef enum {
    STYLE_NONE,
    STYLE_SPARK,
    STYLE_FLAME,
    STYLE_BEAM,
    STYLE_BLAST,
    STYLE_DUST,
    STYLE_COUNT
} EffectStyle;

typedef enum {
    MARK_NONE,
    MARK_SCORCH,
    MARK_IMPACT,
    MARK_COUNT
} MarkKind;

typedef enum {
    BLOCK_SOLID,
    BLOCK_PLATFORM, /* stood on from above, passed through from below and from the side */
} BlockKind;

/* How a try at a parry went. */
typedef enum {
    VERDICT_NONE,
    VERDICT_PARRIED,
    VERDICT_EARLY,
    VERDICT_LATE,
    VERDICT_NO_PRESS,
    VERDICT_DROPPED, /* it was in time, and another action ended it */
} Verdict;

/* Each in its enum's order, then NULL. */
extern const char *const STATE_NAMES[STATE_COUNT + 1];
extern const char *const PHASE_NAMES[PHASE_COUNT + 1];
extern const char *const STYLE_NAMES[STYLE_COUNT + 1];
extern const char *const MARK_NAMES[MARK_COUNT + 1];

#endif
