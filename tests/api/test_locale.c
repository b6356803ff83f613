/* A program that embeds the library may have set a locale with a decimal comma. */
#include "support/testing.h"

#include "model/options.h"

#include <ftw.h>
#include <locale.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

/* Few machines have German installed, so it is compiled if need be. */
static bool use_german(void) {
    if (setlocale(LC_NUMERIC, "de_DE.UTF-8"))
        return true;
    char folder[] = "/tmp/dicepick-locale-XXXXXX", path[64];
    assert_non_null(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/comma", folder);
    char *words[] = {"localedef", "-i", "de_DE", "-f", "ISO-8859-1", path, NULL};
    pid_t child;
    bool is_set = posix_spawnp(&child, words[0], NULL, NULL, words, environ) == 0 &&
                  waitpid(child, NULL, 0) == child && setenv("LOCPATH", folder, 1) == 0 &&
                  setlocale(LC_NUMERIC, "comma");
    nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    return is_set;
}

static char *rendered(const dicepick_answer *answer, Format format) {
    Options options = default_options;
    options.format = format;
    char *text;
    assert_int_equal(dicepick_answer_render(answer, &options, &text, NULL), DICEPICK_OK);
    return text;
}

TEST(numbers_are_read_and_written_with_a_point) {
    dicepick_answer *answer;
    assert_int_equal(dicepick_versus("10d6+0.5", "11.5", NULL, &answer, NULL), DICEPICK_OK);
    char *plain[FORMAT_MARKDOWN + 1];
    for (Format format = 0; format < LENGTH(plain); format++)
        plain[format] = rendered(answer, format);

    assert_true(use_german());
    assert_string_equal(localeconv()->decimal_point, ",");
    for (Format format = 0; format < LENGTH(plain); format++) {
        char *text = rendered(answer, format);
        assert_string_equal(text, plain[format]);
        dicepick_free(text);
        dicepick_free(plain[format]);
    }
    Options options = default_options;
    assert_int_equal(dicepick_options_set(&options, "time-limit", "1.5", NULL), DICEPICK_OK);
    assert_true(options.limits.seconds == 1.5);
    dicepick_answer_free(answer);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(numbers_are_read_and_written_with_a_point)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
