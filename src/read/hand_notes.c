#include "read/hand_notes.h"

#include "base/numeral.h"
#include "count/rolls.h"
#include "read/entry.h"

/* Such as 7-11, which may be meant as a range. */
static bool is_bare_difference(Span text) {
    Number number;
    if (!take_number(&text, &number))
        return false;
    skip_blanks(&text);
    return take(&text, '-') && !span_contains(text, "+*(");
}

/* Consumes `name`, whatever case and spaces either is written in. */
static bool take_loosely(Span *text, Span name) {
    while (skip_blanks(&name), !is_empty(name)) {
        skip_blanks(text);
        if (lower(next(text)) != lower(next(&name)))
            return false;
    }
    return true;
}

/* Whether the hand spells the name outside quotes, as 3D6kh2 spells d6. */
static bool spells(Span hand, const char *name) {
    bool is_numbered = starts_number(span_of(name));
    for (int before = 0; !is_empty(hand); before = next(&hand)) {
        if (take_quoted(&hand, &(Span){0}) && is_empty(hand))
            return false;
        Span rest = hand;
        bool starts_word = !is_letter(before) && !(is_numbered && is_digit(before));
        if (starts_word && take_loosely(&rest, span_of(name)) && !is_digit(peek(rest)))
            return true;
    }
    return false;
}

/* Whether it makes no difference which of the two is meant. */
static bool is_what_its_name_says(const Pool *pool, size_t index) {
    const Die *die = &pool->dice[index];
    const char *typed = pool->typed.dice ? pool->typed.dice[index] : NULL;
    Span name = span_of(die->name);
    return is_standard_namesake(die, pool->decimals) ||
           (typed && take_loosely(&name, span_of(typed)) && is_empty(name));
}

/* Whether a name is all notation, as `2d6` and `d6+1` are, and `d6 red` is not. */
static bool is_notation(const Reader *reader, const char *name) {
    Error ignored;
    Reader trial = {.options = reader->options, .error = &ignored};
    Sum sum = {.text = span_of(name), .copies = 1};
    return starts_notation(sum.text) && survey_form(&trial, read_sum, &sum, &(Survey){0}) &&
           is_empty(sum.rest);
}

static bool rolls_die_called(const Pool *hand, const char *name) {
    for (size_t i = 0; i < hand->count; i++)
        if (hand->dice[i].name && strcmp(hand->dice[i].name, name) == 0)
            return true;
    return false;
}

/* One note is enough to make a person look. */
static bool note_namesake(Reader *reader, const Sum *sum, const Pool *hand) {
    const Pool *named = sum->lookup->pool;
    for (size_t i = 0; named && i < named->count; i++) {
        const char *name = named->dice[i].name;
        if (!keep_reading(reader))
            return false;
        if (!name || !is_notation(reader, name) || !spells(head_of(sum->text), name) ||
            is_what_its_name_says(named, i))
            continue;
        if (rolls_die_called(hand, name) && !span_contains(sum->text, "\"'#"))
            return NOTE(&reader->notes, reader->error, MSG_NOTATION_PASSED_OVER, name);
        return NOTE(&reader->notes, reader->error, MSG_NAME_PASSED_OVER, quote(sum->text).text,
                    name);
    }
    return true;
}

bool note_doubts_on_hand(Reader *reader, const Sum *sum, const Pool *hand) {
    bool is_constant = sum->terms > 1 && sum->constants == sum->terms;
    if (is_constant && is_bare_difference(sum->text) &&
        !NOTE(&reader->notes, reader->error, MSG_RANGE_OR_DIFFERENCE, quote(sum->text).text,
              numeral_decimal(hand_min(pool_as_hand(hand)), hand->decimals).text))
        return blame(reader, NULL);
    return note_namesake(reader, sum, hand) || blame(reader, NULL);
}
