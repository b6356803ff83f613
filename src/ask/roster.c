#include "ask/roster.h"

#include "base/numeral.h"
#include "search/balance/seating.h"

#include <stdlib.h>

typedef struct {
    TeamRule *items;
    size_t count;
    size_t *dice; /* room for each die twice: by its role, and by its fix */
} RuleList;

static void add_lists(RuleList *rules, RuleKind kind, DiceLists lists) {
    for (size_t i = 0; i < lists.count; i++)
        rules->items[rules->count++] =
            (TeamRule){kind, lists.items[i].dice, lists.items[i].count, NULL};
}

static void add_forced(RuleList *rules, RuleKind kind, Fix fix, const Fix *fixes, size_t count) {
    TeamRule rule = {kind, rules->dice, 0, NULL};
    for (size_t die = 0; fixes && die < count; die++)
        if (fixes[die] == fix)
            rules->dice[rule.count++] = die;
    rules->dice += rule.count;
    if (rule.count > 0)
        rules->items[rules->count++] = rule;
}

static void add_roles(RuleList *rules, const Kinds *roles, size_t count) {
    for (size_t role = 0; roles->of && role < roles->count; role++) {
        TeamRule rule = {RULE_ROLE, rules->dice, 0, roles->names[role]};
        for (size_t die = 0; die < count; die++)
            if (roles->of[die] == role)
                rules->dice[rule.count++] = die;
        rules->dice += rule.count;
        rules->items[rules->count++] = rule;
    }
}

static bool check_team_count(const Options *options, size_t teams, size_t count, Error *error) {
    if (teams == 2)
        return true;
    if (teams > count)
        return FAIL(error, MSG_TOO_MANY_TEAMS, numeral_grouped(teams).text, numeral(count).text);
    if (options->with || options->without)
        return FAIL(error, MSG_FORCING_NEEDS_TWO_TEAMS, numeral(teams).text);
    return !options->take || FAIL(error, MSG_TAKE_NEEDS_TWO_TEAMS, numeral(teams).text);
}

bool roster_of(const Pool *pool, const Pool *played, const Wishes *wishes, const Options *options,
               Arena *arena, Roster *roster, Error *error) {
    size_t count = pool->count, teams = options->teams ? options->teams : 2;
    size_t most = 2 + wishes->together.count + wishes->apart.count + pool->traits.roles.count;
    RuleList rules = {.items = ARENA_ARRAY(arena, TeamRule, most, error)};
    rules.dice = ARENA_ARRAY(arena, size_t, 2 * count, error);
    if (arena->failed || !check_team_count(options, teams, count, error))
        return false;
    add_forced(&rules, RULE_WITH, FIX_TAKEN, wishes->fixes, count);
    add_forced(&rules, RULE_WITHOUT, FIX_LEFT, wishes->fixes, count);
    add_lists(&rules, RULE_TOGETHER, wishes->together);
    add_lists(&rules, RULE_APART, wishes->apart);
    add_roles(&rules, &pool->traits.roles, count);
    *roster = (Roster){.dice = played->dice,
                       .count = count,
                       .team_count = teams,
                       .take = options->take ? options->take : count / teams,
                       .by_mean = options->score == SCORE_MEAN,
                       .rules = rules.items,
                       .rule_count = rules.count};
    return true;
}

/* As it could be typed, but for a role: --apart Ann,3 or --role (GK: Bo,Cy). */
static void add_rule(Text *text, const TeamRule *rule, const Pool *pool) {
    static const char *const options[] = {[RULE_WITH] = "--with ",
                                          [RULE_WITHOUT] = "--without ",
                                          [RULE_TOGETHER] = "--together ",
                                          [RULE_APART] = "--apart ",
                                          [RULE_ROLE] = "--role ("};
    text_add(text, options[rule->kind]);
    text_add(text, rule->kind == RULE_ROLE ? rule->role : "");
    text_add(text, rule->kind == RULE_ROLE ? ": " : "");
    for (size_t i = 0; i < rule->count; i++) {
        const char *name = pool->dice[rule->dice[i]].name;
        text_add(text, i > 0 ? "," : "");
        text_fill(text, name && strpbrk(name, ",;") ? "\"{1}\"" : "{1}",
                  (const char *const[]){name ? name : numeral(rule->dice[i] + 1).text, NULL});
    }
    text_add(text, rule->kind == RULE_ROLE ? ")" : "");
}

static void name_conflict(const Roster *roster, const TeamRule *rules, size_t count,
                          const Pool *pool, Error *error) {
    Text named = {0};
    for (size_t i = 0; i < count; i++) {
        text_add(&named, i > 0 ? "; " : "");
        add_rule(&named, &rules[i], pool);
    }
    size_t teams = roster->team_count, size = roster->take;
    size_t other = teams == 2 ? roster->count - size : size + (roster->count % teams > 0);
    Message message = count > 1 ? (size == other ? MSG_RULES_CONFLICT : MSG_RULES_CONFLICT_UNEQUAL)
                      : rules->kind == RULE_APART ? MSG_TOO_MANY_APART
                      : rules->kind == RULE_ROLE  ? MSG_ROLE_UNEVEN
                                                  : MSG_TOO_MANY_TOGETHER;
    error_set(error, message, text_string(&named), numeral(teams).text,
              numeral(MIN(size, other)).text, numeral(MAX(size, other)).text,
              numeral(rules->count).text, (const char *)NULL);
    text_free(&named);
}

void refuse_roster(const Roster *roster, const Pool *pool, Budget *budget, Error *error) {
    TeamRule *rules = allocate(roster->rule_count, sizeof *rules, error);
    if (!rules)
        return;
    memcpy(rules, roster->rules, roster->rule_count * sizeof *rules);
    size_t count;
    if (find_conflict(*roster, rules, budget, &count, error))
        name_conflict(roster, rules, count, pool, error);
    free(rules);
}
