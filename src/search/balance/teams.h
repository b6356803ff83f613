/* What a split into teams must keep to.
 *
 * A split is an array `team_of` with a team for each die. Teams are numbered in the order of their
 * first dice, unless team A leads. */
#ifndef SEARCH_BALANCE_TEAMS_H
#define SEARCH_BALANCE_TEAMS_H

#include "base/integer.h"
#include "model/die.h"

typedef uint16_t Team;
enum { NO_TEAM = UINT16_MAX };

typedef enum { RULE_WITH, RULE_WITHOUT, RULE_TOGETHER, RULE_APART, RULE_ROLE } RuleKind;

typedef struct {
    RuleKind kind;
    const size_t *dice; /* ascending */
    size_t count;
    const char *role; /* its name */
} TeamRule;

/* The question, as it was asked. */
typedef struct {
    const Die *dice;
    size_t count, team_count;
    size_t take; /* the size of team A of two; of more, that of the smaller teams */
    bool by_mean;
    const TeamRule *rules;
    size_t rule_count;
} Roster;

/* Teams of one kind can trade places. The kinds are team A and team B, or else the smaller teams
 * and the larger. */
enum { KINDS = 2 };

typedef struct {
    size_t size, number;
    int64_t scale; /* what its sum is multiplied by, so that averages can be compared */
} Kind;

/* Every team has from `least` to `most` of these `count` dice: a role, or a list to keep apart. */
typedef struct {
    size_t count, least, most;
    bool is_role; /* no die has two */
} Quota;

/* Dice that must share a team. Most blocks are a single die. */
typedef struct {
    size_t *dice, size;          /* ascending */
    size_t *quotas, quota_count; /* each once for every die that it counts */
    bool is_barred[KINDS];       /* from teams of that kind */
    bool is_loose;               /* it is one die, with no rule but its role */
} Block;

typedef struct {
    const Die *dice;
    size_t count, team_count;
    Kind kinds[KINDS];
    bool a_leads;  /* two teams with no rule but forced dice: team 0 is team A, as in a pick */
    Block *blocks; /* in the order of their first dice */
    size_t block_count, *block_of;
    Quota *quotas;
    size_t quota_count;
} Teams;

bool teams_of(const Roster *roster, Arena *arena, Teams *teams, Error *error);

/* The kind of a team before the teams are numbered: those of kind 0 come first. */
static inline size_t kind_of_slot(const Teams *teams, size_t slot) {
    return slot >= teams->kinds[0].number;
}

/* Turns slots into teams. */
void split_renumber(const Teams *teams, const Team *slot_of, Team *team_of);

/* The tie rule, on the teams before `end`: negative if `a` has the lexicographically smaller list
 * of teams, 0 if they are the same. */
int split_order(const Team *a, const Team *b, size_t count, size_t end);

/* How many splits there would be without rules; INFINITY past a double's range. */
double teams_split_count(const Teams *teams);

#endif
