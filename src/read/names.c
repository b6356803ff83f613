#include "read/names.h"

#include "base/numeral.h"
#include "read/number.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { NON_JOINER = 0x200C, JOINER = 0x200D };

/* The four digits after \u, or -1. */
static int take_hex(Span *text) {
    Span rest = *text;
    int value = 0;
    for (int i = 0; i < 4; i++) {
        int digit = lower(next(&rest));
        if (!is_digit(digit) && !is_one_of(digit, "abcdef"))
            return -1;
        value = value * 16 + (is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    *text = rest;
    return value;
}

static int take_unicode_escape(Span *text) {
    enum { HIGH = 0xD800, LOW = 0xDC00, HALF = 0x400 };
    int first = take_hex(text);
    Span rest = *text;
    if (first >= HIGH && first < LOW && take_text(&rest, "\\u")) {
        int second = take_hex(&rest);
        if (second >= LOW && second < LOW + HALF) {
            *text = rest;
            return 0x10000 + (first - HIGH) * HALF + (second - LOW);
        }
    }
    if (first == 0) /* the padding of a fixed-width export */
        return ' ';
    return utf8proc_codepoint_valid(first) ? first : REPLACEMENT_CHARACTER;
}

static int take_code_escape(Span *text) {
    if (take(text, 'u'))
        return take_unicode_escape(text);
    if (is_one_of(peek(*text), "bfnrt")) {
        next(text);
        return ' ';
    }
    return is_one_of(peek(*text), "\\/\"'") ? next(text) : '\\';
}

static int next_unescaped(Span *text, Escapes escapes) {
    int code_point = next_code_point(text);
    if (escapes == ESCAPE_CODE && code_point == '\\')
        return take_code_escape(text);
    if (escapes == ESCAPE_CSV && code_point == '"')
        take(text, '"');
    if (escapes == ESCAPE_MARKDOWN && code_point == '\\' &&
        is_one_of(peek(*text), "\\|*_`~[]()<>#&!+-."))
        return next(text);
    return code_point;
}

/* Joiners shape emoji and some scripts, so they stay unless they follow plain text. */
static bool is_stray(int code_point, const char *name, size_t length) {
    bool joins = code_point == JOINER || code_point == NON_JOINER;
    return fold(code_point) == INVISIBLE &&
           !(joins && length > 0 && (unsigned char)name[length - 1] >= 0x80);
}

static bool compose(Name *name, size_t length) {
    enum { LONGEST_DECOMPOSITION = 4 };
    const utf8proc_option_t nfc = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_int32_t points[LONGEST_DECOMPOSITION * MAX_NAME_LENGTH + 1];
    utf8proc_ssize_t room = LENGTH(points) - 1;
    utf8proc_ssize_t size = utf8proc_decompose((const utf8proc_uint8_t *)name->text,
                                               (utf8proc_ssize_t)length, points, room, nfc);
    if (size < 0 || size > room)
        return false;
    size = utf8proc_reencode(points, size, nfc);
    if (size < 0 || (size_t)size >= sizeof name->text)
        return false;
    memcpy(name->text, points, (size_t)size + 1);
    return true;
}

/* Most names are one word of ASCII, and a log has one on each row. */
static bool copy_plain_word(Span text, Name *name) {
    size_t length = span_length(text);
    if (length > MAX_NAME_LENGTH)
        return false;
    for (size_t i = 0; i < length; i++) {
        if ((signed char)text.at[i] <= '"' || text.at[i] == '\\')
            return false;
        name->text[i] = text.at[i];
    }
    name->text[length] = '\0';
    return true;
}

bool name_of(Label label, Name *name) {
    if (copy_plain_word(label.text, name))
        return true;
    size_t length = 0, characters = 0;
    bool space_due = false;
    while (label.text.at != label.text.end) {
        int code_point = next_unescaped(&label.text, label.escapes);
        if (is_one_of(fold(code_point), " \t\n")) {
            space_due = length > 0;
        } else if (!is_stray(code_point, name->text, length)) {
            characters += 1 + space_due;
            if (characters > MAX_NAME_LENGTH)
                return false;
            if (space_due)
                name->text[length++] = ' ';
            space_due = false;
            utf8proc_uint8_t *end = (utf8proc_uint8_t *)name->text + length;
            length += (size_t)utf8proc_encode_char(code_point, end);
        }
    }
    name->text[length] = '\0';
    bool is_ascii = length == characters;
    return is_ascii || compose(name, length);
}

bool read_name(Reader *reader, Label label, Name *name) {
    return name_of(label, name) ||
           REFUSE(reader, label.text.at, MSG_NAME_TOO_LONG, numeral(MAX_NAME_LENGTH).text);
}

Label take_label(Span *span, const char *stops) {
    Span inside;
    if (take_quoted(span, &inside))
        return (Label){inside, ESCAPE_CODE};
    return (Label){trimmed(take_until(span, stops)), ESCAPE_NONE};
}

void list_name(Text *list, const char *name) {
    bool needs_quotes = span_contains(span_of(name), ",") || is_one_of(peek(span_of(name)), "\"'");
    text_add(list, list->length > 0 ? "," : "");
    text_add(list, needs_quotes ? "\"" : "");
    for (; *name; name++) {
        text_add(list, needs_quotes && is_one_of(*name, "\"\\") ? "\\" : "");
        text_add_char(list, *name);
    }
    text_add(list, needs_quotes ? "\"" : "");
}

bool take_listed_name(Reader *reader, Span *list, Name *name) {
    skip_blanks(list);
    bool fits = read_name(reader, take_label(list, ","), name);
    skip_blanks(list);
    take(list, ',');
    return fits || blame(reader, NULL);
}

typedef struct NameSlot {
    const char *name; /* NULL if the slot is free */
    size_t number;
} NameSlot;

/* FNV-1a. */
static size_t hash(const char *name) {
    uint64_t bits = 0xCBF29CE484222325U;
    for (; *name; name++)
        bits = (bits ^ (unsigned char)*name) * 0x100000001B3U;
    return (size_t)(bits ^ (bits >> 32));
}

static NameSlot *slot_for(NameSlot *slots, size_t capacity, const char *name) {
    size_t i = hash(name) & (capacity - 1);
    while (slots[i].name && strcmp(slots[i].name, name) != 0)
        i = (i + 1) & (capacity - 1);
    return &slots[i];
}

size_t *names_find(const Names *names, const char *name) {
    if (names->count == 0)
        return NULL;
    NameSlot *slot = slot_for(names->slots, names->capacity, name);
    return slot->name ? &slot->number : NULL;
}

static bool grow(Names *names, Error *error) {
    size_t capacity = names->capacity ? 2 * names->capacity : 16; /* a power of two */
    NameSlot *slots = allocate(capacity, sizeof *slots, error);
    if (!slots)
        return false;
    for (size_t i = 0; i < names->capacity; i++)
        if (names->slots[i].name)
            *slot_for(slots, capacity, names->slots[i].name) = names->slots[i];
    free(names->slots);
    names->slots = slots;
    names->capacity = capacity;
    return true;
}

bool names_add(Names *names, const char *name, size_t number, Error *error) {
    if (2 * names->count >= names->capacity && !grow(names, error))
        return false;
    const char *copy = arena_copy_text(&names->arena, name, strlen(name), error);
    if (!copy)
        return false;
    *slot_for(names->slots, names->capacity, name) = (NameSlot){copy, number};
    names->count++;
    return true;
}

bool note_respelling(Reader *reader, Names *seen, const char *name) {
    Name key;
    size_t length = 0;
    Span text = span_of(name);
    for (int character; (character = next(&text)) != END_OF_TEXT && length + 4 < sizeof key.text;)
        if (!is_one_of(character, " ."))
            length += (size_t)utf8proc_encode_char(utf8proc_tolower(character),
                                                   (utf8proc_uint8_t *)key.text + length);
    key.text[length] = '\0';
    if (!names_find(seen, key.text))
        return names_add(seen, key.text, 0, reader->error) || blame(reader, NULL);
    bool is_first = reader->notes.count == 0 ||
                    reader->notes.items[reader->notes.count - 1].cause.message != MSG_RESPELLED;
    return !is_first || starts_number(span_of(name)) ||
           NOTE(&reader->notes, reader->error, MSG_RESPELLED, name) || blame(reader, NULL);
}

void names_free(Names *names) {
    free(names->slots);
    arena_free(&names->arena);
    *names = (Names){0};
}
