/* What a legal pick must keep to, besides its size and its forced dice. */
#ifndef MODEL_RULES_H
#define MODEL_RULES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A pick takes from `least` to `most` dice of the role. */
typedef struct {
    const char *name;
    size_t least, most;
} Role;

/* Each array has an entry for each die, and is NULL if its rule is not in force. */
typedef struct {
    const int64_t *costs; /* times 10^cost_decimals; their sizes add up to less than MAX_SPAN */
    int64_t budget;       /* likewise scaled */
    int cost_decimals;

    const size_t *role_of; /* an index into `roles` */
    const Role *roles;
    size_t role_count;

    const size_t *group_of; /* an index into `group_names` */
    const char *const *group_names;
    size_t group_count, group_limit;
} Rules;

static inline bool rules_in_force(const Rules *rules) {
    return rules->costs || rules->role_of || rules->group_of;
}

#endif
