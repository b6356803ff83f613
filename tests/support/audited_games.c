#include "support/audited_games.h"

#include "ask/generate.h"
#include "support/testing.h"

static const struct {
    const char *family;
    size_t count, take;
    DrawRule draws;
    const char *opponent; /* or else the rest */
} games[] = {
    {"uniform", 100, 50, DRAWS_LOSE, NULL},
    {"balanced", 100, 50, DRAWS_REROLL, NULL},
    {"two-valued", 100, 40, DRAWS_HALF, NULL},
    {"players", 100, 25, DRAWS_WIN, NULL},
    {"lattice", 100, 20, DRAWS_REROLL, "1 2 3 4 5 6 | 1 2 3 4 5 6 | 1400"},
    {"uniform", 1000, 500, DRAWS_HALF, NULL},
    {"near", 1000, 495, DRAWS_LOSE, NULL},
    {"uniform", 10000, 5000, DRAWS_LOSE, NULL},
};

bool trial_start_audited(Trial *trial, size_t index) {
    if (index >= LENGTH(games))
        return false;
    Pool *pool = generate_pool(games[index].family, games[index].count, index, &(Error){0});
    *trial =
        (Trial){.game = {pool->dice, pool->count, games[index].take, .draws = games[index].draws},
                .family = games[index].family,
                .pool = pool};
    if (games[index].opponent) {
        trial->rival = pool_of(games[index].opponent);
        trial->opponent = pool_as_hand(trial->rival);
        trial->game.opponent = &trial->opponent;
    }
    return true;
}
