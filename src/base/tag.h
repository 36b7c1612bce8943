/* The short name of a fighter in a fight. */
#ifndef BASE_TAG_H
#define BASE_TAG_H

#include <stdbool.h>

typedef struct {
    char text[8];
} Tag;

/* "P1", or "E1" for a level's enemy. */
static inline Tag tag_of(int fighter, int seat_count)
{
    const bool seated = fighter < seat_count;
    return (Tag){ { seated ? 'P' : 'E', (char)('1' + fighter - (seated ? 0 : seat_count)) } };
}

#endif
