#include "check/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *workspace_parent(void) {
    const char *parent = getenv("TMPDIR");
    return parent && *parent ? parent : "/tmp";
}

bool workspace_create(Workspace *workspace) {
    static const char pattern[] = "/dicepick-XXXXXX";
    if (!realpath(workspace_parent(), workspace->path))
        return false;
    size_t length = strlen(workspace->path);
    if (length + sizeof pattern > sizeof workspace->path) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(workspace->path + length, pattern, sizeof pattern);
    if (!mkdtemp(workspace->path))
        return false;
    workspace->folder = open(workspace->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (workspace->folder < 0)
        rmdir(workspace->path);
    return workspace->folder >= 0;
}

bool workspace_write(const Workspace *workspace, const char *name, const char *bytes,
                     size_t length) {
    workspace_delete(workspace, name);
    int file = openat(workspace->folder, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0)
        return false;
    for (ssize_t written = 0; length > 0; bytes += written, length -= (size_t)written)
        if ((written = write(file, bytes, length)) < 0)
            break;
    return close(file) == 0 && length == 0;
}

long workspace_read(const Workspace *workspace, const char *name, char *bytes, size_t capacity) {
    int file = openat(workspace->folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return -1;
    long length = read(file, bytes, capacity);
    close(file);
    return length;
}

void workspace_delete(const Workspace *workspace, const char *name) {
    unlinkat(workspace->folder, name, 0);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

static void remove_tree(const char *path) {
    enum { OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

bool workspace_path(const Workspace *workspace, const char *name, char path[PATH_MAX]) {
    if (snprintf(path, PATH_MAX, "%s/%s", workspace->path, name) < PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool workspace_empty_folder(const Workspace *workspace, const char *name, char path[PATH_MAX]) {
    if (!workspace_path(workspace, name, path))
        return false;
    remove_tree(path);
    return mkdir(path, 0700) == 0 || errno == EEXIST; /* a solution may have locked it */
}

void workspace_remove(Workspace *workspace) {
    close(workspace->folder);
    remove_tree(workspace->path);
}
