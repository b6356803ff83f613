#include "support/reading.h"

#include "base/numeral.h"
#include "base/text.h"

#include <stdlib.h>

static size_t differences;

static void describe_pool(Text *text, const Pool *pool) {
    for (const Die *die = pool->dice; die < pool->dice + pool->count; die++) {
        text_add(text, die == pool->dice ? "" : " | ");
        if (die->name)
            text_fill(text, "{1}: ", (const char *const[]){die->name, NULL});
        for (const Face *face = die->faces; face < die->faces + die->face_count; face++) {
            text_add(text, face == die->faces ? "" : " ");
            text_add(text, numeral_decimal(face->value, pool->decimals).text);
            if (face->weight > 1)
                text_fill(text, "*{1}", (const char *const[]){numeral(face->weight).text, NULL});
        }
    }
}

void compare_reading(Pool *pool, const Error *error, const char *expected, const char *input) {
    Text actual = {0};
    if (pool)
        describe_pool(&actual, pool);
    else
        text_fill(&actual, expected[0] == '!' && !strchr(expected, ' ') ? "!{1}" : "!{1} {2}:{3}",
                  (const char *const[]){message_code(error->message), numeral(error->line).text,
                                        numeral(error->column).text, NULL});
    if (strcmp(text_string(&actual), expected) != 0) {
        print_error("%.300s\n  is read as  %.300s\n  and not as  %s\n", input, text_string(&actual),
                    expected);
        differences++;
    }
    text_free(&actual);
    pool_release(pool);
}

void compare_text(const char *text, const Options *options, const char *expected) {
    Error error;
    size_t length = strlen(text);
    char *unterminated = malloc(length + (length == 0)); /* so that ASan sees a read past the end */
    assert_non_null(unterminated);
    for (size_t i = 0; i < length; i++)
        unterminated[i] = text[i];
    compare_reading(read_pool(unterminated, length, options, &error), &error, expected, text);
    free(unterminated);
}

void finish_comparing(void) {
    size_t found = differences;
    differences = 0;
    assert_int_equal(found, 0);
}
