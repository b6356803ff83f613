#include "read/reader.h"

#include "base/integer.h"

#include <string.h>
#include <utf8proc.h>

void start_reading_budget(Budget *budget, Limits limits) {
    const double least_seconds = 0.5;
    if (limits.seconds > 0 && limits.seconds < least_seconds)
        limits.seconds = least_seconds;
    budget_start(budget, &limits);
}

bool blame(Reader *reader, const char *place) {
    reader->fault = error_status(reader->error) == DICEPICK_BAD_INPUT ? place : NULL;
    return false;
}

bool claim_memory(Reader *reader, double bytes, const char *reached) {
    const double overhead = 1.25;  /* of the allocator, and all that is too small to count */
    const double later_stages = 3; /* cells or nodes are then sorted, and turned into faces */
    reader->bytes += bytes;
    double needed = reader->bytes * overhead;
    if (!reader->budget || needed <= reader->budget->limits.bytes)
        return true;
    if (reached)
        needed *= later_stages * (double)span_length(reader->text) /
                  (double)MAX(reached - reader->text.at, 1);
    reader->fault = NULL;
    return budget_check_memory(reader->budget, needed, reader->error);
}

bool is_past_limit(const Error *error) {
    return error_status(error) != DICEPICK_BAD_INPUT || error->message == MSG_MEMORY_LIMIT;
}

bool refuse_unexpected(Reader *reader, Span rest) {
    if (is_empty(rest))
        return REFUSE(reader, rest.at, MSG_ENDS_EARLY);
    return REFUSE(reader, rest.at, MSG_UNEXPECTED, quote_token(rest).text);
}

/* Taking 1 from a NUL sets its top bit too. */
static bool are_eight_ascii(const char *bytes) {
    const uint64_t ones = UINT64_MAX / 0xFF;
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return ((word | (word - ones)) & 0x80 * ones) == 0;
}

bool check_text(Reader *reader, Span text) {
    if (span_length(text) > MAX_INPUT_BYTES)
        return REFUSE(reader, NULL, MSG_TEXT_TOO_LONG);
    while (text.at < text.end) {
        if (span_length(text) >= sizeof(uint64_t) && are_eight_ascii(text.at)) {
            text.at += sizeof(uint64_t);
            continue;
        }
        if (*text.at == '\0')
            return REFUSE(reader, text.at, MSG_NUL_BYTE);
        utf8proc_int32_t code_point;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text.at,
                                                 (utf8proc_ssize_t)span_length(text), &code_point);
        if (size < 0)
            return REFUSE(reader, text.at, MSG_NOT_UTF8);
        text.at += size;
    }
    return true;
}

void place_fault(const Reader *reader, Span text) {
    if (!reader->fault)
        return;
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t mark_size = sizeof byte_order_mark - 1;
    if (span_length(text) >= mark_size && memcmp(text.at, byte_order_mark, mark_size) == 0)
        text.at += mark_size;
    size_t offset = reader->fault > text.at ? (size_t)(reader->fault - text.at) : 0;
    error_place(reader->error, text.at, span_length(text), offset);
}

Quote quote(Span span) {
    static const char ellipsis[] = "…";
    Quote result = {""};
    size_t length = 0;
    for (Span rest = span; rest.at < rest.end; length = (size_t)(rest.at - span.at)) {
        next_code_point(&rest);
        if ((size_t)(rest.at - span.at) > sizeof result.text - sizeof ellipsis) {
            memcpy(result.text + length, ellipsis, sizeof ellipsis);
            break;
        }
    }
    memcpy(result.text, span.at, length);
    return result;
}

Quote quote_token(Span span) {
    Span rest = span;
    if (is_empty(take_until(&rest, " \t\n,;:|()[]{}")))
        next(&rest);
    return quote((Span){span.at, rest.at});
}
