#include "read/notation.h"

#include "base/integer.h"
#include "base/numeral.h"
#include "read/faces.h"
#include "read/modifiers.h"

/* What the signs, counts and brackets around a term do to it. */
typedef struct {
    const char *place;
    uint64_t copies;
    bool negated;
    int depth;
    bool in_extreme; /* where a comma ends it */
} Context;

static bool read_terms(Builder *builder, Sum *sum, Context outer);

static void multiply_copies(Context *context, uint64_t factor) {
    context->copies = MIN(context->copies * factor, UINT32_MAX);
}

static bool finish_term(Builder *builder, Context context, Label label) {
    if (context.negated)
        negate_open_die(builder);
    return finish_die(builder, context.place, label, context.copies);
}

bool starts_roll(Span text) {
    uint64_t count;
    take_count(&text, &count);
    if (lower(next(&text)) != 'd')
        return false;
    int sides = lower(next(&text));
    return is_digit(sides) || is_one_of(sides, "%[{") ||
           (sides == 'f' && (!is_letter(peek(text)) || starts_modifier(text)));
}

bool starts_extreme(Span text) {
    if (!take_text(&text, "max") && !take_text(&text, "min"))
        return false;
    skip_blanks(&text);
    return peek(text) == '(';
}

static bool keep_term(Builder *builder, Sum *sum, Term term) {
    if (!sum->arena)
        return true;
    Term *kept = ARENA_ARRAY(sum->arena, Term, 1, builder->reader->error);
    if (!kept)
        return blame(builder->reader, NULL);
    *kept = term;
    kept->end = builder->survey.dice;
    kept->previous = sum->last_part;
    sum->last_part = kept;
    return true;
}

