/* Writing a match to a replay file, as it is played or all at once. */
#ifndef MATCH_RECORDER_H
#define MATCH_RECORDER_H

#include "match/match.h"

typedef struct Recorder Recorder;

/* NULL if the path cannot be written, or another recorder has it. A file that is there stays until
 * a tick has been played. */
Recorder *recorder_open(const char *path, Problems *problems);

/* Call it once a frame, paused or not. It writes about twice a second, and follows rewinds and a
 * change to another match. False once, when a write fails or a limit of replays ends the file;
 * recorder_close then tries once more. */
bool recorder_follow(Recorder *recorder, Match *match, Problems *problems);

/* Writes what is left and frees the recorder. Either may be NULL. */
bool recorder_close(Recorder *recorder, Match *match, Problems *problems);

/* The history, replacing the file atomically; past a limit, its start and a warning. A match with
 * no ticks is refused. */
bool recorder_save(const Match *match, const char *path, Problems *problems);

/* The same under a new name in the user's replay folder, which it writes to `path`. */
bool recorder_save_new(const Match *match, char path[PATH_SIZE], Problems *problems);

#endif
