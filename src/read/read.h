/* Text to dice. Every error has its place in the text. */
#ifndef READ_READ_H
#define READ_READ_H

#include "model/game.h"
#include "model/options.h"

/* A pool of at least one die, in any form. */
Pool *read_pool(const char *text, size_t length, const Options *options, Error *error);

/* A pool typed as the words of a command line. */
Pool *read_pool_words(const char *const *words, size_t count, const Options *options, Error *error);
bool looks_like_dice(const char *word);

/* A hand such as "2*red+d6-1", as the dice that it adds up. `named` may be NULL. */
Pool *read_hand(const char *text, const Pool *named, Error *error);

/* Fixes each die of a list such as "1,red". One that is already fixed the other way is an error. */
bool read_fixes(const char *list, const Pool *pool, Fix fix, Fix *fixes, Error *error);

#endif
