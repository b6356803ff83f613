#include "read/builder.h"

#include "base/integer.h"
#include "base/numeral.h"
#include "read/skips.h"

#include <math.h>
#include <stdlib.h>

static bool run(Builder *builder, Form *form, void *input) {
    builder->survey = (Survey){.combinations = 1, .outcomes = 1};
    builder->reader->depth++;
    bool read = form(builder, input);
    builder->reader->depth--;
    names_free(&builder->names);
    free(builder->faces);
    return read;
}

bool survey_form(Reader *reader, Form *form, void *input, Survey *survey) {
    Builder builder = {.reader = reader};
    bool read = run(&builder, form, input);
    *survey = builder.survey;
    return read;
}

static bool check_survey(Reader *reader, const Survey *survey) {
    if (survey->dice == 0 && survey->has_short_die)
        return REFUSE(reader, NULL, MSG_ALL_TOO_SHORT, numeral(reader->options->min_faces).text);
    if (survey->dice == 0)
        return REFUSE(reader, NULL, MSG_NO_DICE);
    double bytes = reader->bytes + survey->faces * (double)sizeof(Face);
    double limit = reader->options->limits.bytes;
    return bytes <= limit || REFUSE(reader, NULL, MSG_MEMORY_LIMIT, numeral_bytes(bytes).text,
                                    numeral_bytes(limit).text);
}

Pool *build_pool(Reader *reader, Form *form, void *input) {
    Survey survey;
    if (!survey_form(reader, form, input, &survey) || !check_survey(reader, &survey))
        return NULL;
    Builder builder = {.reader = reader,
                       .pool = pool_new(survey.decimals, reader->error),
                       .dice_in_all = survey.dice};
    if (builder.pool)
        builder.pool->traits.are_scores = !survey.has_design;
    if (builder.pool && run(&builder, form, input))
        return builder.pool;
    pool_release(builder.pool);
    return NULL;
}

static Numeral open_number(const Builder *builder) {
    return numeral(builder->survey.dice + 1);
}

static bool refuse_heavy(Builder *builder, const char *place) {
    return REFUSE(builder->reader, place, MSG_WEIGHTS_TOO_FINE, open_number(builder).text);
}

static int64_t in_pool_units(const Builder *builder, int64_t millionths) {
    int decimals = builder->pool->decimals;
    return decimals ? millionths / decimal_unit(MAX_DECIMALS - decimals) : millionths / MILLION;
}

static bool store_range(Builder *builder, int64_t first, size_t count, uint64_t weight) {
    Face *faces = reserve(builder->faces, &builder->capacity, builder->open.faces + count,
                          sizeof *faces, builder->reader->error);
    if (!faces)
        return false;
    builder->faces = faces;
    int64_t value = in_pool_units(builder, first), one = decimal_unit(builder->pool->decimals);
    for (size_t i = 0; i < count; i++, value += one)
        faces[builder->open.faces + i] = (Face){value, weight};
    return true;
}

bool add_range(Builder *builder, const char *place, int64_t first, size_t count, uint64_t weight) {
    DieSize *open = &builder->open;
    if (count > MAX_FACES - open->faces)
        return REFUSE(builder->reader, place, MSG_TOO_MANY_FACES, open_number(builder).text,
                      numeral_grouped(MAX_FACES).text);
    if (weight > (INT64_MAX - open->sides) / count)
        return refuse_heavy(builder, place);
    if (!keep_reading(builder->reader) ||
        (builder->pool && !store_range(builder, first, count, weight)))
        return false;
    builder->survey.has_design |= count > 1 || weight != 1;
    if (first % MILLION != 0)
        open->decimals = MAX(open->decimals, decimals_of(first));
    if (open->divisor != 1)
        open->divisor = (uint64_t)gcd((int64_t)open->divisor, (int64_t)weight);
    int64_t last = first + (int64_t)(count - 1) * MILLION;
    open->least = open->faces ? MIN(open->least, first) : first;
    open->greatest = open->faces ? MAX(open->greatest, last) : last;
    open->faces += count;
    open->sides += count * weight;
    return true;
}

/* Multiplies the weights so far, so that a finer one can be whole too. */
static bool scale_weights(Builder *builder, uint64_t factor) {
    DieSize *open = &builder->open;
    if (MAX(open->sides, open->denominator) > INT64_MAX / factor)
        return false;
    for (size_t i = 0; builder->pool && i < open->faces; i++)
        builder->faces[i].weight *= factor;
    open->sides *= factor;
    open->divisor *= factor;
    open->denominator = MAX(open->denominator, 1) * factor;
    return true;
}

bool add_weighted_range(Builder *builder, const char *place, int64_t first, size_t count,
                        Weight weight) {
    uint64_t common = MAX(builder->open.denominator, 1), whole;
    uint64_t shared = (uint64_t)gcd((int64_t)common, (int64_t)weight.denominator);
    if ((shared < weight.denominator && !scale_weights(builder, weight.denominator / shared)) ||
        __builtin_mul_overflow(weight.numerator, common / shared, &whole))
        return refuse_heavy(builder, place);
    return add_range(builder, place, first, count, whole);
}

bool add_face(Builder *builder, const char *place, int64_t value, uint64_t weight) {
    return add_range(builder, place, value, 1, weight);
}

bool add_number(Builder *builder, const Number *number) {
    return check_number(builder->reader, number) &&
           add_face(builder, number->text.at, number->millionths, 1);
}

