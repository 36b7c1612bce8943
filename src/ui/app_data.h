/* Keeps the app's data live: reloading it as files are saved, and switching its layers. */
#ifndef UI_APP_DATA_H
#define UI_APP_DATA_H

#include "ui/app.h"

/* Call it on every pass of the loop. */
void app_watch_data(App *app, Micros now);

/* For a screen on which a reload is no news, or changes nothing. */
void app_dismiss_reload_notice(App *app);

/* Switches to another rules layer. On failure it shows why and changes nothing. */
bool app_use_rules(App *app, const char *name);
bool app_use_folder(App *app, const char *folder); /* likewise, in place of --data */

#endif
