/* The languages that a solution may be written in. */
#ifndef CHECK_LANGUAGE_H
#define CHECK_LANGUAGE_H

typedef enum { IN_C, IN_CPP, IN_JAVA, IN_PYTHON, IN_JAVASCRIPT } LanguageId;

/* Lists end with NULL. */
typedef struct {
    LanguageId id;
    const char *name, *title;
    const char *extensions[6]; /* these serve as names too */
    const char *source_name;   /* of the copy that is built */
    const char *signature;
    const char *compilers[4]; /* the first that is found is used */
    const char *runners[2];   /* if running takes another program */

    /* A line of test code: {1} is the dice, each between the two brackets; {2} is the best pick;
     * {3}, {4} and {5} count the dice, a die's faces and the dice taken. */
    const char *test, *die_brackets[2];
} SourceLanguage;

/* Both ignore case, and return NULL if no language fits. */
const SourceLanguage *language_named(const char *name);
const SourceLanguage *language_of_file(const char *path);

#endif