/* A tabletop term's dice are added as they are, and its context goes with the term. */
static bool finish_tabletop(Builder *builder, Sum *sum, Context context, Term term) {
    size_t dice = builder->survey.dice - term.first;
    if (context.copies * dice > MAX_DICE)
        return REFUSE(builder->reader, context.place, MSG_TOO_MANY_DICE,
                      numeral_grouped(MAX_DICE).text);
    sum->is_tabletop = true;
    term.copies = (size_t)context.copies;
    term.negated = context.negated;
    term.text_end = sum->rest.at;
    return dice == 0 || keep_term(builder, sum, term);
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

static bool read_roll(Builder *builder, Sum *sum, Context context) {
    Term roll = {.kind = TERM_ROLL, .first = builder->survey.dice, .text = sum->rest.at};
    uint64_t count = 1;
    take_count(&sum->rest, &count);
    Span die = sum->rest;
    next(&sum->rest);
    builder->survey.has_design = true;
    if (!read_sides(builder, &sum->rest, context.place))
        return false;
    die.end = sum->rest.at;
    sum->last_die = context.negated ? (Span){0} : die;
    if (!read_modifiers(builder, roll.text, count, &sum->rest, &roll.modifiers))
        return false;
    if (sum->rest.at != die.end)
        return finish_die(builder, context.place, sum->label, count) &&
               finish_tabletop(builder, sum, context, roll);
    multiply_copies(&context, count);
    return finish_term(builder, context, sum->label);
}

static bool add_named(Builder *builder, const Sum *sum, const Die *die, Context context) {
    if (!die)
        return false;
    int decimals = sum->lookup->pool->decimals;
    int64_t unit = decimal_unit(MAX_DECIMALS - decimals);
    if (!builder->pool)
        add_unknown_faces(builder, die->face_count, decimals);
    for (size_t i = 0; builder->pool && i < die->face_count; i++)
        if (!add_face(builder, context.place, die->faces[i].value * unit, die->faces[i].weight))
            return false;
    bool keeps_name = die->name && !context.negated;
    return finish_term(builder, context,
                       keeps_name ? (Label){.text = span_of(die->name)} : sum->label);
}

static bool read_numbered(Builder *builder, Sum *sum, Context context) {
    Span text = sum->rest;
    uint64_t number;
    if (!take(&sum->rest, '#') || !take_count(&sum->rest, &number))
        return refuse_unexpected(builder->reader, text);
    text.end = sum->rest.at;
    return add_named(builder, sum, lookup_number(builder->reader, sum->lookup, text, number),
                     context);
}

static bool open_bracket(Reader *reader, Span *rest, Context *context) {
    if (++context->depth > MAX_NESTING)
        return REFUSE(reader, rest->at, MSG_TOO_DEEP, numeral(MAX_NESTING).text);
    next(rest);
    return true;
}

static bool close_bracket(Reader *reader, Span *rest, const char *opener) {
    skip_blanks(rest);
    if (is_empty(*rest))
        return REFUSE(reader, opener, MSG_UNCLOSED, "(", ")");
    return take(rest, ')') || refuse_unexpected(reader, *rest);
}

static bool read_parenthesised(Builder *builder, Sum *sum, Context context) {
    const char *opener = sum->rest.at;
    sum->parenthesised = true;
    return open_bracket(builder->reader, &sum->rest, &context) &&
           read_terms(builder, sum, context) && close_bracket(builder->reader, &sum->rest, opener);
}

/* A sum that is a term of its own, with the parts that are read meanwhile. */
static bool read_argument(Builder *builder, Sum *sum, Context context) {
    Term argument = {.kind = TERM_SUM, .first = builder->survey.dice};
    const Term *siblings = sum->last_part;
    sum->last_part = NULL;
    if (!read_terms(builder, sum, context))
        return false;
    skip_blanks(&sum->rest);
    argument.last_part = sum->last_part;
    sum->last_part = siblings;
    return keep_term(builder, sum, argument);
}

static bool read_extreme(Builder *builder, Sum *sum, Context context) {
    Term extreme = {.first = builder->survey.dice, .text = sum->rest.at};
    extreme.kind = span_is(take_word(&sum->rest), "max") ? TERM_MAX : TERM_MIN;
    skip_blanks(&sum->rest);
    const char *opener = sum->rest.at;
    Context inside = {.copies = 1, .depth = context.depth, .in_extreme = true};
    if (!open_bracket(builder->reader, &sum->rest, &inside))
        return false;
    const Term *siblings = sum->last_part;
    sum->last_part = NULL;
    size_t arguments = 0;
    skip_blanks(&sum->rest);
    for (bool more = peek(sum->rest) != ')'; more; more = take(&sum->rest, ','), arguments++)
        if (!read_argument(builder, sum, inside))
            return false;
    if (!close_bracket(builder->reader, &sum->rest, opener))
        return false;
    if (arguments < 2)
        return REFUSE(builder->reader, extreme.text, MSG_EXTREME_OF_ONE);
    extreme.last_part = sum->last_part;
    sum->last_part = siblings;
    return finish_tabletop(builder, sum, context, extreme);
}

/* Whether the brackets that `text` starts with hold faces: any but round ones around a sum. */
static bool starts_faces(Span text) {
    if (!take(&text, '('))
        return closer_of(peek(text));
    take_until(&text, ",()[{");
    return peek(text) == ',';
}

static bool read_unnamed(Builder *builder, Sum *sum, Context context) {
    Number number;
    if (starts_roll(sum->rest))
        return read_roll(builder, sum, context);
    if (starts_faces(sum->rest))
        return read_bracketed_faces(builder, &sum->rest) &&
               finish_term(builder, context, sum->label);
    if (!take_number(&sum->rest, &number))
        return refuse_unexpected(builder->reader, sum->rest);
    sum->constants++;
    return add_number(builder, &number) && finish_term(builder, context, sum->label);
}

/* Whether the die's name is also notation, as d6 and 7 are, for another die. */
static bool also_means_another(const Die *die, int decimals) {
    Span name = span_of(die->name), rest = name;
    if (take_number(&rest, &(Number){0}) && is_empty(rest))
        return true;
    return take_text(&name, "d") && is_count(name, &(uint64_t){0}) &&
           !is_standard_namesake(die, decimals);
}

/* The longest name that the text starts with, since a name may have hyphens in it. */
static const Die *take_known_name(const Lookup *lookup, Span *text, Context context) {
    const Die *found = NULL;
    Span start = *text, rest = start;
    rest.end = rest.at + MIN(span_length(rest), sizeof(Name));
    do {
        take_until(&rest, context.in_extreme ? "+-*)," : "+-*)");
        const Die *die = lookup_try(lookup, (Label){.text = {start.at, rest.at}});
        if (die) {
            found = die;
            text->at = rest.at;
        }
    } while (take(&rest, '-') || take(&rest, ')') || take(&rest, ','));
    return found;
}

static bool read_operand(Builder *builder, Sum *sum, Context context) {
    Span start = sum->rest;
    const Lookup *lookup = sum->lookup;
    const Die *die =
        lookup && lookup->names.count ? take_known_name(lookup, &sum->rest, context) : NULL;
    sum->outer_terms += context.depth == 0;
    if (!die && starts_extreme(start))
        return read_extreme(builder, sum, context);
    if (!die && peek(start) == '(' && !starts_faces(start))
        return read_parenthesised(builder, sum, context);
    if (++sum->terms > MAX_DICE) /* also terms such as 0d6, which add no dice */
        return REFUSE(builder->reader, start.at, MSG_TOO_MANY_DICE, numeral_grouped(MAX_DICE).text);
    if (die && also_means_another(die, lookup->pool->decimals))
        return REFUSE(builder->reader, start.at, MSG_NAME_OR_NOTATION, die->name);
    if (die)
        return add_named(builder, sum, die, context);
    if (lookup && peek(start) == '#')
        return read_numbered(builder, sum, context);
    bool is_name = is_one_of(peek(start), "\"'") || (is_letter(peek(start)) && !starts_roll(start));
    if (!lookup || !is_name)
        return read_unnamed(builder, sum, context);
    Label name = take_label(&sum->rest, context.in_extreme ? "+-*()," : "+-*()");
    return add_named(builder, sum, lookup_name(builder->reader, lookup, name), context);
}

bool take_times(Span *text) {
    skip_blanks(text);
    if (take_text(text, "x"))
        return is_blank(peek(*text)) || starts_roll(*text);
    return take(text, '*') || take(text, TIMES_SIGN);
}

static bool read_term(Builder *builder, Sum *sum, Context context) {
    skip_blanks(&sum->rest);
    context.place = sum->rest.at;
    for (; is_one_of(peek(sum->rest), "+-"); skip_blanks(&sum->rest))
        context.negated ^= next(&sum->rest) == '-';
    Span rest = sum->rest;
    uint64_t count;
    if (take_count(&rest, &count) && take_times(&rest)) {
        multiply_copies(&context, count);
        skip_blanks(&rest);
        sum->rest = rest;
    }
    return read_operand(builder, sum, context);
}

static bool read_terms(Builder *builder, Sum *sum, Context outer) {
    for (;;) {
        if (!read_term(builder, sum, outer))
            return false;
        Span rest = sum->rest;
        skip_blanks(&rest);
        if (is_one_of(peek(rest), "*/") || peek(rest) == TIMES_SIGN)
            return REFUSE(builder->reader, rest.at, MSG_NO_PRODUCTS);
        if (starts_condition(rest))
            return REFUSE(builder->reader, rest.at, MSG_TOTAL_COMPARED);
        if (!is_one_of(peek(rest), "+-"))
            return true;
    }
}

bool read_sum(Builder *builder, void *input) {
    Sum *sum = input;
    sum->rest = sum->text;
    sum->terms = sum->constants = sum->outer_terms = 0;
    sum->parenthesised = sum->is_tabletop = false;
    sum->last_die = (Span){0};
    sum->last_part = NULL;
    return read_terms(builder, sum, (Context){.copies = sum->copies});
}

bool read_sum_or_zero(Builder *builder, void *input) {
    Sum *sum = input;
    builder->names_repeat = true;
    return read_sum(builder, sum) &&
           (builder->survey.dice > 0 || (add_face(builder, sum->text.at, 0, 1) &&
                                         finish_die(builder, sum->text.at, sum->label, 1)));
}

bool read_formula(Reader *reader, Sum sum, Formula *formula) {
    sum.arena = &formula->arena;
    formula->dice = build_pool(reader, read_sum_or_zero, &sum);
    if (formula->dice)
        formula->sum = (Term){.end = formula->dice->count, .last_part = sum.last_part};
    return formula->dice != NULL;
}
