#include "oracle.h"

#include "base/numeral.h"
#include "base/random.h"
#include "base/text.h"
#include "read/encoding.h"

#include <stdio.h>
#include <stdlib.h>

void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "does not hold: %s\n", what);
        abort();
    }
}

Options fuzz_options(void) {
    Options options = default_options;
    options.limits.bytes = 1 << 18;
    return options;
}

Options options_chosen_by(const uint8_t *bytes, size_t size) {
    static const InputForm forms[] = {INPUT_AUTO, INPUT_AUTO, INPUT_CSV, INPUT_TSV, INPUT_MARKDOWN};
    static char *const skips[] = {NULL, NULL, NULL, "total", "name,red", "a,b"};
    static char *const faces[] = {NULL, NULL, "*", "g*", "a,b", "#2"};
    static char *const columns[] = {"name", "cost", "a", "#1", "#3"};
    Random random = {0};
    for (size_t i = 0; i < size; i++)
        random.state = random.state * 31 + bytes[i];
    Options options = fuzz_options();
    options.input = forms[random_below(&random, LENGTH(forms))];
    options.header = (HeaderRule)random_below(&random, HEADER_NO + 1);
    options.dice_in = (DiceLayout)random_below(&random, DICE_IN_WEIGHTS + 1);
    options.decimal = (DecimalMark)random_below(&random, DECIMAL_COMMA + 1);
    options.skip = skips[random_below(&random, LENGTH(skips))];
    options.faces = faces[random_below(&random, LENGTH(faces))];
    options.min_faces = random_below(&random, 3);
    char **named[] = {&options.name, &options.handicap, &options.cost, &options.role,
                      &options.group};
    for (size_t i = 0; i < LENGTH(named); i++)
        if (random_below(&random, LENGTH(named)) == 0)
            *named[i] = columns[random_below(&random, LENGTH(columns))];
    return options;
}

static void check_traits(const Pool *pool, const Options *options) {
    const Traits *traits = &pool->traits;
    require(!traits->costs == !options->cost && !traits->roles.of == !options->role &&
                !traits->groups.of == !options->group,
            "each trait that was named is there");
    for (size_t i = 0; i < pool->count; i++) {
        require(!options->role || traits->roles.of[i] < traits->roles.count, "a die has a role");
        require(pool->dice[i].sides >= options->min_faces, "a die has enough scores");
    }
}

/* The columns that a remedy names are there, so following it never ends in a slip of its own. */
static void check_remedies(const Note *note, const uint8_t *bytes, size_t size, Options options) {
    for (size_t i = 0; i < note->remedy_count; i++) {
        Remedy remedy = note->remedies[i];
        if (strcmp(remedy.option, "faces") != 0)
            continue;
        options.faces = remedy.value;
        Error error;
        Pool *pool = read_pool((const char *)bytes, size, &options, &error);
        require(pool || error.message != MSG_NO_SUCH_COLUMN, "a remedy names columns that exist");
        pool_release(pool);
    }
}

static void check_die(const Die *die, int64_t largest) {
    require(die->face_count >= 1 && die->face_count <= MAX_FACES, "a die has faces");
    require(die_min(die) >= -largest && die_max(die) <= largest, "faces are in range");
    require(!die->name || die->name[0], "a name is not empty");
    uint64_t sides = 0;
    for (size_t i = 0; i < die->face_count; i++) {
        require(i == 0 || die->faces[i - 1].value < die->faces[i].value, "faces ascend");
        sides += die->faces[i].weight;
    }
    require(sides == die->sides, "the weights add up to the sides");
}

void check_outcome(const Pool *pool, const Error *error, size_t size) {
    if (!pool) {
        require(message_code(error->message), "an error has a code");
        require(error->message != MSG_OUT_OF_MEMORY, "no input exhausts the memory");
        require(error->line <= size + 1 && error->column <= size + 1, "the place is in the text");
        return;
    }
    require(pool->count >= 1 && pool->count <= MAX_DICE, "a pool has dice");
    for (size_t i = 0; i < pool->count; i++)
        if (i == 0 || pool->dice[i].faces != pool->dice[i - 1].faces)
            check_die(&pool->dice[i], MAX_FACE_VALUE * decimal_unit(pool->decimals));
}

bool same_faces(const Pool *a, const Pool *b) {
    Error error;
    Pool *left = pool_with_decimals(a, b->decimals, &error);
    Pool *right = pool_with_decimals(b, a->decimals, &error);
    bool same = left && right && left->count == right->count;
    for (size_t i = 0; same && i < left->count; i++)
        same = die_equals(&left->dice[i], &right->dice[i]);
    pool_release(left);
    pool_release(right);
    return same;
}

/* As [{"1":1,"2.5":3},…]. False for a pool too large to be worth it, or too heavy to be written. */
static bool write_json(const Pool *pool, Text *json) {
    enum { MOST_BYTES = 1 << 14 };
    for (const Die *die = pool->dice; die < pool->dice + pool->count; die++) {
        text_add(json, die == pool->dice ? "[{" : "},{");
        for (const Face *face = die->faces; face < die->faces + die->face_count; face++) {
            if (face->weight > MAX_WEIGHT || json->length > MOST_BYTES)
                return false;
            text_add(json, face == die->faces ? "\"" : ",\"");
            text_add(json, numeral_decimal(face->value, pool->decimals).text);
            text_add(json, "\":");
            text_add(json, numeral(face->weight).text);
        }
    }
    text_add(json, "}]");
    return true;
}

static void check_round_trip(const Pool *pool) {
    Text json = {0};
    if (write_json(pool, &json)) {
        Error error;
        Pool *again = read_pool(json.bytes, json.length, &default_options, &error);
        require(again && same_faces(pool, again), "clean JSON gives the same dice");
        pool_release(again);
    }
    text_free(&json);
}

Pool *read_checked(const uint8_t *bytes, size_t size, const Options *options) {
    Error error = {.message = MSG_OUT_OF_MEMORY}; /* so that failing to set it shows */
    Pool *pool = read_pool((const char *)bytes, size, options, &error);
    check_outcome(pool, &error, size);
    require(guess_encoding(bytes, size).name, "any bytes get an encoding");
    if (!pool) {
        Note refusal = note_of(&error);
        check_remedies(&refusal, bytes, size, *options);
        return NULL;
    }
    check_round_trip(pool);
    check_traits(pool, options);
    for (size_t i = 0; i < pool->notes.count; i++)
        check_remedies(&pool->notes.items[i], bytes, size, *options);
    return pool;
}

char *as_string(const uint8_t *bytes, size_t size) {
    char *string = calloc(size + 1, 1);
    require(string, "there is memory");
    return memcpy(string, bytes, size);
}
