#include "search/sweep/census.h"

#include "base/memory.h"
#include "base/threads.h"
#include "count/count.h"
#include "search/sweep/rankings.h"

enum { PICKS_AN_ITEM = 8 };

typedef struct {
    bool *taken, *complement;
    size_t place; /* of `taken`, in lexicographic order */
    Outcomes outcomes;
    Ranking ranking;
    uint64_t counted;
} Clerk;

typedef struct {
    const Game *game;
    Budget *budget;
    bool mirrored;
    size_t size;
    Clerk *clerks;
} Census;

static bool is_mirrored(const Game *game) {
    return !game->opponent && 2 * game->take == game->count &&
           game_seat_count(game, SEAT_FREE) == game->count;
}

/* The picks that take the first die come first, and the others are their complements. */
double census_size(const Game *game) {
    return game_pick_count(game) / (is_mirrored(game) ? 2 : 1);
}

static bool count_one(const Census *census, Clerk *clerk, Error *error) {
    const Game *game = census->game;
    if (!count_pick(game, clerk->taken, census->budget, 1, &clerk->outcomes, error) ||
        !ranking_offer(&clerk->ranking, game, clerk->taken, &clerk->outcomes, error))
        return false;
    clerk->counted++;
    if (!census->mirrored)
        return true;
    for (size_t die = 0; die < game->count; die++)
        clerk->complement[die] = !clerk->taken[die];
    mpz_swap(clerk->outcomes.wins, clerk->outcomes.losses);
    return ranking_offer(&clerk->ranking, game, clerk->complement, &clerk->outcomes, error);
}

static bool count_item(void *context, unsigned worker, size_t item, Error *error) {
    const Census *census = context;
    Clerk *clerk = &census->clerks[worker];
    size_t first = item * PICKS_AN_ITEM, end = MIN(first + PICKS_AN_ITEM, census->size);
    budget_report(census->budget, (double)first / (double)census->size);
    if (!budget_check_time(census->budget, error))
        return false;
    for (; clerk->place < end; clerk->place++, game_next_pick(census->game, clerk->taken))
        if (clerk->place >= first && !count_one(census, clerk, error))
            return false;
    return true;
}

static Clerk *hire_clerks(const Search *search, unsigned count, Arena *arena, Error *error) {
    size_t dice = search->game->count;
    Clerk *clerks = ARENA_ARRAY(arena, Clerk, count, error);
    bool *flags = ARENA_ARRAY(arena, bool, 2 * dice * count, error);
    if (arena->failed)
        return NULL;
    for (unsigned i = 0; i < count; i++) {
        clerks[i].taken = flags + 2 * i * dice;
        clerks[i].complement = clerks[i].taken + dice;
        clerks[i].ranking = ranking_of(search->ranking->limit);
        outcomes_init(&clerks[i].outcomes);
        game_first_pick(search->game, clerks[i].taken);
    }
    return clerks;
}

bool census_run(Search *search, unsigned threads, Error *error) {
    const Game *game = search->game;
    Arena arena = {0};
    Census census = {game, search->budget, is_mirrored(game), (size_t)census_size(game),
                     hire_clerks(search, threads, &arena, error)};
    size_t items = (census.size + PICKS_AN_ITEM - 1) / PICKS_AN_ITEM;
    bool ok = census.clerks && parallel_for(threads, items, count_item, &census, error);
    for (unsigned i = 0; census.clerks && i < threads; i++) {
        Clerk *clerk = &census.clerks[i];
        ok &= ranking_absorb(search->ranking, &clerk->ranking, game, error);
        search->stats.picks_counted += clerk->counted;
        search->stats.steps += census.mirrored ? 2 * clerk->counted : clerk->counted;
        outcomes_clear(&clerk->outcomes);
    }
    arena_free(&arena);
    return ok;
}
