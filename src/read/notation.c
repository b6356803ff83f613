#include "read/notation.h"

#include "base/integer.h"
#include "base/numeral.h"
#include "read/faces.h"

/* What the signs, counts and brackets around a term do to it. */
typedef struct {
    const char *place;
    uint64_t copies;
    bool negated;
    int depth;
} Term;

static bool read_terms(Builder *builder, Sum *sum, Term outer);

static void multiply_copies(Term *term, uint64_t factor) {
    term->copies = MIN(term->copies * factor, UINT32_MAX);
}

static bool finish_term(Builder *builder, Term term, Label label) {
    if (term.negated)
        negate_open_die(builder);
    return finish_die(builder, term.place, label, term.copies);
}

bool starts_roll(Span text) {
    uint64_t count;
    take_count(&text, &count);
    if (lower(next(&text)) != 'd')
        return false;
    int sides = lower(next(&text));
    return is_digit(sides) || is_one_of(sides, "%[{") || (sides == 'f' && !is_letter(peek(text)));
}

static bool read_sides(Builder *builder, Span *text, const char *place) {
    uint64_t sides = 100;
    if (is_one_of(peek(*text), "[{"))
        return read_bracketed_faces(builder, text);
    if (take_text(text, "f"))
        return add_range(builder, place, -MILLION, 3, 1);
    if (!take(text, '%'))
        take_count(text, &sides);
    if (sides == 0)
        return REFUSE(builder->reader, place, MSG_NO_SIDES);
    return add_range(builder, place, MILLION, (size_t)sides, 1);
}

/* Other dice tools give these a meaning, which dropping them would silently change. A single
 * letter counts only where it touches the roll: in `d6 d8` it starts the next die. */
static const struct {
    Message cause;
    const char *letters, *const *words;
} suffixes[] = {
    {MSG_KEEP_SUFFIX, "kdhlbw",
     (const char *const[]){"kh", "kl", "dh", "dl", "keep", "drop", "adv", "advantage", "dis",
                           "disadvantage", NULL}},
    {MSG_EXPLODE_SUFFIX, "!xe", (const char *const[]){"xo", "explode", "exploding", NULL}},
    {MSG_REROLL_SUFFIX, "r", (const char *const[]){"ro", "rr", "ra", "reroll", NULL}},
};

static bool check_no_suffix(Reader *reader, Span text) {
    bool touches = !skip_blanks(&text);
    if (!is_alphanumeric(peek(text)) && peek(text) != '!')
        return true;
    Span rest = text;
    while (is_letter(peek(rest)))
        next(&rest);
    Span word = {text.at, rest.at};
    int letter = touches && peek_second(word) == END_OF_TEXT ? lower(peek(text)) : 0;
    take_until(&rest, " \t\n+-,)");
    for (size_t i = 0; i < LENGTH(suffixes); i++)
        if (is_one_of(letter, suffixes[i].letters) || span_is_any(word, suffixes[i].words))
            return REFUSE(reader, text.at, suffixes[i].cause, quote((Span){text.at, rest.at}).text);
    return !touches || refuse_unexpected(reader, text);
}

static bool read_roll(Builder *builder, Sum *sum, Term term) {
    uint64_t count;
    if (take_count(&sum->rest, &count))
        multiply_copies(&term, count);
    next(&sum->rest);
    builder->survey.has_design = true;
    return read_sides(builder, &sum->rest, term.place) &&
           check_no_suffix(builder->reader, sum->rest) && finish_term(builder, term, sum->label);
}

static bool add_named(Builder *builder, const Sum *sum, const Die *die, Term term) {
    if (!die)
        return false;
    int decimals = sum->lookup->pool->decimals;
    int64_t unit = decimal_unit(MAX_DECIMALS - decimals);
    if (!builder->pool)
        add_unknown_faces(builder, die->face_count, decimals);
    for (size_t i = 0; builder->pool && i < die->face_count; i++)
        if (!add_face(builder, term.place, die->faces[i].value * unit, die->faces[i].weight))
            return false;
    bool keeps_name = die->name && !term.negated;
    return finish_term(builder, term,
                       keeps_name ? (Label){.text = span_of(die->name)} : sum->label);
}

static bool read_numbered(Builder *builder, Sum *sum, Term term) {
    Span text = sum->rest;
    uint64_t number;
    if (!take(&sum->rest, '#') || !take_count(&sum->rest, &number))
        return refuse_unexpected(builder->reader, text);
    text.end = sum->rest.at;
    return add_named(builder, sum, lookup_number(builder->reader, sum->lookup, text, number), term);
}

static bool read_parenthesised(Builder *builder, Sum *sum, Term term) {
    const char *place = sum->rest.at;
    if (++term.depth > MAX_NESTING)
        return REFUSE(builder->reader, place, MSG_TOO_DEEP, numeral(MAX_NESTING).text);
    sum->parenthesised = true;
    next(&sum->rest);
    if (!read_terms(builder, sum, term))
        return false;
    skip_blanks(&sum->rest);
    if (is_empty(sum->rest))
        return REFUSE(builder->reader, place, MSG_UNCLOSED, "(", ")");
    return take(&sum->rest, ')') || refuse_unexpected(builder->reader, sum->rest);
}

