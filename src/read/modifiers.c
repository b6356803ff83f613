#include "read/modifiers.h"

#include "base/numeral.h"

enum { AT_MOST_SIGN = 0x2264, AT_LEAST_SIGN = 0x2265 };

typedef struct {
    Builder *builder;
    const char *roll;
    uint64_t dice;
    Span rest;
    Modifiers modifiers;
    const char *single_mark; /* a `!` that is not `!!` */
} Reading;

/* A tab parts cells. */
static Span after_spaces(Span text) {
    while (take(&text, ' '))
        continue;
    return text;
}

static Span take_letters(Span *text) {
    const char *start = text->at;
    while (lower(peek(*text)) >= 'a' && lower(peek(*text)) <= 'z')
        next(text);
    return (Span){start, text->at};
}

static const char *const keep_words[] = {"k", "kh", "kl", "dh", "dl", NULL};
static const char *const reroll_words[] = {"ro", "rr", NULL};

bool starts_condition(Span text) {
    return is_one_of(peek(text), "<=>") || peek(text) == AT_MOST_SIGN ||
           peek(text) == AT_LEAST_SIGN;
}

bool starts_modifier(Span text) {
    if (peek(text) == '!' || starts_condition(text))
        return true;
    Span word = take_letters(&text);
    return span_is_any(word, keep_words) || span_is_any(word, reroll_words);
}

static Quote roll_so_far(const Reading *reading) {
    return quote((Span){reading->roll, reading->rest.at});
}

/* Consumes one, or a bare number. */
static bool read_condition(Reading *reading, Condition *condition) {
    Reader *reader = reading->builder->reader;
    Span *rest = &reading->rest;
    const char *place = rest->at;
    int sign = starts_condition(*rest) ? next(rest) : 0;
    bool is_strict = !(sign && take(rest, '=')) && is_one_of(sign, "<>");
    *rest = after_spaces(*rest);
    Number number;
    if (peek(*rest) == '+' || !take_number(rest, &number))
        return REFUSE(reader, rest->at, MSG_NO_FACE_TO_MATCH, roll_so_far(reading).text);
    if (!check_number(reader, &number))
        return false;
    *condition = (Condition){number.millionths + is_strict, number.millionths - is_strict};
    if (sign == '<' || sign == AT_MOST_SIGN)
        condition->least = INT64_MIN;
    if (sign == '>' || sign == AT_LEAST_SIGN)
        condition->most = INT64_MAX;
    return !is_strict ||
           note_once(reading->builder, MSG_STRICT_COMPARISON, (Span){place, rest->at}, number.text);
}

static bool read_reroll(Reading *reading, Span word) {
    reading->modifiers.reroll = span_is(word, "ro") ? REROLL_ONCE : REROLL_ALWAYS;
    reading->rest = after_spaces(reading->rest);
    return read_condition(reading, &reading->modifiers.rerolled);
}

/* In `2d20kh 3d6` the 3 starts the next die. */
static uint64_t take_keep_count(Span *text) {
    Span rest = after_spaces(*text);
    bool touches = rest.at == text->at;
    uint64_t count;
    if (!take_count(&rest, &count) || (!touches && is_letter(peek(rest))))
        return 1;
    *text = rest;
    return count;
}

static bool read_keep(Reading *reading, Span word) {
    uint64_t count = take_keep_count(&reading->rest);
    bool drops = lower(peek(word)) == 'd', names_lowest = lower(peek_second(word)) == 'l';
    uint64_t kept = drops ? reading->dice - count : count;
    if (count > reading->dice || kept == 0)
        return REFUSE(reading->builder->reader, word.at,
                      count > reading->dice ? MSG_TOO_FEW_TO_KEEP : MSG_NONE_KEPT,
                      roll_so_far(reading).text);
    reading->modifiers.scoring = drops == names_lowest ? KEEP_HIGHEST : KEEP_LOWEST;
    reading->modifiers.kept = (size_t)kept;
    return true;
}

