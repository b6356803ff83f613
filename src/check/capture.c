#include "check/capture.h"

#include "base/integer.h"

void capture_add(Capture *capture, const char *bytes, size_t length) {
    size_t to_head = MIN(length, CAPTURE_HALF - capture->head_length);
    memcpy(capture->head + capture->head_length, bytes, to_head);
    capture->head_length += to_head;

    size_t to_tail = MIN(length - to_head, CAPTURE_HALF);
    size_t kept = MIN(capture->tail_length, CAPTURE_HALF - to_tail);
    capture->has_gap |= to_head + to_tail < length || kept < capture->tail_length;
    memmove(capture->tail, capture->tail + capture->tail_length - kept, kept);
    memcpy(capture->tail + kept, bytes + length - to_tail, to_tail);
    capture->tail_length = kept + to_tail;
}

/* All that follows the gap, or all there is if there is none. */
typedef struct {
    char bytes[2 * CAPTURE_HALF];
    size_t length;
} Stretch;

static Stretch last_stretch(const Capture *capture) {
    Stretch stretch = {.length = capture->has_gap ? 0 : capture->head_length};
    memcpy(stretch.bytes, capture->head, stretch.length);
    memcpy(stretch.bytes + stretch.length, capture->tail, capture->tail_length);
    stretch.length += capture->tail_length;
    return stretch;
}

static void add_lines(Text *text, const char *bytes, size_t length) {
    for (size_t start = 0, end = 0; end <= length; end++) {
        if (end < length && bytes[end] != '\n' && bytes[end] != '\t')
            continue;
        text_add_printable(text, bytes + start, end - start);
        if (end < length)
            text_add(text, bytes[end] == '\n' ? "\n" : "    ");
        start = end + 1;
    }
}

/* The gap is widened to whole lines, where there are any. */
void text_add_capture(Text *text, const Capture *capture) {
    Stretch last = last_stretch(capture);
    size_t skipped = 0;
    if (capture->has_gap) {
        size_t head_length = capture->head_length;
        while (head_length > 0 && capture->head[head_length - 1] != '\n')
            head_length--;
        add_lines(text, capture->head, head_length > 0 ? head_length : capture->head_length);
        text_add(text, "…\n");
        const char *line_end = memchr(last.bytes, '\n', last.length - 1);
        skipped = line_end ? (size_t)(line_end + 1 - last.bytes) : 0;
    }
    add_lines(text, last.bytes + skipped, last.length - skipped);
}

void capture_last_line(const Capture *capture, char *line, size_t capacity) {
    Stretch last = last_stretch(capture);
    size_t end = last.length;
    while (end > 0 && strchr(" \t\r\n", last.bytes[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && last.bytes[start - 1] != '\n')
        start--;
    size_t length = MIN(end - start, capacity - 1);
    memcpy(line, last.bytes + start, length);
    line[length] = '\0';
}