void add_unknown_faces(Builder *builder, size_t count, int decimals) {
    builder->open = (DieSize){.faces = count, .sides = count, .decimals = decimals};
    builder->survey.has_design = true;
}

void negate_open_die(Builder *builder) {
    for (size_t i = 0; builder->pool && i < builder->open.faces; i++)
        builder->faces[i].value = -builder->faces[i].value;
}

static bool claim_name(Builder *builder, Label label, Name *name) {
    Reader *reader = builder->reader;
    if (!read_name(reader, label, name))
        return false;
    if (!name->text[0] || builder->names_repeat || builder->pool)
        return true;
    const size_t *holder = names_find(&builder->names, name->text);
    if (holder)
        return REFUSE(reader, label.text.at, MSG_DUPLICATE_NAME, name->text, numeral(*holder).text);
    return names_add(&builder->names, name->text, builder->survey.dice + 1, reader->error);
}

static bool count_copies(Builder *builder, const char *place, uint64_t copies) {
    Survey *survey = &builder->survey;
    if (copies > MAX_DICE - survey->dice)
        return REFUSE(builder->reader, place, MSG_TOO_MANY_DICE, numeral_grouped(MAX_DICE).text);
    const DieSize *die = &builder->last;
    survey->dice += (size_t)copies;
    survey->combinations *= pow((double)die->faces, (double)copies);
    survey->outcomes *= pow((double)die->sides, (double)copies);
    survey->spread += (double)(die->greatest - die->least) * (double)copies;
    return true;
}

static bool store_die(Builder *builder, const char *name) {
    Pool *pool = builder->pool;
    Die die = {.faces = builder->faces,
               .face_count = faces_normalize(builder->faces, builder->last.faces)};
    if (pool->count > 0 && die_equals(&die, &pool->dice[pool->count - 1]))
        return pool_repeat_last(pool, name, builder->reader->error);
    return pool_add(pool, die.faces, die.face_count, name, builder->reader->error);
}

/* Adds copies of `builder->last`, the first of which may still have to be stored. */
static bool add_dice(Builder *builder, const char *place, Label label, uint64_t copies,
                     bool stored) {
    Name name;
    Reader *reader = builder->reader;
    /* One die may be a great many steps, as d100000 is. */
    if (builder->pool && reader->budget && !budget_check_time(reader->budget, reader->error))
        return blame(reader, NULL);
    if (!claim_name(builder, label, &name) || !count_copies(builder, place, copies))
        return false;
    const char *text = name.text[0] ? name.text : NULL;
    for (uint64_t i = 0; builder->pool && i < copies; i++, stored = true)
        if (!(stored ? pool_repeat_last(builder->pool, text, builder->reader->error)
                     : store_die(builder, text)))
            return blame(builder->reader, place);
    return true;
}

/* Whole weights stay as they were written, since each stands for a side. */
static void reduce_weights(Builder *builder) {
    DieSize *open = &builder->open;
    if (open->denominator == 0 || open->divisor <= 1)
        return;
    for (size_t i = 0; builder->pool && i < open->faces; i++)
        builder->faces[i].weight /= open->divisor;
    open->sides /= open->divisor;
}

static void add_handicap(Builder *builder) {
    DieSize *open = &builder->open;
    if (builder->handicap == 0)
        return;
    open->decimals = MAX(open->decimals, decimals_of(builder->handicap));
    for (size_t i = 0; builder->pool && i < open->faces; i++)
        builder->faces[i].value += in_pool_units(builder, builder->handicap);
}

bool finish_die(Builder *builder, const char *place, Label label, uint64_t copies) {
    Reader *reader = builder->reader;
    Survey *survey = &builder->survey;
    reduce_weights(builder);
    add_handicap(builder);
    builder->last = builder->open;
    builder->open = (DieSize){0};
    builder->last_recipe = (Span){0};
    if (is_skipped(reader, label))
        return true;
    if (reader->depth == 1 && builder->last.sides < reader->options->min_faces) {
        survey->has_short_die = true;
        return true;
    }
    if (builder->last.sides == 0)
        return REFUSE(reader, place, MSG_NO_FACES, open_number(builder).text);
    survey->decimals = MAX(survey->decimals, builder->last.decimals);
    if (copies == 0)
        return true;
    survey->faces += (double)builder->last.faces;
    return add_dice(builder, place, label, copies, false);
}

bool repeat_die(Builder *builder, const char *place, Label label, uint64_t copies) {
    return is_skipped(builder->reader, label) || add_dice(builder, place, label, copies, true);
}

bool label_dice(Builder *builder, size_t first, Span typed) {
    Pool *pool = builder->pool;
    Error *error = builder->reader->error;
    Name name;
    if (!pool || first == pool->count || builder->handicap != 0 ||
        !name_of((Label){.text = typed}, &name))
        return true;
    if (!pool->typed.dice)
        pool->typed.dice = ARENA_ARRAY(&pool->arena, const char *, builder->dice_in_all, error);
    const char *label = arena_copy_text(&pool->arena, name.text, strlen(name.text), error);
    if (!pool->typed.dice || !label)
        return blame(builder->reader, NULL);
    for (size_t die = first; die < pool->count; die++)
        pool->typed.dice[die] = label;
    return true;
}

bool note_once(Builder *builder, Message message, Span first, Span second) {
    Reader *reader = builder->reader;
    for (size_t i = 0; i < reader->notes.count; i++)
        if (reader->notes.items[i].cause.message == message)
            return true;
    return !builder->pool ||
           NOTE(&reader->notes, reader->error, message, quote(first).text, quote(second).text) ||
           blame(reader, NULL);
}
