/* Which files in a data folder are read, and where the others belong. A file that is silently
 * ignored looks like an edit that did nothing. */
#ifndef LOAD_STRAYS_H
#define LOAD_STRAYS_H

#include "base/problem.h"

typedef struct {
    const char *name; /* as in Source */
    const char *path;
    const char *shipped; /* the folder that shows where a name belongs, or NULL */
    bool thorough;       /* also warn of what may never have been meant as data */
    Problems *problems;
} Stray;

typedef enum {
    FOLDER_DATA,
    FOLDER_RULE_SET,
    FOLDER_MISNAMED, /* it has had its warning, which stands for its files */
    FOLDER_OTHER,
} FolderKind;

/* Both give the warning, if one is due. The first is true for a file to read. */
bool strays_judge_file(const Stray *file);
FolderKind strays_judge_folder(const Stray *folder);

#endif
