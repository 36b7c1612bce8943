/* Finding the data files on disk, for reading, watching and copying alike. */
#ifndef LOAD_FOLDERS_H
#define LOAD_FOLDERS_H

#include "load/options.h"
#include "load/sources.h"

#include <sys/stat.h>

typedef struct {
    Layer layer;
    const char *name; /* as in Source */
    const char *path;
    const struct stat *status;
} DataFile;

/* Returning false ends the walk. */
typedef bool (*FileVisitor)(const DataFile *file, void *context);

/* Visit the data files of one folder, or of every layer. False after an error. */
bool folders_walk_one(const char *folder, Layer layer, FileVisitor visit, void *context,
                      Problems *problems);
bool folders_walk(const DataOptions *options, FileVisitor visit, void *context, Problems *problems);

/* Warns of every file that is not read in the --data folder, or else in the shipped one. A load
 * warns only of those that were surely meant as data. */
void folders_audit(const DataOptions *options, Problems *problems);

/* Whether init has marked the folder, which may be NULL, as a copy of all the data. */
bool folders_is_whole(const char *folder, Problems *problems);

/* Adds every layer's files and each --set. */
bool folders_read(const DataOptions *options, Sources *sources, Problems *problems);

#endif
