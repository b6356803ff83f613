/* The languages that a solution may be written in, and the tools for each. */
#ifndef CHECK_LANGUAGE_H
#define CHECK_LANGUAGE_H

#include <stdbool.h>
#include <stddef.h>

/* A row of harness/languages.def. Lists end with NULL, and what a language lacks is NULL. */
typedef struct {
    const char *name, *title;
    const char *extensions[6]; /* these serve as names too */

    /* The copy that is built: its name, what its first line starts with, and how it is changed. */
    const char *source_name, *first_words;
    void (*loosen)(char *source);

    const char *compilers[4]; /* the first that is found is used */
    const char *runners[2];   /* if running takes another program */
    const char *version;      /* what makes the compiler print it, unless that is --version */

    /* Commands, as words parted by spaces. {compiler} and {runner} are the tools that were found,
     * and {checks} the flags of the compiler's memory checks, if they work. A build runs in the
     * workspace, and the second is tried if the first fails. A case runs in a folder below it. */
    const char *build, *second_build, *run;
    const char *standard, *second_standard;
    bool checks_itself; /* its harness takes --check */
} Toolchain;

/* Both ignore case, and return NULL if no language fits. */
const Toolchain *toolchain_named(const char *name);
const Toolchain *toolchain_of_file(const char *path);

/* "c, cpp, …" */
void list_languages(char *list, size_t capacity);

/* The title of a well-known language that has no row, by a file's name; else NULL. */
const char *unsupported_language_of_file(const char *path);

#endif