/* Whether the brackets that `text` starts with hold faces: any but round ones around a sum. */
static bool starts_faces(Span text) {
    if (!take(&text, '('))
        return closer_of(peek(text));
    take_until(&text, ",()[{");
    return peek(text) == ',';
}

static bool read_unnamed(Builder *builder, Sum *sum, Term term) {
    Number number;
    if (starts_roll(sum->rest))
        return read_roll(builder, sum, term);
    if (starts_faces(sum->rest))
        return read_bracketed_faces(builder, &sum->rest) && finish_term(builder, term, sum->label);
    if (!take_number(&sum->rest, &number))
        return refuse_unexpected(builder->reader, sum->rest);
    sum->constants++;
    return add_number(builder, &number) && finish_term(builder, term, sum->label);
}

/* Whether `name` is also notation, as d6 and 7 are, for a die other than `die`. */
static bool also_means_another(Span name, const Die *die, int decimals) {
    int64_t one = decimal_unit(decimals);
    uint64_t sides;
    Number number;
    Span rest = name;
    if (take_number(&rest, &number) && is_empty(rest))
        return true;
    if (!take_text(&name, "d") || !is_count(name, &sides))
        return false;
    bool standard = die->face_count == sides && die->sides == sides;
    for (size_t i = 0; standard && i < sides; i++)
        standard = die->faces[i].value == (int64_t)(i + 1) * one;
    return !standard;
}

/* The longest name that the text starts with, since a name may have hyphens in it. */
static const Die *take_known_name(const Lookup *lookup, Span *text) {
    const Die *found = NULL;
    Span start = *text, rest = start;
    rest.end = rest.at + MIN(span_length(rest), sizeof(Name));
    do {
        take_until(&rest, "+-*)");
        const Die *die = lookup_try(lookup, (Label){.text = {start.at, rest.at}});
        if (die) {
            found = die;
            text->at = rest.at;
        }
    } while (take(&rest, '-') || take(&rest, ')'));
    return found;
}

static bool read_operand(Builder *builder, Sum *sum, Term term) {
    Span start = sum->rest;
    const Lookup *lookup = sum->lookup;
    const Die *die = lookup && lookup->names.count ? take_known_name(lookup, &sum->rest) : NULL;
    if (!die && peek(start) == '(' && !starts_faces(start))
        return read_parenthesised(builder, sum, term);
    if (++sum->terms > MAX_DICE) /* also terms such as 0d6, which add no dice */
        return REFUSE(builder->reader, start.at, MSG_TOO_MANY_DICE, numeral_grouped(MAX_DICE).text);
    if (die && also_means_another(span_of(die->name), die, lookup->pool->decimals))
        return REFUSE(builder->reader, start.at, MSG_NAME_OR_NOTATION, die->name);
    if (die)
        return add_named(builder, sum, die, term);
    if (lookup && peek(start) == '#')
        return read_numbered(builder, sum, term);
    bool is_name = is_one_of(peek(start), "\"'") || (is_letter(peek(start)) && !starts_roll(start));
    if (!lookup || !is_name)
        return read_unnamed(builder, sum, term);
    Label name = take_label(&sum->rest, "+-*()");
    return add_named(builder, sum, lookup_name(builder->reader, lookup, name), term);
}

static bool take_times(Span *text) {
    skip_blanks(text);
    if (take_text(text, "x"))
        return is_blank(peek(*text)) || starts_roll(*text);
    return take(text, '*') || take(text, TIMES_SIGN);
}

static bool read_term(Builder *builder, Sum *sum, Term term) {
    skip_blanks(&sum->rest);
    term.place = sum->rest.at;
    for (; is_one_of(peek(sum->rest), "+-"); skip_blanks(&sum->rest))
        term.negated ^= next(&sum->rest) == '-';
    Span rest = sum->rest;
    uint64_t count;
    if (take_count(&rest, &count) && take_times(&rest)) {
        multiply_copies(&term, count);
        skip_blanks(&rest);
        sum->rest = rest;
    }
    return read_operand(builder, sum, term);
}

static bool read_terms(Builder *builder, Sum *sum, Term outer) {
    for (;;) {
        if (!read_term(builder, sum, outer))
            return false;
        Span rest = sum->rest;
        skip_blanks(&rest);
        if (is_one_of(peek(rest), "*/") || peek(rest) == TIMES_SIGN)
            return REFUSE(builder->reader, rest.at, MSG_NO_PRODUCTS);
        if (!is_one_of(peek(rest), "+-"))
            return true;
    }
}

bool read_sum(Builder *builder, void *input) {
    Sum *sum = input;
    sum->rest = sum->text;
    sum->terms = sum->constants = 0;
    sum->parenthesised = false;
    return read_terms(builder, sum, (Term){.copies = sum->copies});
}
