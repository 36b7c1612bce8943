/* The campaign: the list of levels, and the run of levels that starts from it. */
#ifndef UI_CAMPAIGN_CAMPAIGN_SCREEN_H
#define UI_CAMPAIGN_CAMPAIGN_SCREEN_H

#include "match/recorder.h"
#include "ui/app.h"

typedef struct {
    int32_t level; /* to go straight into, from its start; or NONE for the list */
    bool debug;
    Recorder *recorder; /* or NULL; it is closed on the way out */
} CampaignOptions;

/* `problems` gets what should still be read once the terminal is given back. */
void campaign_screen_open(App *app, const CampaignOptions *options, Problems *problems);

/* From the main menu. */
void campaign_screen_run(App *app);

#endif
