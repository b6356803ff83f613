/* Lists of particular dice, such as those that must share a team. */
#ifndef MODEL_LISTS_H
#define MODEL_LISTS_H

#include <stddef.h>

typedef struct {
    size_t *dice, count; /* two or more, ascending */
} DiceList;

typedef struct {
    DiceList *items;
    size_t count;
} DiceLists;

#endif
