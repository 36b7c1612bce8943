/* One lesson or trial, tried and watched until the player leaves it. */
#ifndef UI_DOJO_PRACTICE_H
#define UI_DOJO_PRACTICE_H

#include "dojo/course.h"
#include "ui/app.h"

typedef enum {
    PRACTICE_LEFT,
    PRACTICE_NEXT,
    PRACTICE_RELOADED, /* the app has new data, with which to read it again */
} PracticeEnd;

/* It opens with the exercise's own words, unless it `resumes`. */
PracticeEnd practice_run(App *app, const Exercise *exercise, bool resumes);

static inline RecordKind practice_record_kind(const Exercise *exercise)
{
    return exercise->scenario->goal.trial ? RECORD_TRIALS : RECORD_LESSONS;
}

#endif
