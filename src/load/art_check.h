/* Checks that whatever the rules can call for has something to show. */
#ifndef LOAD_ART_CHECK_H
#define LOAD_ART_CHECK_H

#include "base/art.h"
#include "base/problem.h"
#include "sim/rules.h"

void art_check(const Art *art, const Rules *rules, Problems *problems);

#endif
