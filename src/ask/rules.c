#include "ask/rules.h"

#include "base/integer.h"
#include "base/text.h"

#include <stdlib.h>

static const char blanks[] = " \t";

/* Leaves `count` as it is if there are no digits. One past any pool's size stays just past it. */
static bool take_count(const char **text, size_t *count) {
    *text += strspn(*text, blanks);
    size_t digits = strspn(*text, "0123456789");
    if (digits > 0)
        *count = (size_t)MIN(strtoull(*text, NULL, 10), MAX_DICE + 1);
    *text += digits + strspn(*text + digits, blanks);
    return digits > 0;
}

/* 2, 3..5, 1.. or ..2 */
static bool take_range(const char **text, Role *role) {
    bool has_least = take_count(text, &role->least);
    if (strncmp(*text, "..", 2) != 0) {
        role->most = role->least;
        return has_least;
    }
    *text += 2;
    role->most = MAX_DICE + 1;
    return take_count(text, &role->most) || has_least;
}

/* Consumes an entry such as DEF=3..5, up to its comma. The name may hold commas too. */
static bool take_role(const char **text, Arena *arena, Role *role, Error *error) {
    const char *entry = *text + strspn(*text, blanks);
    size_t length = strcspn(entry, "=");
    *text = entry + length + (entry[length] == '=');
    while (length > 0 && strchr(blanks, entry[length - 1]))
        length--;
    *role = (Role){.name = arena_copy_text(arena, entry, length, error)};
    if (!role->name)
        return false;
    if (length > 0 && take_range(text, role) && role->least <= role->most &&
        (**text == ',' || **text == '\0'))
        return true;
    const char *typed =
        arena_copy_text(arena, entry, (size_t)(*text - entry) + strcspn(*text, ","), error);
    return typed && FAIL(error, MSG_BAD_ROLE_COUNT, typed);
}

static size_t kind_named(const Kinds *kinds, const char *name) {
    size_t kind = 0;
    while (kind < kinds->count && strcmp(kinds->names[kind], name) != 0)
        kind++;
    return kind;
}

static bool refuse_unknown_role(const char *name, const Kinds *kinds, Error *error) {
    Text known = {0};
    for (size_t kind = 0; kind < kinds->count; kind++) {
        text_add(&known, kind > 0 ? ", " : "");
        text_add(&known, kinds->names[kind]);
    }
    error_set(error, MSG_NO_SUCH_ROLE, name, text_string(&known), (const char *)NULL);
    text_free(&known);
    return false;
}

/* `places` has each kind's place in the list, counted from 1, or 0 if it has none. */
static bool check_all_listed(const char *list, const Kinds *kinds, const size_t *places,
                             Error *error) {
    Text missing = {0}, completed = {0};
    text_add(&completed, list);
    bool is_complete = true;
    for (size_t kind = 0; kind < kinds->count; kind++) {
        if (places[kind] > 0)
            continue;
        text_add(&missing, is_complete ? "" : ", ");
        text_add(&missing, kinds->names[kind]);
        text_fill(&completed, ",{1}=0", (const char *const[]){kinds->names[kind], NULL});
        is_complete = false;
    }
    if (!is_complete)
        error_set(error, MSG_ROLES_LEFT_OUT, text_string(&missing), text_string(&completed),
                  (const char *)NULL);
    text_free(&missing);
    text_free(&completed);
    return is_complete;
}

/* A role that no die has may be listed if none is needed, so that one list serves many pools. A
 * slip in its spelling still shows, since the role that was meant is then left out. */
static bool list_roles(const char *text, const Kinds *kinds, Arena *arena, Role *roles,
                       size_t *places, Error *error) {
    size_t listed = 0;
    do {
        Role role;
        if (!take_role(&text, arena, &role, error))
            return false;
        size_t kind = kind_named(kinds, role.name);
        if (kind == kinds->count && role.least > 0)
            return refuse_unknown_role(role.name, kinds, error);
        if (kind == kinds->count)
            continue;
        if (places[kind] > 0)
            return FAIL(error, MSG_ROLE_LISTED_TWICE, role.name);
        roles[listed++] = role;
        places[kind] = listed;
    } while (*text++ == ',');
    return true;
}

static bool set_roles(const Pool *pool, const char *list, Arena *arena, Rules *rules,
                      Error *error) {
    const Kinds *kinds = &pool->traits.roles;
    if (!kinds->of)
        return FAIL(error, MSG_ROLES_NEED_COLUMN);
    Role *roles = ARENA_ARRAY(arena, Role, kinds->count, error);
    size_t *places = ARENA_ARRAY(arena, size_t, kinds->count, error);
    size_t *role_of = ARENA_ARRAY(arena, size_t, pool->count, error);
    if (arena->failed || !list_roles(list, kinds, arena, roles, places, error) ||
        !check_all_listed(list, kinds, places, error))
        return false;
    for (size_t die = 0; die < pool->count; die++)
        role_of[die] = places[kinds->of[die]] - 1;
    rules->role_of = role_of;
    rules->roles = roles;
    rules->role_count = kinds->count;
    return true;
}

/* Rounding down to the costs' decimals lets the same picks through. */
static bool set_budget(const Traits *traits, Amount budget, Rules *rules, Error *error) {
    if (!traits->costs)
        return FAIL(error, MSG_BUDGET_NEEDS_COLUMN);
    int64_t unit = decimal_unit(MAX_DECIMALS - traits->cost_decimals);
    rules->costs = traits->costs;
    rules->budget = budget.millionths / unit - (budget.millionths % unit < 0);
    rules->cost_decimals = traits->cost_decimals;
    return true;
}

static bool set_group_limit(const Kinds *groups, size_t limit, Rules *rules, Error *error) {
    if (!groups->of)
        return FAIL(error, MSG_GROUP_LIMIT_NEEDS_COLUMN);
    rules->group_of = groups->of;
    rules->group_names = groups->names;
    rules->group_count = groups->count;
    rules->group_limit = limit;
    return true;
}

bool rules_of(const Pool *pool, const Options *options, Arena *arena, Rules *rules, Error *error) {
    const Traits *traits = &pool->traits;
    *rules = (Rules){0};
    return (!options->budget.is_set || set_budget(traits, options->budget, rules, error)) &&
           (!options->roles || set_roles(pool, options->roles, arena, rules, error)) &&
           (!options->group_limit ||
            set_group_limit(&traits->groups, options->group_limit, rules, error));
}

Role rules_all_roles(const Rules *rules) {
    Role all = {.most = rules->role_of ? 0 : SIZE_MAX};
    for (size_t role = 0; role < rules->role_count; role++) {
        all.least += rules->roles[role].least;
        all.most += rules->roles[role].most;
    }
    return all;
}
