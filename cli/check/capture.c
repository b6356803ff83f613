#include "check/capture.h"

#include "dicepick.h"

#include <stdio.h>
#include <string.h>

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

void capture_add(Capture *capture, const char *bytes, size_t length) {
    size_t to_head = smaller(length, CAPTURE_HALF - capture->head_length);
    memcpy(capture->head + capture->head_length, bytes, to_head);
    capture->head_length += to_head;

    size_t to_tail = smaller(length - to_head, CAPTURE_HALF);
    size_t kept = smaller(capture->tail_length, CAPTURE_HALF - to_tail);
    capture->has_gap |= to_head + to_tail < length || kept < capture->tail_length;
    memmove(capture->tail, capture->tail + capture->tail_length - kept, kept);
    memcpy(capture->tail + kept, bytes + length - to_tail, to_tail);
    capture->tail_length = kept + to_tail;
}

static void put_printable(FILE *text, const char *line) {
    char *printable = dicepick_fill("{1}", (const char *const[]){line, NULL});
    fputs(printable ? printable : "", text);
    dicepick_free(printable);
}

static void put_lines(FILE *text, const char *bytes, size_t length) {
    char piece[2 * CAPTURE_HALF + 1];
    size_t used = 0;
    for (size_t i = 0; i <= length; i++) {
        if (i < length && bytes[i] != '\n' && bytes[i] != '\t' && bytes[i] != '\0') {
            piece[used++] = bytes[i];
            continue;
        }
        piece[used] = '\0';
        used = 0;
        put_printable(text, piece);
        if (i < length)
            fputs(bytes[i] == '\n' ? "\n" : bytes[i] == '\t' ? "    " : "\\x00", text);
    }
}

/* The gap is widened to whole lines, where there are any. */
static void put_around_gap(FILE *text, const Capture *capture) {
    size_t head_length = capture->head_length;
    while (head_length > 0 && capture->head[head_length - 1] != '\n')
        head_length--;
    put_lines(text, capture->head, head_length > 0 ? head_length : capture->head_length);
    fputs("…\n", text);
    const char *line_end = memchr(capture->tail, '\n', capture->tail_length - 1);
    size_t skipped = line_end ? (size_t)(line_end + 1 - capture->tail) : 0;
    put_lines(text, capture->tail + skipped, capture->tail_length - skipped);
}

char *capture_text(const Capture *capture) {
    char *bytes = NULL;
    size_t length;
    FILE *text = open_memstream(&bytes, &length);
    if (!text)
        return NULL;
    if (capture->has_gap) {
        put_around_gap(text, capture);
    } else {
        char whole[2 * CAPTURE_HALF];
        memcpy(whole, capture->head, capture->head_length);
        memcpy(whole + capture->head_length, capture->tail, capture->tail_length);
        put_lines(text, whole, capture->head_length + capture->tail_length);
    }
    fclose(text);
    return bytes;
}
