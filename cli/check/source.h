/* Small changes, made in place to a copy of the solution, that keep its lines where they were. */
#ifndef CHECK_SOURCE_H
#define CHECK_SOURCE_H

/* Blanks the package line and the `public` of top-level classes, which tie a Java file to its
 * name and folder. */
void source_loosen_java(char *text);

/* Blanks the package line. */
void source_loosen_kotlin(char *text);

/* Blanks the package line, and renames `main` to `_`, which is compiled but cannot be called. */
void source_loosen_go(char *text);

#endif
