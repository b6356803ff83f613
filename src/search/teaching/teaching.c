/* The loop over every pick, and the refusals, for all five methods. */
#include "search/teaching/teaching.h"

#include "base/memory.h"
#include "base/numeral.h"
#include "base/sort.h"
#include "search/teaching/lesson.h"

#include <math.h>

/* Minutes of work. On the judge's dice, that lets brute play 10, bisect 14 and histogram 24. */
static const double most_steps = 2e11;

/* Any more have more picks than that. */
enum { MOST_DICE = 40 };

static const Teacher *const teachers[] = {
    [METHOD_BRUTE] = &brute_teacher,         [METHOD_BISECT] = &bisect_teacher,
    [METHOD_PAIRED] = &paired_teacher,       [METHOD_MEMO] = &memo_teacher,
    [METHOD_HISTOGRAM] = &histogram_teacher,
};

static double span_of(const Die *die) {
    return (double)(die_max(die) - die_min(die));
}

/* The outcomes of a hand, averaged over all picks. Too many picks for that get a rough figure. */
static double mean_rolls(const Game *game, Shape shape) {
    if (game->count > MOST_DICE)
        return sqrt(shape.outcomes);
    double rolls_of_size[MOST_DICE + 1] = {1}; /* summed over all sets of the dice so far */
    for (size_t die = 0; die < game->count; die++)
        for (size_t size = game->take; size > 0; size--)
            rolls_of_size[size] += rolls_of_size[size - 1] * (double)game->dice[die].sides;
    return rolls_of_size[game->take] / shape.picks;
}

double teaching_steps(MethodId method, const Game *game) {
    Shape shape = {.picks = game_pick_count(game), .outcomes = 1, .dice = game->take, .range = 1};
    for (const Die *die = game->dice; die < game->dice + game->count; die++) {
        shape.outcomes *= (double)die->sides;
        shape.range += span_of(die) / 2;
        shape.faces += (double)die->face_count / 2;
    }
    shape.rolls = mean_rolls(game, shape);
    return round(teachers[method]->estimate_steps(shape));
}

const char *teaching_step_unit(MethodId method) {
    return teachers[method]->step_unit;
}

/* Of the hand that needs the longest arrays. */
static double array_length(const Teacher *teacher, const Game *game) {
    Keyed sizes[MOST_DICE];
    for (size_t i = 0; i < game->count; i++) {
        const Die *die = &game->dice[i];
        sizes[i] = (Keyed){teacher->indexes_by_sum ? span_of(die) : (double)die->sides, i};
    }
    sort_keyed(sizes, game->count);
    double length = 1;
    for (size_t i = game->take; i < game->count; i++)
        length = teacher->indexes_by_sum ? length + sizes[i].key : length * sizes[i].key;
    return length;
}

typedef struct {
    const Teacher *teacher;
    Search *search;
    Lesson lesson;
    uint64_t total;
    uint64_t wins_to_enter; /* a pick with fewer cannot enter the ranking */
    uint64_t most_wins;
    size_t best_picks; /* how many have that many */
    Outcomes outcomes;
} Course;

static bool check_game(Course *course, MethodId method, Error *error) {
    const Game *game = course->search->game;
    if (!game_is_judges(game))
        return FAIL(error, MSG_NOT_THE_JUDGES_GAME, method_name(method));
    if (game->count > MOST_DICE || teaching_steps(method, game) > most_steps)
        return FAIL(error, MSG_TOO_MANY_STEPS, method_name(method),
                    numeral_grouped((uint64_t)most_steps).text);
    course->total = 1;
    for (size_t die = 0; die < game->count; die++)
        if (__builtin_mul_overflow(course->total, game->dice[die].sides, &course->total))
            return FAIL(error, MSG_PAST_64_BITS, method_name(method));
    return true;
}

static bool make_arrays(Course *course, Arena *arena, Error *error) {
    const Teacher *teacher = course->teacher;
    double length = array_length(teacher, course->search->game);
    double bytes = length * (double)(teacher->arrays * sizeof(uint64_t));
    if (!budget_check_memory(course->search->budget, bytes, error))
        return false;
    if (bytes >= (double)(SIZE_MAX / 2))
        return FAIL(error, MSG_OUT_OF_MEMORY);
    for (size_t i = 0; i < teacher->arrays; i++)
        course->lesson.arrays[i] = ARENA_ARRAY(arena, uint64_t, (size_t)length, error);
    return !arena->failed;
}

