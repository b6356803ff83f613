/* Rules drawn from a split that keeps them must never be called impossible. */
#include "support/testing.h"

#include "search/balance/seating.h"

#include <stdlib.h>

enum { MOST_TEAMS = 6, MOST_DICE = 4 * MOST_TEAMS + 1, MOST_RULES = MOST_DICE + MOST_TEAMS };

/* Seat s is on team s mod T, and `die_at` says who sits there. */
typedef struct {
    Roster roster;
    size_t die_at[MOST_DICE], listed[MOST_RULES][MOST_DICE];
    TeamRule rules[MOST_RULES];
} Planted;

static int ascending(const void *a, const void *b) {
    return (int)*(const size_t *)a - (int)*(const size_t *)b;
}

static void add_rule(Planted *planted, RuleKind kind, size_t seat, size_t step, size_t count) {
    size_t rule = planted->roster.rule_count++, *dice = planted->listed[rule];
    for (size_t i = 0; i < count; i++)
        dice[i] = planted->die_at[seat + i * step];
    qsort(dice, count, sizeof *dice, ascending);
    planted->rules[rule] = (TeamRule){kind, dice, count, NULL};
}

/* Small roles and blocks that fill a team leave the least room, and need the longest paths. */
static void plant(Random *random, Planted *planted) {
    size_t teams = 3 + random_below(random, MOST_TEAMS - 2);
    size_t count = 2 * teams + random_below(random, 2 * teams + 2);
    planted->roster = (Roster){
        .count = count, .team_count = teams, .take = count / teams, .rules = planted->rules};
    for (size_t seat = 0; seat < count; seat++) {
        size_t other = random_below(random, seat + 1);
        planted->die_at[seat] = planted->die_at[other];
        planted->die_at[other] = seat;
    }
    for (size_t seat = 0, size; seat < count; seat += size) {
        size = 1 + random_below(random, MIN(count - seat, teams + 1));
        add_rule(planted, RULE_ROLE, seat, 1, size);
    }
    for (size_t team = 0; team < teams; team++) {
        size_t size = (count - team + teams - 1) / teams - random_below(random, 2);
        if (size > 1 && random_below(random, 2))
            add_rule(planted, RULE_TOGETHER, team, teams, size);
    }
}

static void assert_rule_is_kept(const TeamRule *rule, size_t teams, const Team *slot_of) {
    size_t held[MOST_TEAMS] = {0};
    for (size_t i = 0; i < rule->count; i++)
        held[slot_of[rule->dice[i]]]++;
    for (size_t team = 0; team < teams; team++) {
        if (rule->kind == RULE_TOGETHER)
            assert_true(held[team] == 0 || held[team] == rule->count);
        else
            assert_in_range(held[team], rule->count / teams, (rule->count + teams - 1) / teams);
    }
}

TEST(a_planted_split_is_never_missed) {
    Random random = {1};
    for (size_t round = 0; round < rounds(50000); round++) {
        Planted planted = {0};
        plant(&random, &planted);
        Arena arena = {0};
        Teams teams;
        Budget budget;
        Error error;
        Team slot_of[MOST_DICE];
        bool exists;
        start_test_budget(&budget, 1);
        assert_true(teams_of(&planted.roster, &arena, &teams, &error));
        assert_true(seat_teams(&teams, &budget, slot_of, &exists, &error));
        assert_true(exists);
        for (size_t i = 0; i < planted.roster.rule_count; i++)
            assert_rule_is_kept(&planted.rules[i], teams.team_count, slot_of);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_planted_split_is_never_missed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
