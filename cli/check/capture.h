/* What a process printed: its start and its end, however much came between. */
#ifndef CHECK_CAPTURE_H
#define CHECK_CAPTURE_H

#include <stdbool.h>
#include <stddef.h>

enum { CAPTURE_HALF = 1500 };

/* Starts as {0}. */
typedef struct {
    char head[CAPTURE_HALF], tail[CAPTURE_HALF];
    size_t head_length, tail_length;
    bool has_gap;
} Capture;

void capture_add(Capture *capture, const char *bytes, size_t length);

/* Valid UTF-8 whose only control characters are line breaks, with "…" for the gap. For free();
 * NULL if memory runs out. */
char *capture_text(const Capture *capture);

#endif
