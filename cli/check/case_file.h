/* A file of cases, one a line, as `gen` writes them. */
#ifndef CHECK_CASE_FILE_H
#define CHECK_CASE_FILE_H

#include "command.h"

#include <dicepick_check.h>

/* Adds them to the check. Reports its own failure, and returns an exit status. */
int case_file_read(const Call *call, const char *path, dicepick_check *check);

#endif
