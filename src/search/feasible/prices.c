#include "search/feasible/prices.h"

#include "search/feasible/linear.h"

#include <math.h>

/* Far more than sums over 10,000 dice round by, as a share of the sizes of their terms. */
static const double rounding = 1e-11;

typedef struct {
    const Game *game;
    double *prices, limit;
    double sizes; /* of all that went into those */
} Bill;

static void charge(Bill *bill, size_t die, double price) {
    bill->prices[die] += price;
    bill->sizes += fabs(price);
}

static void allow(Bill *bill, double amount) {
    bill->limit += amount;
    bill->sizes += fabs(amount);
}

static void price_budget_and_groups(Bill *bill, const Solver *solver, double gains_a_unit) {
    const Rules *rules = &bill->game->rules;
    double for_cost = (double)solver->multiplier / gains_a_unit;
    allow(bill, rules->costs ? for_cost * (double)rules->budget : 0);
    for (size_t group = 0; rules->group_of && group < rules->group_count; group++)
        allow(bill, (double)network_group_price(&solver->network, group) / gains_a_unit *
                        (double)rules->group_limit);
    for (size_t die = 0; die < bill->game->count; die++) {
        charge(bill, die, rules->costs ? for_cost * (double)rules->costs[die] : 0);
        if (rules->group_of)
            charge(bill, die,
                   (double)network_group_price(&solver->network, rules->group_of[die]) /
                       gains_a_unit);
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
        double gain = values[die] - bill->prices[die];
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
        allow(bill,
              price * (double)(price > 0 ? rules->roles[role].most : rules->roles[role].least));
    }
    for (size_t die = 0; die < game->count; die++)
        charge(bill, die, roles[rules->role_of[die]].price);
}

/* Every pick pays for the forced dice, and the least price for each of the others. */
static double close_bill(Bill *bill) {
    const Game *game = bill->game;
    double least = INFINITY;
    for (size_t die = 0; die < game->count; die++)
        least = game_fix(game, die) == FIX_FREE ? fmin(least, bill->prices[die]) : least;
    least = isfinite(least) ? least : 0;
    allow(bill, -least * (double)game->take);
    for (size_t die = 0; die < game->count; die++) {
        charge(bill, die, -least);
        allow(bill, game_fix(game, die) == FIX_TAKEN ? -bill->prices[die] : 0);
        bill->prices[die] = game_fix(game, die) == FIX_FREE ? bill->prices[die] : 0;
    }
    return bill->limit + rounding * bill->sizes;
}

bool feasible_prices(const Game *game, const double *values, Budget *budget, double *prices,
                     double *limit, Error *error) {
    double largest = 1;
    for (size_t die = 0; die < game->count; die++) {
        largest = fmax(largest, fabs(values[die]));
        prices[die] = 0;
    }
    double unit = 0x1p50 / largest;
    Arena arena = {0};
    Inequality sum;
    Solver solver;
    RoleGains *roles = ARENA_ARRAY(&arena, RoleGains, game->rules.role_count, error);
    bool started = inequality_start(&sum, game, &arena, error);
    for (size_t die = 0; started && die < game->count; die++)
        sum.values[die] = llround(values[die] * unit);
    sum.needed = -(Int128)game->take * (INT64_C(1) << 51);
    started = started && solver_start(&solver, &sum, budget, &arena, error);
    if (started) {
        Bill bill = {game, prices, 0, 0};
        const bool *taken = solver_relax(&solver);
        price_budget_and_groups(&bill, &solver, unit * (double)solver.scale);
        if (game->rules.role_of)
            price_roles(&bill, values, taken, roles);
        *limit = close_bill(&bill);
    }
    arena_free(&arena);
    return started;
}
