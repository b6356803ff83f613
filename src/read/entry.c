#include "read/entry.h"

#include "base/numeral.h"
#include "read/compound.h"
#include "read/faces.h"

bool holds_roll(Span text) {
    for (text = head_of(text); take_until(&text, "dD"), !is_empty(text); next(&text))
        if (starts_roll(text))
            return true;
    return false;
}

/* Without a die in it, `Max (9.5)` is a name and a rating. */
static bool starts_extreme_roll(Span text) {
    return starts_extreme(text) && (holds_roll(text) || span_contains(head_of(text), "[{"));
}

bool starts_notation(Span text) {
    for (int depth = 0; depth <= MAX_NESTING; depth++) {
        while (is_one_of(peek(text), "+- \t"))
            next(&text);
        Number number;
        if (starts_roll(text) || starts_extreme_roll(text))
            return true;
        if (closer_of(peek(text))) {
            next(&text);
            skip_blanks(&text);
            return starts_roll(text) || starts_extreme_roll(text) || !is_letter(peek(text));
        }
        if (!take_number(&text, &number))
            return false;
        skip_blanks(&text);
        if (!take(&text, '*') && !take(&text, TIMES_SIGN) && !is_one_of(peek(text), "+-"))
            return false;
    }
    return false;
}

/* A sum of constants is more likely a range or a date: 1-6 is not the die that shows -5. */
static bool check_sum(Reader *reader, const Sum *sum, const Survey *survey) {
    if (survey->dice == 0)
        return REFUSE(reader, sum->text.at, MSG_ZERO_DICE, quote(sum->text).text);
    if (sum->constants == sum->terms && survey->dice > 1)
        return REFUSE(reader, sum->text.at, MSG_NOT_A_NUMBER, quote(sum->text).text);
    return true;
}

/* Measures a sum by itself, so an error about one of its dice needs the entry's number. */
static bool survey_sum(const Builder *builder, Sum *sum, Survey *survey) {
    Error *error = builder->reader->error;
    if (survey_form(builder->reader, read_sum, sum, survey))
        return true;
    if (error->message == MSG_NO_FACES || error->message == MSG_TOO_MANY_FACES)
        return FAIL(error, error->message, numeral(builder->survey.dice + 1).text,
                    error->values[1]);
    return false;
}

static bool add_as_written(Builder *builder, const Entry *entry, Sum sum) {
    sum.label = entry->label;
    sum.copies = entry->copies;
    return read_sum(builder, &sum);
}

static bool add_as_one_die(Builder *builder, const Entry *entry, Sum sum, const Survey *survey) {
    if (builder->last_recipe.at && span_equals(builder->last_recipe, sum.text))
        return repeat_die(builder, sum.text.at, entry->label, entry->copies);
    size_t before = builder->survey.dice;
    bool added = survey->dice == 1 && !sum.is_tabletop
                     ? add_as_written(builder, entry, sum)
                     : add_compound_faces(builder, &sum, survey) &&
                           finish_die(builder, sum.text.at, entry->label, entry->copies);
    if (builder->survey.dice > before)
        builder->last_recipe = sum.text;
    return added;
}

/* As 3*d6 is three dice, so is 3*4d6kh3. */
static bool add_tabletop_dice(Builder *builder, Entry entry, Sum sum, const Survey *survey) {
    size_t before = builder->survey.dice;
    Span rest = sum.text;
    uint64_t copies;
    if (take_count(&rest, &copies) && take_times(&rest)) {
        if (copies == 0)
            return REFUSE(builder->reader, sum.text.at, MSG_ZERO_DICE, quote(sum.text).text);
        entry.copies *= copies;
        sum.text = trimmed(rest);
    }
    return add_as_one_die(builder, &entry, sum, survey) && label_dice(builder, before, sum.text);
}

/* Consumes one sum from the entry's text. */
static bool read_one_sum(Builder *builder, Entry *entry) {
    Sum sum = {.text = entry->text, .copies = 1};
    Survey survey;
    if (!survey_sum(builder, &sum, &survey))
        return false;
    entry->text = sum.rest;
    sum.text.end = sum.rest.at;
    if (!check_sum(builder->reader, &sum, &survey))
        return false;
    size_t before = builder->survey.dice;
    bool is_one_die = entry->one_die || sum.parenthesised || sum.outer_terms > 1;
    if (sum.is_tabletop && !is_one_die)
        return add_tabletop_dice(builder, *entry, sum, &survey);
    if (is_one_die || survey.dice == 1)
        return add_as_one_die(builder, entry, sum, &survey) &&
               (!holds_roll(sum.text) || label_dice(builder, before, sum.text));
    if (entry->copies > 1)
        return REFUSE(builder->reader, sum.text.at, MSG_COPIES_OF_SEVERAL, quote(sum.text).text);
    return add_as_written(builder, entry, sum) &&
           (!sum.last_die.at || label_dice(builder, before, sum.last_die));
}

bool read_entry(Builder *builder, Entry entry) {
    if (!starts_notation(entry.text))
        return read_faces(builder, entry.text) &&
               finish_die(builder, entry.text.at, entry.label, entry.copies);
    do {
        if (!read_one_sum(builder, &entry))
            return false;
        skip_blanks(&entry.text);
        if (take(&entry.text, ',') || take(&entry.text, ';'))
            skip_blanks(&entry.text);
    } while (!entry.one_die && entry.copies == 1 && starts_notation(entry.text));
    return is_empty(entry.text) || refuse_unexpected(builder->reader, entry.text);
}
