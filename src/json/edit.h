/* Changing one value in JSON text while keeping its comments and layout. */
#ifndef JSON_EDIT_H
#define JSON_EDIT_H

#include "base/text.h"

/* Puts `value`, itself JSON text, at a path such as "commit_frames.jab", adding the keys that are
 * missing. An empty text counts as an empty object. On failure the text is unchanged. */
bool json_edit(Text *text, const char *file, const char *path, const char *value,
               Problems *problems);

#endif
