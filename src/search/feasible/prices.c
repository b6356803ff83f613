#include "search/feasible/prices.h"

#include "rounding/ball.h"
#include "search/feasible/linear.h"

#include <assert.h>

/* Any multipliers are sound, so only the sums that they go into need bounds. */
typedef struct {
    const Game *game;
    Ball *prices, limit;
} Bill;

static void charge(Bill *bill, size_t die, double multiplier, Ball amount) {
    bill->prices[die] = ball_add(bill->prices[die], ball_scale(amount, multiplier));
}

static void allow(Bill *bill, double multiplier, Ball amount) {
    bill->limit = ball_add(bill->limit, ball_scale(amount, multiplier));
}

static Ball whole(int64_t number) {
    return ball_rounded((double)number, operation_error(), 0);
}

static void price_budget_and_groups(Bill *bill, const Solver *solver, double gains_a_unit) {
    const Rules *rules = &bill->game->rules;
    double for_cost = (double)solver->multiplier / gains_a_unit;
    assert(for_cost >= 0);
    if (rules->costs)
        allow(bill, for_cost, whole(rules->budget));
    for (size_t group = 0; rules->group_of && group < rules->group_count; group++) {
        double for_group = (double)network_group_price(&solver->network, group) / gains_a_unit;
        assert(for_group >= 0);
        allow(bill, for_group, whole((int64_t)rules->group_limit));
    }
    for (size_t die = 0; die < bill->game->count; die++) {
        if (rules->costs)
            charge(bill, die, for_cost, whole(rules->costs[die]));
        if (rules->group_of)
            charge(bill, die,
                   (double)network_group_price(&solver->network, rules->group_of[die]) /
                       gains_a_unit,
                   exactly(1));
    }
}

/* What a role's free dice gain after their other prices: the best that is left, the worst taken. */
typedef struct {
    double best_left, worst_taken, price;
    size_t held;
} RoleGains;

/* A die is worth taking if it gains more than the best that any role with room has left. A role's
 * price is the least that makes that true of its own dice too. */
static void price_roles(Bill *bill, const double *values, const bool *taken, RoleGains *roles) {
    const Game *game = bill->game;
    const Rules *rules = &game->rules;
    for (size_t role = 0; role < rules->role_count; role++)
        roles[role] = (RoleGains){-INFINITY, INFINITY, 0, 0};
    for (size_t die = 0; die < game->count; die++) {
        RoleGains *role = &roles[rules->role_of[die]];
        double gain = values[die] - bill->prices[die].mid;
        role->held += taken[die];
        if (game_fix(game, die) == FIX_FREE && taken[die])
            role->worst_taken = fmin(role->worst_taken, gain);
        else if (game_fix(game, die) == FIX_FREE)
            role->best_left = fmax(role->best_left, gain);
    }
    double level = -INFINITY, worst = INFINITY;
    for (size_t role = 0; role < rules->role_count; role++) {
        level =
            roles[role].held < rules->roles[role].most ? fmax(level, roles[role].best_left) : level;
        worst = fmin(worst, roles[role].worst_taken);
    }
    level = isfinite(level) ? level : isfinite(worst) ? worst : 0;
    for (size_t role = 0; role < rules->role_count; role++) {
        double price = fmin(fmax(level, roles[role].best_left), roles[role].worst_taken) - level;
        roles[role].price = price;
        allow(bill, price,
              exactly((double)(price > 0 ? rules->roles[role].most : rules->roles[role].least)));
    }
    for (size_t die = 0; die < game->count; die++)
        charge(bill, die, roles[rules->role_of[die]].price, exactly(1));
}

/* Every pick pays for the forced dice, and the least price for each of the others. */
static double close_bill(Bill *bill, double *prices) {
    const Game *game = bill->game;
    double least = INFINITY;
    for (size_t die = 0; die < game->count; die++)
        least = game_fix(game, die) == FIX_FREE ? fmin(least, ball_low(bill->prices[die])) : least;
    least = isfinite(least) ? least : 0;
    allow(bill, -least, exactly((double)game->take));
    for (size_t die = 0; die < game->count; die++) {
        charge(bill, die, -least, exactly(1));
        if (game_fix(game, die) == FIX_TAKEN)
            allow(bill, -1, bill->prices[die]);
        prices[die] = game_fix(game, die) == FIX_FREE ? fmax(0, ball_low(bill->prices[die])) : 0;
    }
    return ball_high(bill->limit);
}

bool feasible_prices(const Game *game, const double *values, Budget *budget, double *prices,
                     double *limit, Error *error) {
    double largest = 1;
    for (size_t die = 0; die < game->count; die++)
        largest = fmax(largest, fabs(values[die]));
    double unit = 0x1p50 / largest;
    Arena arena = {0};
    Inequality sum;
    Solver solver;
    RoleGains *roles = ARENA_ARRAY(&arena, RoleGains, game->rules.role_count, error);
    Bill bill = {game, .prices = ARENA_ARRAY(&arena, Ball, game->count, error)};
    bool started = inequality_start(&sum, game, &arena, error);
    for (size_t die = 0; started && die < game->count; die++)
        sum.values[die] = llround(values[die] * unit);
    sum.needed = -(Int128)game->take * (INT64_C(1) << 51);
    started = started && solver_start(&solver, &sum, budget, &arena, error);
    if (started) {
        const bool *taken = solver_relax(&solver);
        price_budget_and_groups(&bill, &solver, unit * (double)solver.scale);
        if (game->rules.role_of)
            price_roles(&bill, values, taken, roles);
        *limit = close_bill(&bill, prices);
    }
    arena_free(&arena);
    return started;
}
