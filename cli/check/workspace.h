/* A private temporary folder. A function that fails leaves errno set. */
#ifndef CHECK_WORKSPACE_H
#define CHECK_WORKSPACE_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    char path[PATH_MAX];
    int folder; /* open, so that files are named relative to it */
} Workspace;

/* Where workspaces are made: TMPDIR, or /tmp. */
const char *workspace_parent(void);

bool workspace_create(Workspace *workspace);
bool workspace_write(const Workspace *workspace, const char *name, const char *bytes,
                     size_t length);

/* Stores the start of a file, and returns its length; or -1 if there is no such plain file. */
long workspace_read(const Workspace *workspace, const char *name, char *bytes, size_t capacity);

void workspace_delete(const Workspace *workspace, const char *name);

bool workspace_path(const Workspace *workspace, const char *name, char path[PATH_MAX]);

/* Makes a folder inside, in place of any of that name, and stores its path. */
bool workspace_empty_folder(const Workspace *workspace, const char *name, char path[PATH_MAX]);

/* Removes the folder and all that is in it. */
void workspace_remove(Workspace *workspace);

#endif
