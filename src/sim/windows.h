/* Where a fighter can be hit on this frame, and by what. */
#ifndef SIM_WINDOWS_H
#define SIM_WINDOWS_H

#include "sim/query.h"

enum {
    MAX_HURTBOXES = 1 + MAX_WINDOWS_OF_A_KIND
};

/* Its body, or what replaces it, and then its limbs, as they stand. Returns how many: at least 1.
 */
int fighter_hurtboxes(const Rules *rules, const Fighter *fighter, Box boxes[MAX_HURTBOXES]);

/* The ATTACK_ bits that its move passes through. */
int32_t fighter_invincibility(const Rules *rules, const Fighter *fighter);

/* Launched or on the floor, where a hit uses juggle points. */
static inline bool fighter_is_juggled(const Fighter *fighter)
{
    return fighter->downed || (fighter->state == STATE_KNOCKBACK && fighter->airborne);
}

/* Whether its state lets that blow touch it, leaving invincibility aside. */
bool fighter_is_open_to(const Rules *rules, const World *world, const Fighter *fighter,
                        const Blow *blow);

/* The same for a projectile or a blast, with invincibility. */
bool fighter_is_open_to_shot(const Rules *rules, const World *world, const Fighter *fighter,
                             const Blow *blow);

bool fighter_can_be_thrown(const Rules *rules, const World *world, const Fighter *fighter);

#endif
