#include "search/heuristics/improve.h"

#include "base/random.h"
#include "model/options.h"
#include "search/heuristics/guess.h"
#include "search/heuristics/polish.h"
#include "search/sweep/split.h"

#include <math.h>
#include <string.h>

/* Small rounds get close cheaply; the largest frees 30 different dice. */
static const double first_round_picks = 1e5, round_growth = 4, largest_round_picks = 1e8;

/* Work is measured by the sweep's estimates, so that the answer does not depend on the machine.
 * The clock steps in only where those are far too low. */
static const double usual_work = 1.5, clock_allowance = 2, most_effort = 1000;

/* The series cannot tell a smaller gap from none. */
static const double finest_gap = 1e-13;

typedef struct {
    const Game *game;
    Budget *budget;
    uint64_t steps;
    bool *taken; /* the fairest split so far */
    double gap;
    double work;
    size_t least_freed;
    Fix *fixes;
    size_t *dice; /* scratch */
    Random random;
} Improver;

/* Lists the free dice on one side of the split in a random order, and returns how many. */
static size_t shuffle_side(Improver *improver, bool side, size_t *dice) {
    const Game *game = improver->game;
    size_t count = 0;
    for (size_t die = 0; die < game->count; die++) {
        if (game_fix(game, die) != FIX_FREE || improver->taken[die] != side)
            continue;
        size_t place = (size_t)random_below(&improver->random, count + 1);
        dice[count++] = dice[place];
        dice[place] = die;
    }
    return count;
}

/* Frees dice from both teams in turn, until there are so many ways to deal them. If one team has
 * few to give, the tables would be as large as the sweep, so it stops early unless ranking. */
static void free_some_dice(Improver *improver, double picks, size_t top) {
    enum { MOST_FREED = 40, MOST_FREED_TO_RANK = 120 };
    for (size_t die = 0; die < improver->game->count; die++)
        improver->fixes[die] = improver->taken[die] ? FIX_TAKEN : FIX_LEFT;
    size_t *sides[2] = {improver->dice}, counts[2], freed[2] = {0, 0};
    counts[0] = shuffle_side(improver, false, sides[0]);
    sides[1] = sides[0] + counts[0];
    counts[1] = shuffle_side(improver, true, sides[1]);
    size_t most = MIN(counts[0] + counts[1], MAX(improver->least_freed, MOST_FREED_TO_RANK));
    for (size_t total = 0; total < most; total++) {
        if (total >= improver->least_freed &&
            binomial(total, freed[0]) >= (total < MOST_FREED ? picks : (double)top))
            break;
        size_t side = freed[0] == counts[0] || (freed[1] < freed[0] && freed[1] < counts[1]);
        improver->fixes[sides[side][freed[side]++]] = FIX_FREE;
    }
}

/* Appends the fairest splits near the present one; if one is wanted, only a fairer one. */
static bool look_nearby(Improver *improver, double picks, Ranking *found, Error *error) {
    Game game = *improver->game;
    game.fixes = improver->fixes;
    free_some_dice(improver, fmax(picks, (double)found->limit), found->limit);
    Polish polish;
    if (!polish_split(&game, improver->taken, improver->budget, found, &polish, error))
        return false;
    /* Copies of a die, or a small team, make a round far smaller than was meant. */
    size_t freed = game_fix_count(&game, FIX_FREE);
    if (polish.pair_seconds < picks * SECONDS_A_PAIR / 8)
        improver->least_freed = freed + freed / 4;
    improver->steps += polish.pairs;
    improver->work += polish.seconds;
    improver->gap = isnan(polish.gap) ? improver->gap : polish.gap;
    return true;
}

static bool play_rounds(Improver *improver, double tolerance, double most_work, Error *error) {
    Budget *budget = improver->budget;
    double picks = first_round_picks;
    while (improver->gap > fmax(tolerance, finest_gap) && improver->work < most_work &&
           !budget_spent(budget)) {
        budget_report(budget, improver->work / most_work);
        Ranking found = ranking_of(1);
        double work_before = improver->work;
        bool ok = look_nearby(improver, picks, &found, error);
        if (found.count > 0)
            memcpy(improver->taken, found.results[0].taken, improver->game->count);
        ranking_clear(&found);
        if (!ok)
            return false;
        /* Setting up can outweigh a small round's picks. */
        double worth_of_round = (improver->work - work_before) / SECONDS_A_PAIR;
        picks = fmin(fmax(picks * round_growth, worth_of_round), largest_round_picks);
    }
    return true;
}

static bool improve(Improver *improver, double tolerance, Error *error) {
    double effort = tolerance > 0 ? default_options.tolerance / tolerance : INFINITY;
    double most_work = usual_work * fmin(fmax(effort, 1), most_effort);
    double limit = budget_shorten(improver->budget, clock_allowance * most_work);
    bool ok = play_rounds(improver, tolerance, most_work, error);
    budget_restore(improver->budget, limit);
    return ok;
}

/* The fairest split goes first, since it matters most that it is counted. */
static bool list_guesses(Improver *improver, Ranking *guesses, Error *error) {
    size_t dice = improver->game->count;
    Ranking nearby = ranking_of(guesses->limit);
    bool ok = ranking_append(guesses, improver->taken, dice, error) &&
              (guesses->limit == 1 || look_nearby(improver, largest_round_picks, &nearby, error));
    for (size_t i = 0; ok && i < nearby.count && guesses->count < guesses->limit; i++)
        if (pick_precedence(nearby.results[i].taken, improver->taken, dice) != 0)
            ok = ranking_append(guesses, nearby.results[i].taken, dice, error) != NULL;
    ranking_clear(&nearby);
    return ok;
}

bool improve_split(const Game *game, double tolerance, Budget *budget, Ranking *guesses,
                   uint64_t *steps, Error *error) {
    size_t count = game->count;
    Arena arena = {0};
    Improver improver = {.game = game,
                         .budget = budget,
                         .taken = ARENA_ARRAY(&arena, bool, count, error),
                         .gap = 1,
                         .fixes = ARENA_ARRAY(&arena, Fix, count, error),
                         .dice = ARENA_ARRAY(&arena, size_t, count, error)};
    bool ok = !arena.failed && guess_even_medians(game, improver.taken, error) &&
              improve(&improver, tolerance, error) && list_guesses(&improver, guesses, error);
    *steps += improver.steps;
    arena_free(&arena);
    return ok;
}
