#include "read/lookup.h"

#include "base/numeral.h"
#include "base/suggest.h"
#include "read/number.h"

#include <stdlib.h>

bool lookup_start(Lookup *lookup, const Pool *pool, Error *error) {
    *lookup = (Lookup){.pool = pool};
    for (size_t i = 0; pool && i < pool->count; i++) {
        const char *name = pool->dice[i].name;
        if (name && !names_find(&lookup->names, name) && !names_add(&lookup->names, name, i, error))
            return false;
    }
    return true;
}

const Die *lookup_try(const Lookup *lookup, Label label) {
    Name name;
    const size_t *index = name_of(label, &name) ? names_find(&lookup->names, name.text) : NULL;
    return index ? &lookup->pool->dice[*index] : NULL;
}

static bool refuse_name(Reader *reader, const Pool *pool, Label label) {
    Name name;
    if (!read_name(reader, label, &name))
        return false;
    if (!pool)
        return REFUSE(reader, label.text.at, MSG_NO_NAMED_DICE, name.text);
    const char **choices = allocate(pool->count + 1, sizeof *choices, reader->error);
    if (!choices)
        return false;
    for (size_t i = 0, count = 0; i < pool->count; i++)
        if (pool->dice[i].name)
            choices[count++] = pool->dice[i].name;
    const char *meant = suggest(name.text, choices);
    free(choices);
    if (meant)
        return REFUSE(reader, label.text.at, MSG_MISTYPED_NAME, name.text, meant);
    return REFUSE(reader, label.text.at, MSG_UNKNOWN_NAME, name.text);
}

const Die *lookup_name(Reader *reader, const Lookup *lookup, Label label) {
    const Die *die = lookup_try(lookup, label);
    if (!die)
        refuse_name(reader, lookup->pool, label);
    return die;
}

static bool check_die_number(Reader *reader, const Pool *pool, Span text, uint64_t number) {
    if (!pool)
        return REFUSE(reader, text.at, MSG_NO_NAMED_DICE, quote(text).text);
    if (number < 1 || number > pool->count)
        return REFUSE(reader, text.at, MSG_NO_SUCH_NUMBER, quote(text).text,
                      numeral(pool->count).text);
    return true;
}

const Die *lookup_number(Reader *reader, const Lookup *lookup, Span text, uint64_t number) {
    if (!check_die_number(reader, lookup->pool, text, number))
        return NULL;
    return &lookup->pool->dice[number - 1];
}

bool is_standard_namesake(const Die *die, int decimals) {
    Span name = span_of(die->name);
    uint64_t sides;
    bool standard = take_text(&name, "d") && is_count(name, &sides) && die->face_count == sides &&
                    die->sides == sides;
    for (size_t i = 0; standard && i < sides; i++)
        standard = die->faces[i].value == (int64_t)(i + 1) * decimal_unit(decimals);
    return standard;
}
