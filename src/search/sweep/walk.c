#include "search/sweep/walk.h"

#include "base/memory.h"
#include "search/sweep/envelope.h"

#include <stdlib.h>

/* The choice for one die. */
typedef struct {
    Seat seats[2]; /* the more promising first */
    Outcomes bounds[2];
    size_t tried;
} Fork;

struct Walk {
    Game game; /* with the seats chosen so far */
    Budget *budget;
    Seat *seats;
    size_t *order;
    Envelope *envelope;
    Fork *forks;
    size_t fork_count, depth; /* how many there are, and how many are open */
    bool *taken;
    Outcomes outcomes;
    Ranking ranking;
    uint64_t counted;
    Arena arena;
};

static double range_of(const Die *die) {
    return (double)(die_max(die) - die_min(die));
}

/* In pool order the first of many tied picks is met first, and ends the search of the others. But
 * until a giant die is seated the envelope is loose, so giants go before the rest. */
static void order_dice(const Game *game, size_t *order) {
    enum { GIANT_RATIO = 3 };
    double mean_range = 0;
    for (size_t die = 0; die < game->count; die++)
        mean_range += range_of(&game->dice[die]) / (double)game->count;
    for (int giants = 1; giants >= 0; giants--)
        for (size_t die = 0; die < game->count; die++)
            if (game_seat(game, die) == SEAT_FREE &&
                (range_of(&game->dice[die]) > GIANT_RATIO * mean_range) == giants)
                *order++ = die;
}

/* Expects `taken` to be the first pick under the present seats: of equal bounds, it goes first. */
static void open_fork(Walk *walk) {
    size_t depth = walk->depth++;
    Fork *fork = &walk->forks[depth];
    bool take_first = walk->taken[walk->order[depth]];
    for (size_t i = 0; i < 2; i++) {
        fork->seats[i] = take_first == (i == 0) ? SEAT_TAKEN : SEAT_LEFT;
        envelope_seat(walk->envelope, depth, fork->seats[i]);
        envelope_bound(walk->envelope, depth, &fork->bounds[i]);
    }
    fork->tried = 0;
    if (game_compare(&walk->game, &fork->bounds[1], &fork->bounds[0]) > 0)
        *fork = (Fork){{fork->seats[1], fork->seats[0]}, {fork->bounds[1], fork->bounds[0]}, 0};
}

static bool step(Walk *walk, Error *error) {
    const Game *game = &walk->game;
    size_t depth = walk->depth - 1;
    Fork *fork = &walk->forks[depth];
    if (fork->tried == 2) {
        walk->seats[walk->order[depth]] = SEAT_FREE;
        walk->depth--;
        return true;
    }
    size_t branch = fork->tried++;
    walk->seats[walk->order[depth]] = fork->seats[branch];
    game_first_pick(game, walk->taken);
    if (!ranking_admits(&walk->ranking, game, walk->taken, &fork->bounds[branch]))
        return true;
    if (game_pick_count(game) == 1) {
        walk->counted++;
        return count_pick(game, walk->taken, walk->budget, 1, &walk->outcomes, error) &&
               ranking_offer(&walk->ranking, game, walk->taken, &walk->outcomes, error);
    }
    envelope_seat(walk->envelope, depth, fork->seats[branch]);
    open_fork(walk);
    return true;
}

bool walk_on(Walk *walk, double seconds, Error *error) {
    double until = budget_elapsed(walk->budget) + seconds;
    while (!walk_finished(walk) && budget_elapsed(walk->budget) < until)
        if (!budget_check_time(walk->budget, error) || !step(walk, error))
            return false;
    return true;
}

bool walk_finished(const Walk *walk) {
    return walk->depth == 0;
}

uint64_t walk_picks_counted(const Walk *walk) {
    return walk->counted;
}

Ranking *walk_ranking(Walk *walk) {
    return &walk->ranking;
}

static bool prepare(Walk *walk, const Game *game, Error *error) {
    walk->seats = ARENA_ARRAY(&walk->arena, Seat, game->count, error);
    walk->order = ARENA_ARRAY(&walk->arena, size_t, game->count, error);
    walk->forks = ARENA_ARRAY(&walk->arena, Fork, game->count, error);
    walk->taken = ARENA_ARRAY(&walk->arena, bool, game->count, error);
    if (walk->arena.failed)
        return false;
    walk->game.seats = walk->seats;
    for (; walk->fork_count < game->count; walk->fork_count++) {
        walk->seats[walk->fork_count] = game_seat(game, walk->fork_count);
        outcomes_init(&walk->forks[walk->fork_count].bounds[0]);
        outcomes_init(&walk->forks[walk->fork_count].bounds[1]);
    }
    order_dice(game, walk->order);
    walk->envelope = envelope_new(game, walk->order, walk->budget, error);
    if (!walk->envelope)
        return false;
    game_first_pick(game, walk->taken);
    open_fork(walk);
    return true;
}

Walk *walk_new(const Game *game, size_t top, Budget *budget, Error *error) {
    Walk *walk = allocate(1, sizeof *walk, error);
    if (!walk)
        return NULL;
    *walk = (Walk){.game = *game, .budget = budget, .ranking = ranking_of(top)};
    outcomes_init(&walk->outcomes);
    if (prepare(walk, game, error))
        return walk;
    walk_free(walk);
    return NULL;
}

void walk_free(Walk *walk) {
    if (!walk)
        return;
    for (size_t i = 0; i < walk->fork_count; i++) {
        outcomes_clear(&walk->forks[i].bounds[0]);
        outcomes_clear(&walk->forks[i].bounds[1]);
    }
    outcomes_clear(&walk->outcomes);
    ranking_clear(&walk->ranking);
    envelope_free(walk->envelope);
    arena_free(&walk->arena);
    free(walk);
}