static bool read_modifier(Reading *reading) {
    Modifiers *how = &reading->modifiers;
    const char *place = reading->rest.at;
    Span word = take_letters(&reading->rest);
    bool explodes = is_empty(word) && take(&reading->rest, '!');
    bool rerolls = span_is_any(word, reroll_words);
    if (explodes ? how->explodes : rerolls ? how->reroll != REROLL_NEVER : how->scoring != ADD_ALL)
        return REFUSE(reading->builder->reader, place, MSG_MODIFIER_REPEATED);
    if (explodes) {
        how->explodes = true;
        reading->single_mark = take(&reading->rest, '!') ? NULL : place;
        return true;
    }
    if (!is_empty(word))
        return (rerolls ? read_reroll : read_keep)(reading, word);
    how->scoring = COUNT_MATCHES;
    return read_condition(reading, &how->counted);
}

/* A single letter counts only where it touches the roll: in `d6 d8` it starts the next die. */
static const struct {
    Message advice;
    const char *letters, *const *words;
} foreign_suffixes[] = {
    {MSG_KEEP_SUFFIX, "dhlbw",
     (const char *const[]){"keep", "drop", "adv", "advantage", "dis", "disadvantage", NULL}},
    {MSG_EXPLODE_SUFFIX, "xe", (const char *const[]){"xo", "explode", "exploding", NULL}},
    {MSG_REROLL_SUFFIX, "r", (const char *const[]){"ra", "reroll", NULL}},
    {MSG_COUNT_SUFFIX, "f", (const char *const[]){"cs", "cf", NULL}},
};

static bool check_end(Reader *reader, Span text, bool follows_mark) {
    bool touches = !skip_blanks(&text);
    if (!is_alphanumeric(peek(text)))
        return true;
    Span rest = text, word = take_letters(&rest);
    int letter = touches && span_length(word) == 1 ? lower(peek(text)) : 0;
    take_until(&rest, " \t\n+-,)");
    for (size_t i = 0; i < LENGTH(foreign_suffixes); i++)
        if (is_one_of(letter, foreign_suffixes[i].letters) ||
            span_is_any(word, foreign_suffixes[i].words))
            return REFUSE(reader, text.at, foreign_suffixes[i].advice,
                          quote((Span){text.at, rest.at}).text);
    if (touches && follows_mark) /* d6!5, or the d6!p of a die that penetrates */
        return REFUSE(reader, text.at, MSG_EXPLODE_SUFFIX, quote((Span){text.at, rest.at}).text);
    return !touches || refuse_unexpected(reader, text);
}

/* `3d6>=10` is more likely meant of the total. */
static bool note_futile_count(const Reading *reading) {
    const Modifiers *how = &reading->modifiers;
    const DieSize *die = &reading->builder->open;
    bool is_futile = how->scoring == COUNT_MATCHES && !how->explodes &&
                     (how->counted.least > die->greatest || how->counted.most < die->least);
    Span roll = {reading->roll, reading->rest.at};
    return !is_futile || note_once(reading->builder, MSG_NO_FACE_MATCHES, roll, roll);
}

bool read_modifiers(Builder *builder, const char *roll, uint64_t dice, Span *rest,
                    Modifiers *modifiers) {
    Reading reading = {.builder = builder, .roll = roll, .dice = dice, .rest = *rest};
    while (starts_modifier(after_spaces(reading.rest))) {
        reading.rest = after_spaces(reading.rest);
        if (!read_modifier(&reading))
            return false;
    }
    if (reading.single_mark && reading.modifiers.scoring != ADD_ALL)
        return REFUSE(builder->reader, reading.single_mark, MSG_WHICH_EXPLOSION);
    *rest = reading.rest;
    *modifiers = reading.modifiers;
    return check_end(builder->reader, *rest, rest->at[-1] == '!') && note_futile_count(&reading);
}
