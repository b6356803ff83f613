/* Rules drawn from a split that keeps them must never be called impossible. */
#include "support/testing.h"

#include "search/balance/seating.h"

enum { MOST_DICE = 120, PAIRS = 12, MOST_RULES = 2 * MOST_DICE };

/* Seat s is on team s mod T, so a run of seats is a role that is spread evenly. */
typedef struct {
    Roster roster;
    size_t seat_of[MOST_DICE], listed[2 * MOST_DICE], listed_count;
    TeamRule rules[MOST_RULES];
} Planted;

/* For the dice in `count` seats from `first` on, `step` apart. */
static void add_rule(Planted *planted, RuleKind kind, size_t first, size_t step, size_t count) {
    planted->rules[planted->roster.rule_count++] =
        (TeamRule){kind, planted->listed + planted->listed_count, count, NULL};
    for (size_t die = 0; die < planted->roster.count; die++) {
        size_t seat = planted->seat_of[die];
        if (seat >= first && seat < first + count * step && (seat - first) % step == 0)
            planted->listed[planted->listed_count++] = die;
    }
}

/* Small roles give many teams a die above the least, which makes for the longest paths. */
static void plant_roles(Random *random, size_t count, size_t teams, Planted *planted) {
    *planted = (Planted){.roster = {NULL, count, teams, count / teams, false, planted->rules, 0}};
    for (size_t die = 0; die < count; die++) {
        size_t other = random_below(random, die + 1);
        planted->seat_of[die] = planted->seat_of[other];
        planted->seat_of[other] = die;
    }
    for (size_t seat = 0, size; seat < count; seat += size) {
        size = 1 + random_below(random, MIN(count - seat, teams + 1));
        add_rule(planted, RULE_ROLE, seat, 1, size);
    }
}

/* Whether each team has its share of the dice, rounded up or down, or if they go together, none or
 * all. */
static void assert_dealt(const size_t *held, size_t teams, size_t count, bool together) {
    for (size_t team = 0; team < teams; team++) {
        if (together)
            assert_true(held[team] == 0 || held[team] == count);
        else
            assert_in_range(held[team], count / teams, (count + teams - 1) / teams);
    }
}

static void assert_seated(const Roster *roster) {
    Arena arena = {0};
    Teams teams;
    Budget budget;
    Team slot_of[MOST_DICE];
    bool exists;
    start_test_budget(&budget, 1);
    assert_true(teams_of(roster, &arena, &teams, &(Error){0}));
    assert_true(seat_teams(&teams, &budget, slot_of, &exists, &(Error){0}) && exists);
    size_t sizes[MOST_DICE] = {0};
    for (size_t die = 0; die < roster->count; die++)
        sizes[slot_of[die]]++;
    assert_dealt(sizes, roster->team_count, roster->count, false);
    for (const TeamRule *rule = roster->rules; rule < roster->rules + roster->rule_count; rule++) {
        size_t held[MOST_DICE] = {0};
        for (size_t i = 0; i < rule->count; i++)
            held[slot_of[rule->dice[i]]]++;
        assert_dealt(held, roster->team_count, rule->count, rule->kind == RULE_TOGETHER);
    }
    arena_free(&arena);
}

TEST(small_rosters_are_seated_around_blocks_that_fill_a_team) {
    Random random = {1};
    for (size_t round = 0; round < rounds(50000); round++) {
        size_t teams = 3 + random_below(&random, 4);
        size_t count = 2 * teams + random_below(&random, 2 * teams + 2);
        Planted planted;
        plant_roles(&random, count, teams, &planted);
        for (size_t team = 0; team < teams; team++) {
            size_t size = (count - team + teams - 1) / teams - random_below(&random, 2);
            if (size > 1 && random_below(&random, 2))
                add_rule(&planted, RULE_TOGETHER, team, teams, size);
        }
        assert_seated(&planted.roster);
    }
}

TEST(large_rosters_are_seated_with_pairs_together_and_apart) {
    Random random = {3};
    for (size_t round = 0; round < rounds(100); round++) {
        size_t count = 20 + random_below(&random, 100),
               teams = 2 + random_below(&random, count / 3);
        Planted planted;
        plant_roles(&random, count, teams, &planted);
        for (size_t i = 0; i < PAIRS; i++) {
            size_t first = random_below(&random, count - 1);
            size_t step = 1 + random_below(&random, count - 1 - first);
            add_rule(&planted, step % teams == 0 ? RULE_TOGETHER : RULE_APART, first, step, 2);
        }
        assert_seated(&planted.roster);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_rosters_are_seated_around_blocks_that_fill_a_team),
        cmocka_unit_test(large_rosters_are_seated_with_pairs_together_and_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
