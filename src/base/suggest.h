/* "Did you mean …?" */
#ifndef BASE_SUGGEST_H
#define BASE_SUGGEST_H

/* Of `choices`, which end with NULL, the first that `word` is the likeliest slip for; else NULL. */
const char *suggest(const char *word, const char *const *choices);

#endif
