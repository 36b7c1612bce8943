/* Projectiles against bodies, along the whole of the tick's path. */
#ifndef SIM_PROJECTILE_CONTACTS_H
#define SIM_PROJECTILE_CONTACTS_H

#include "sim/outcome.h"

void projectile_contacts_find(Step *step, Outcomes *outcomes);

/* Whether meeting a body would do anything. */
bool projectile_is_live(const Rules *rules, const Projectile *projectile);

#endif
