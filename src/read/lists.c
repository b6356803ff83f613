#include "read/lists.h"

#include "base/unicode.h"
#include "read/names.h"
#include "read/read.h"

/* Up to a semicolon that is not in a quoted name. */
static Span take_list(Span *text) {
    const char *start = text->at;
    do {
        skip_blanks(text);
        take_label(text, ",;");
        take_until(text, ",;");
    } while (take(text, ','));
    return (Span){start, text->at};
}

/* The error has its place in the list alone. */
static bool place_in_whole(Error *error, Span whole, Span list) {
    const char *place = list.at;
    for (size_t column = 1; column < error->column && place < list.end; column++)
        place += character_at(place, (size_t)(list.end - place)).size;
    if (error_status(error) == DICEPICK_BAD_INPUT)
        error_place(error, whole.at, (size_t)(whole.end - whole.at), (size_t)(place - whole.at));
    return false;
}

/* `fixes` is scratch, all free. */
static bool read_list(Span text, const Pool *pool, Fix *fixes, Arena *arena, DiceList *list,
                      Error *error) {
    const char *typed = arena_copy_text(arena, text.at, (size_t)(text.end - text.at), error);
    if (!typed || !read_fixes(typed, pool, FIX_TAKEN, fixes, error))
        return false;
    size_t count = 0;
    for (size_t die = 0; die < pool->count; die++)
        count += fixes[die] == FIX_TAKEN;
    if (count < 2)
        return FAIL(error, MSG_LIST_OF_ONE);
    *list = (DiceList){ARENA_ARRAY(arena, size_t, count, error), 0};
    for (size_t die = 0; list->dice && die < pool->count; die++) {
        if (fixes[die] == FIX_TAKEN)
            list->dice[list->count++] = die;
        fixes[die] = FIX_FREE;
    }
    return list->dice != NULL;
}

bool read_lists(const char *text, const Pool *pool, Arena *arena, DiceLists *lists, Error *error) {
    *lists = (DiceLists){0};
    if (!text)
        return true;
    Span whole = span_of(text), rest = whole;
    /* A list and its semicolon take four bytes or more. */
    lists->items = ARENA_ARRAY(arena, DiceList, strlen(text) / 4 + 2, error);
    Fix *fixes = ARENA_ARRAY(arena, Fix, pool->count, error);
    if (arena->failed)
        return false;
    do {
        Span list = take_list(&rest);
        if (!read_list(list, pool, fixes, arena, &lists->items[lists->count++], error))
            return place_in_whole(error, whole, list);
    } while (take(&rest, ';') && !is_empty(trimmed(rest)));
    return true;
}
