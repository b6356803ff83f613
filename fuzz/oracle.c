#include "oracle.h"

#include "base/numeral.h"
#include "base/text.h"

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
    if (pool)
        check_round_trip(pool);
    return pool;
}

char *as_string(const uint8_t *bytes, size_t size) {
    char *string = calloc(size + 1, 1);
    require(string, "there is memory");
    return memcpy(string, bytes, size);
}
