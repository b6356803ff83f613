/* The lists of --with, --without, --together and --apart. */
#include "base/numeral.h"
#include "read/lookup.h"
#include "read/number.h"
#include "read/read.h"

#include <string.h>

static bool check_one_copy(Reader *reader, const Pool *pool, const Die *die, const char *place) {
    size_t first = (size_t)(die - pool->dice), end = first + 1;
    while (end < pool->count && pool->dice[end].name &&
           strcmp(pool->dice[end].name, die->name) == 0)
        end++;
    return end == first + 1 || REFUSE(reader, place, MSG_WHICH_COPY, die->name,
                                      numeral(first + 1).text, numeral(end).text);
}

/* A bare number may also be the name of another die, as a shirt number is. */
static bool check_one_reading(Reader *reader, const Lookup *lookup, Label label, uint64_t number) {
    const Die *named = lookup_try(lookup, label);
    if (!named || named == &lookup->pool->dice[number - 1])
        return true;
    return REFUSE(reader, label.text.at, MSG_NAME_OR_NUMBER, named->name);
}

static const Die *find_die(Reader *reader, const Lookup *lookup, Label label) {
    Span digits = label.text;
    bool marked = take(&digits, '#');
    uint64_t number;
    if (label.escapes == ESCAPE_NONE && is_count(digits, &number)) {
        bool in_range = number >= 1 && number <= lookup->pool->count;
        if (in_range && !marked && !check_one_reading(reader, lookup, label, number))
            return NULL;
        if (in_range || !lookup_try(lookup, label))
            return lookup_number(reader, lookup, label.text, number);
    }
    const Die *die = lookup_name(reader, lookup, label);
    return die && check_one_copy(reader, lookup->pool, die, label.text.at) ? die : NULL;
}

/* Reads names and numbers with commas between, up to the end or to one of the other `stops`. */
static bool fix_dice(Reader *reader, const Lookup *lookup, Span *list, const char *stops, Fix fix,
                     Fix *fixes) {
    do {
        skip_blanks(list);
        if (is_empty(*list) || is_one_of(peek(*list), stops))
            return refuse_unexpected(reader, *list);
        Label label = take_label(list, stops);
        const Die *die = find_die(reader, lookup, label);
        if (!die)
            return false;
        Fix *own = &fixes[die - lookup->pool->dice];
        if (*own != FIX_FREE && *own != fix)
            return REFUSE(reader, label.text.at, MSG_BOTH_TAKEN_AND_LEFT, quote(label.text).text);
        *own = fix;
        skip_blanks(list);
    } while (take(list, ','));
    return is_empty(*list) || is_one_of(peek(*list), stops) || refuse_unexpected(reader, *list);
}

bool read_fixes(const char *list, const Pool *pool, Fix fix, Fix *fixes, Error *error) {
    Reader reader = {.options = &default_options, .error = error};
    Span text = span_of(list), rest = text;
    Lookup lookup;
    bool read = lookup_start(&lookup, pool, error) && check_text(&reader, text) &&
                fix_dice(&reader, &lookup, &rest, ",", fix, fixes);
    names_free(&lookup.names);
    if (!read)
        place_fault(&reader, text);
    return read;
}

/* `fixes` is scratch, all free. */
static bool take_list(Reader *reader, const Lookup *lookup, Span *text, Fix *fixes, Arena *arena,
                      DiceList *list) {
    skip_blanks(text);
    const char *start = text->at;
    if (!fix_dice(reader, lookup, text, ",;", FIX_TAKEN, fixes))
        return false;
    size_t count = 0;
    for (size_t die = 0; die < lookup->pool->count; die++)
        count += fixes[die] == FIX_TAKEN;
    if (count < 2)
        return REFUSE(reader, start, MSG_LIST_OF_ONE);
    *list = (DiceList){ARENA_ARRAY(arena, size_t, count, reader->error), 0};
    for (size_t die = 0; list->dice && die < lookup->pool->count; die++) {
        if (fixes[die] == FIX_TAKEN)
            list->dice[list->count++] = die;
        fixes[die] = FIX_FREE;
    }
    return list->dice != NULL;
}

bool read_lists(const char *typed, const Pool *pool, Arena *arena, DiceLists *lists, Error *error) {
    *lists = (DiceLists){0};
    if (!typed)
        return true;
    /* A list and its semicolon take four bytes or more. */
    lists->items = ARENA_ARRAY(arena, DiceList, strlen(typed) / 4 + 2, error);
    Fix *fixes = ARENA_ARRAY(arena, Fix, pool->count, error);
    if (arena->failed)
        return false;
    Reader reader = {.options = &default_options, .error = error};
    Span text = span_of(typed), rest = text;
    Lookup lookup;
    bool read = lookup_start(&lookup, pool, error) && check_text(&reader, text);
    do
        read =
            read && take_list(&reader, &lookup, &rest, fixes, arena, &lists->items[lists->count++]);
    while (read && take(&rest, ';') && !is_empty(trimmed(rest)));
    names_free(&lookup.names);
    if (!read)
        place_fault(&reader, text);
    return read;
}
