/* What a run printed: its start and its end, however much came between. */
#ifndef CHECK_CAPTURE_H
#define CHECK_CAPTURE_H

#include "base/text.h"

enum { CAPTURE_HALF = 1500 };

/* Starts as {0}. */
typedef struct {
    char head[CAPTURE_HALF], tail[CAPTURE_HALF];
    size_t head_length, tail_length;
    bool has_gap;
} Capture;

void capture_add(Capture *capture, const char *bytes, size_t length);

/* Valid UTF-8 whose only control characters are line breaks, with "…" for the gap. */
void text_add_capture(Text *text, const Capture *capture);

/* Stores the start of the last line that is not blank, and ends it with a NUL. */
void capture_last_line(const Capture *capture, char *line, size_t capacity);

#endif
