#include "base/notes.h"

#include "base/memory.h"

#include <stdlib.h>

/* One "[--option value]" of a pattern. */
typedef struct {
    const char *start, *end;
    Remedy remedy;
    bool is_switch, is_whole; /* a value that was cut short would settle nothing */
} Offer;

static bool find_offer(const char *pattern, const Error *cause, Offer *offer) {
    const char *start = strstr(pattern, "[--");
    if (!start)
        return false;
    const char *option = start + strlen("[--"), *end = strchr(option, ']');
    const char *value = option + strcspn(option, " ]");
    *offer = (Offer){.start = start, .end = end + 1, .is_switch = value == end, .is_whole = true};
    memcpy(offer->remedy.option, option, (size_t)(value - option));
    if (offer->is_switch) {
        memcpy(offer->remedy.value, "yes", strlen("yes"));
    } else if (*++value == '{') {
        int index = value[1] - '1';
        memcpy(offer->remedy.value, cause->values[index], ERROR_VALUE_SIZE);
        offer->is_whole = cause->values[index][0] && !cause->is_cut[index];
    } else {
        memcpy(offer->remedy.value, value, (size_t)(end - value));
    }
    return true;
}

Note note_of(const Error *cause) {
    Note note = {.cause = *cause};
    Offer offer = {.end = message_pattern(cause->message, LANGUAGE_ENGLISH)};
    while (note.remedy_count < MAX_REMEDIES && find_offer(offer.end, cause, &offer))
        if (offer.is_whole)
            note.remedies[note.remedy_count++] = offer.remedy;
    return note;
}

static void add_shell_word(Text *text, const char *word) {
    static const char safe[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";
    const char *quotes = word[strspn(word, safe)] ? "'" : "";
    text_add(text, quotes);
    for (const char *quote; (quote = strchr(word, '\'')); word = quote + 1) {
        text_add_printable(text, word, (size_t)(quote - word));
        text_add(text, "'\\''");
    }
    text_add_printable(text, word, strlen(word));
    text_add(text, quotes);
}

void text_add_cause(Text *text, const Error *cause, Language language) {
    const char *values[ERROR_MAX_VALUES + 1] = {NULL};
    for (size_t i = 0; i < ERROR_MAX_VALUES; i++)
        values[i] = cause->values[i];
    const char *pattern = message_pattern(cause->message, language);
    for (Offer offer; find_offer(pattern, cause, &offer); pattern = offer.end) {
        text_fill_part(text, pattern, offer.start, values);
        text_add(text, "--");
        text_add(text, offer.remedy.option);
        if (!offer.is_switch) {
            text_add_char(text, ' ');
            add_shell_word(text, offer.remedy.value);
        }
    }
    text_fill(text, pattern, values);
}

static bool add(Notes *notes, const Error *cause, Error *error) {
    for (size_t i = 0; i < notes->count; i++) {
        const Error *known = &notes->items[i].cause;
        if (known->message == cause->message &&
            memcmp(known->values, cause->values, sizeof cause->values) == 0)
            return true;
    }
    Note *items = reserve(notes->items, &notes->capacity, notes->count + 1, sizeof *items, error);
    if (!items)
        return false;
    notes->items = items;
    items[notes->count++] = note_of(cause);
    return true;
}

bool notes_add(Notes *notes, Error *error, Message message, ...) {
    Error cause;
    va_list values;
    va_start(values, message);
    error_set_from(&cause, message, values);
    va_end(values);
    return add(notes, &cause, error);
}

bool notes_add_all(Notes *notes, const Notes *others, Error *error) {
    for (size_t i = 0; i < others->count; i++)
        if (!add(notes, &others->items[i].cause, error))
            return false;
    return true;
}

void notes_free(Notes *notes) {
    free(notes->items);
    *notes = (Notes){0};
}