static bool offer(Course *course, const bool *taken, Score score, Error *error) {
    if (score.wins >= course->most_wins) {
        course->best_picks = score.wins > course->most_wins ? 1 : course->best_picks + 1;
        course->most_wins = score.wins;
    }
    if (score.wins < course->wins_to_enter)
        return true;
    Ranking *ranking = course->search->ranking;
    outcomes_set(&course->outcomes, score.wins, course->total - score.wins - score.losses,
                 score.losses);
    if (!ranking_offer(ranking, course->search->game, taken, &course->outcomes, error))
        return false;
    if (ranking_cutoff(ranking)) {
        uint64_t cutoff = big_get(ranking_cutoff(ranking)->outcomes.wins);
        /* A later pick loses a tie, but complements come out of order. */
        course->wins_to_enter = course->teacher->scores_complement ? cutoff : cutoff + 1;
    }
    return true;
}

/* Only wins decide. The few picks that enter the ranking get their losses as the rival's wins,
 * which is for the report and no part of the method's steps. */
static bool add_losses(Course *course, Hand own, Hand rival, Score *score) {
    if (course->teacher->counts_losses || score->wins < course->wins_to_enter)
        return true;
    Lesson aside = course->lesson;
    Score theirs = {0};
    bool done = course->teacher->score(&aside, rival, own, &theirs);
    score->losses = theirs.wins;
    return done;
}

static bool score_pick(Course *course, const bool *taken, Error *error) {
    const Game *game = course->search->game;
    Die dice[MOST_DICE];
    Hand own, rival;
    game_hands(game, taken, dice, &own, &rival);
    Score score = {0};
    if (!course->teacher->score(&course->lesson, own, rival, &score) ||
        !add_losses(course, own, rival, &score))
        return FAIL(error, MSG_STOPPED);
    course->search->stats.picks_counted += 1 + course->teacher->scores_complement;
    if (!offer(course, taken, score, error))
        return false;
    if (!course->teacher->scores_complement)
        return true;
    bool complement[MOST_DICE];
    for (size_t die = 0; die < game->count; die++)
        complement[die] = !taken[die];
    return offer(course, complement, (Score){score.losses, score.wins}, error);
}

static bool score_every_pick(Course *course, Error *error) {
    Search *search = course->search;
    double share_of_one = 1 / game_pick_count(search->game);
    bool taken[MOST_DICE];
    game_first_pick(search->game, taken);
    do {
        if (!score_pick(course, taken, error))
            return error->message == MSG_STOPPED;
        budget_report(search->budget, (double)search->stats.picks_counted * share_of_one);
    } while (game_next_pick(search->game, taken) &&
             (taken[0] || !course->teacher->scores_complement));
    search->proved = true;
    search->tied = course->best_picks > 1;
    return true;
}

static bool teach(Search *search, MethodId method, Error *error) {
    Course course = {teachers[method], search, .lesson = {.budget = search->budget}};
    Arena arena = {0};
    outcomes_init(&course.outcomes);
    bool done = check_game(&course, method, error) && make_arrays(&course, &arena, error) &&
                score_every_pick(&course, error);
    outcomes_clear(&course.outcomes);
    arena_free(&arena);
    search->stats.steps = course.lesson.steps;
    ranking_sort(search->ranking, search->game);
    if (!search->proved && search->ranking->count > 0)
        search->headroom = result_headroom(search->ranking->results, DRAWS_LOSE);
    return done;
}

bool search_brute(Search *search, Error *error) {
    return teach(search, METHOD_BRUTE, error);
}

bool search_bisect(Search *search, Error *error) {
    return teach(search, METHOD_BISECT, error);
}

bool search_paired(Search *search, Error *error) {
    return teach(search, METHOD_PAIRED, error);
}

bool search_memo(Search *search, Error *error) {
    return teach(search, METHOD_MEMO, error);
}

bool search_histogram(Search *search, Error *error) {
    return teach(search, METHOD_HISTOGRAM, error);
}
