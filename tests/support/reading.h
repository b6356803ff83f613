/* Checks a reading against a line of text. Dice are written "red: 1 2.5 3*2 | 4", in ascending
 * order with *weight; an error is written "!code line:column", or "!code" to ignore its place. */
#ifndef TESTS_READING_H
#define TESTS_READING_H

#include "read/read.h"
#include "support/testing.h"

/* These report a difference and go on; finish_comparing fails the test if there was any. */
void compare_reading(Pool *pool, const Error *error, const char *expected, const char *input);
void compare_text(const char *text, const Options *options, const char *expected);
void finish_comparing(void);

/* As in `READS("1,2", "1 2")` and `READS_WITH("a,b\n1,2", "1 2", .dice_in = DICE_IN_ROWS)`. */
#define READS(text, expected) compare_text(text, &default_options, expected)
#define READS_WITH(text, expected, ...)                                                            \
    compare_text(text, &(Options){.limits = default_options.limits, __VA_ARGS__}, expected)

/* A test made of such comparisons. */
#define READING_TEST(name)                                                                         \
    static void name##_body(void);                                                                 \
    TEST(name) {                                                                                   \
        name##_body();                                                                             \
        finish_comparing();                                                                        \
    }                                                                                              \
    static void name##_body(void)

#endif
