/* Text to dice. Every error has its place in the text. */
#ifndef READ_READ_H
#define READ_READ_H

#include "count/addends.h"
#include "model/game.h"
#include "model/lists.h"
#include "model/options.h"

/* A pool of at least one die, in any form. */
Pool *read_pool(const char *text, size_t length, const Options *options, Error *error);

/* A pool typed as the words of a command line. */
Pool *read_pool_words(const char *const *words, size_t count, const Options *options, Error *error);
bool looks_like_dice(const char *word);

/* A pool that a program holds. An error's line is the die's place in `dice`. */
Pool *read_pool_arrays(const dicepick_die *dice, size_t count, const Options *options,
                       Error *error);

/* Hands such as "2*red+4d6kh3-1", which may call the options' named dice. They get the
 * same decimals, and the first gets the notes. An error's line is its hand's number. The caller
 * clears the hands, which start as {0}, also after a failure. */
bool read_hands(const char *const *texts, size_t count, const Options *options, Addends *hands,
                Error *error);

/* One hand, as dice alone: each of its terms must fit a die. `named` may be NULL. */
Pool *read_hand(const char *text, const Pool *named, const Options *options, Error *error);

/* Fixes each die of a list such as "1,red". One that is already fixed the other way is an error. */
bool read_fixes(const char *list, const Pool *pool, Fix fix, Fix *fixes, Error *error);

/* Such lists with semicolons between, as in "1,red;3,4". NULL is no lists. */
bool read_lists(const char *typed, const Pool *pool, Arena *arena, DiceLists *lists, Error *error);

#endif
