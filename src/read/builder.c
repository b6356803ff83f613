#include "read/builder.h"

#include "base/integer.h"
#include "base/numeral.h"
#include "read/skips.h"

#include <math.h>
#include <stdlib.h>

static bool run(Builder *builder, Form *form, void *input) {
    builder->survey = (Survey){.combinations = 1, .outcomes = 1};
    bool read = form(builder, input);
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
    if (survey->dice == 0)
        return REFUSE(reader, NULL, MSG_NO_DICE);
    double bytes = survey->faces * (double)sizeof(Face), limit = reader->options->limits.bytes;
    return bytes <= limit || REFUSE(reader, NULL, MSG_MEMORY_LIMIT, numeral_bytes(bytes).text,
                                    numeral_bytes(limit).text);
}

Pool *build_pool(Reader *reader, Form *form, void *input) {
    Survey survey;
    if (!survey_form(reader, form, input, &survey) || !check_survey(reader, &survey))
        return NULL;
    Builder builder = {.reader = reader, .pool = pool_new(survey.decimals, reader->error)};
    budget_start(&builder.budget, &reader->options->limits);
    if (builder.pool && run(&builder, form, input))
        return builder.pool;
    pool_release(builder.pool);
    return NULL;
}

static Numeral open_number(const Builder *builder) {
    return numeral(builder->survey.dice + 1);
}

static void note_decimals(Survey *survey, int64_t value) {
    if (value % MILLION == 0)
        return;
    while (value % decimal_unit(MAX_DECIMALS - survey->decimals) != 0)
        survey->decimals++;
}

static bool store_range(Builder *builder, int64_t first, size_t count, uint64_t weight) {
    Face *faces = reserve(builder->faces, &builder->capacity, builder->open.faces + count,
                          sizeof *faces, builder->reader->error);
    if (!faces)
        return false;
    builder->faces = faces;
    int decimals = builder->pool->decimals;
    int64_t value = decimals ? first / decimal_unit(MAX_DECIMALS - decimals) : first / MILLION;
    int64_t one = decimal_unit(decimals);
    for (size_t i = 0; i < count; i++, value += one)
        faces[builder->open.faces + i] = (Face){value, weight};
    return true;
}

bool add_range(Builder *builder, const char *place, int64_t first, size_t count, uint64_t weight) {
    DieSize *open = &builder->open;
    if (count > MAX_FACES - open->faces)
        return REFUSE(builder->reader, place, MSG_TOO_MANY_FACES, open_number(builder).text,
                      numeral_grouped(MAX_FACES).text);
    if (!builder->pool)
        note_decimals(&builder->survey, first);
    else if (!store_range(builder, first, count, weight))
        return false;
    int64_t last = first + (int64_t)(count - 1) * MILLION;
    open->least = open->faces ? MIN(open->least, first) : first;
    open->greatest = open->faces ? MAX(open->greatest, last) : last;
    open->faces += count;
    open->sides += count * weight;
    return true;
}

bool add_face(Builder *builder, const char *place, int64_t value, uint64_t weight) {
    return add_range(builder, place, value, 1, weight);
}

bool add_number(Builder *builder, const Number *number) {
    return check_number(builder->reader, number) &&
           add_face(builder, number->text.at, number->millionths, 1);
}

void add_unknown_faces(Builder *builder, size_t count, int decimals) {
    builder->open = (DieSize){.faces = count, .sides = count};
    builder->survey.decimals = MAX(builder->survey.decimals, decimals);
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
    if (!claim_name(builder, label, &name) || !count_copies(builder, place, copies))
        return false;
    const char *text = name.text[0] ? name.text : NULL;
    for (uint64_t i = 0; builder->pool && i < copies; i++, stored = true)
        if (!(stored ? pool_repeat_last(builder->pool, text, builder->reader->error)
                     : store_die(builder, text)))
            return blame(builder->reader, place);
    return true;
}

bool finish_die(Builder *builder, const char *place, Label label, uint64_t copies) {
    builder->last = builder->open;
    builder->open = (DieSize){0};
    builder->last_recipe = (Span){0};
    if (is_skipped(builder->reader, label))
        return true;
    if (builder->last.sides == 0)
        return REFUSE(builder->reader, place, MSG_NO_FACES, open_number(builder).text);
    if (copies == 0)
        return true;
    builder->survey.faces += (double)builder->last.faces;
    return add_dice(builder, place, label, copies, false);
}

bool repeat_die(Builder *builder, const char *place, Label label, uint64_t copies) {
    return is_skipped(builder->reader, label) || add_dice(builder, place, label, copies, true);
}
