/* The files of harness/, which the build embeds. */
#ifndef CHECK_HARNESSES_H
#define CHECK_HARNESSES_H

#include <stddef.h>

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t length;
} HarnessFile;

/* Ends with a NULL name. */
extern const HarnessFile harness_files[];

#endif
