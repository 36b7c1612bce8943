/* The lab, and the replay viewer, which is the lab with its meters put away. */
#ifndef UI_LAB_LAB_SCREEN_H
#define UI_LAB_LAB_SCREEN_H

#include "lab/lab.h"
#include "match/recorder.h"
#include "ui/app.h"

typedef struct {
    bool watching;      /* start playing, with the whole picture */
    Recorder *recorder; /* or NULL; the caller closes it */
} LabOptions;

void lab_screen_run(App *app, Lab *lab, const LabOptions *options);

/* For the main menu: an empty lab with the first fighter on both sides. */
void lab_screen_run_empty(App *app);

#endif
