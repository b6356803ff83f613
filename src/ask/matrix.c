#include "ask/matrix.h"

#include "base/numeral.h"
#include "base/threads.h"
#include "count/distribution.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const Pool *pool;
    size_t copies;
    Budget budget;
    Distribution *sums; /* of each die's copies */
    Result *cells;
    bool *beats;
    atomic_size_t done; /* distributions and cells */
} Tournament;

/* A pool of its own, so that the limits on a hand's size and span are checked. */
static Pool *copies_of(const Tournament *tournament, size_t index, Error *error) {
    const Die *die = &tournament->pool->dice[index];
    Pool *hand = pool_new(tournament->pool->decimals, error);
    bool ok = hand && pool_add(hand, die->faces, die->face_count, NULL, error);
    while (ok && hand->count < tournament->copies)
        ok = pool_repeat_last(hand, NULL, error);
    if (ok)
        return hand;
    pool_release(hand);
    return NULL;
}

/* A cell's counts are held once as numbers, and a few times as text while they are written. */
static bool check_memory(const Tournament *tournament, Error *error) {
    enum { BYTES_A_CELL = 640, BYTES_A_DIGIT = 16 };
    double dice = (double)tournament->pool->count, bytes = dice * dice * BYTES_A_CELL;
    for (size_t die = 0; die < tournament->pool->count; die++) {
        Pool *hand = copies_of(tournament, die, error);
        if (!hand)
            return false;
        double digits = (double)hand->count * log10((double)hand->dice->sides);
        bytes += distribution_effort(pool_as_hand(hand)).bytes + 2 * dice * digits * BYTES_A_DIGIT;
        pool_release(hand);
    }
    return budget_check_memory(&tournament->budget, bytes, error);
}

static bool advance(Tournament *tournament, size_t steps, Error *error) {
    double dice = (double)tournament->pool->count;
    size_t done = atomic_fetch_add(&tournament->done, steps) + steps;
    budget_report(&tournament->budget, (double)done / (dice * dice + dice));
    return budget_check_time(&tournament->budget, error);
}

static bool roll_copies(void *context, unsigned worker, size_t die, Error *error) {
    (void)worker;
    Tournament *tournament = context;
    Pool *hand = copies_of(tournament, die, error);
    bool ok = hand && distribution_of(pool_as_hand(hand), &tournament->budget, 1,
                                      &tournament->sums[die], error);
    pool_release(hand);
    return ok && advance(tournament, 1, error);
}

/* Fills in a row from the diagonal on, and its mirror image. */
static bool play_row(void *context, unsigned worker, size_t row, Error *error) {
    (void)worker;
    Tournament *tournament = context;
    size_t dice = tournament->pool->count;
    for (size_t column = row; column < dice; column++) {
        size_t cell = row * dice + column, mirror = column * dice + row;
        Outcomes *outcomes = &tournament->cells[cell].outcomes;
        Outcomes *reversed = &tournament->cells[mirror].outcomes;
        if (!distribution_versus(&tournament->sums[row], &tournament->sums[column],
                                 &tournament->budget, outcomes, error))
            return false;
        outcomes_copy(reversed, outcomes);
        mpz_swap(reversed->wins, reversed->losses);
        int order = mpz_cmp(outcomes->wins, outcomes->losses);
        tournament->beats[cell] = order > 0;
        tournament->beats[mirror] = order < 0;
        if (!advance(tournament, column == row ? 1 : 2, error))
            return false;
    }
    return true;
}

static bool play_all(Tournament *tournament, Error *error) {
    enum { FEW_DICE = 16 }; /* for fewer, starting a thread costs more than it saves */
    size_t dice = tournament->pool->count;
    bool is_tiny = dice < FEW_DICE && tournament->copies == 1;
    unsigned threads = is_tiny ? 1 : budget_threads(&tournament->budget);
    tournament->sums = allocate(dice, sizeof(Distribution), error);
    bool ok = tournament->sums && parallel_for(threads, dice, roll_copies, tournament, error) &&
              parallel_for(threads, dice, play_row, tournament, error);
    for (size_t die = 0; tournament->sums && die < dice; die++)
        distribution_clear(&tournament->sums[die]);
    free(tournament->sums);
    return ok;
}

static bool add_cells(Ranking *ranking, size_t count, Error *error) {
    *ranking = ranking_of(count);
    while (ranking->count < count) {
        Result *cell = ranking_append(ranking, NULL, 0, error);
        if (!cell)
            return false;
        cell->counted = true;
    }
    return true;
}

static void detail_free(void *findings) {
    MatrixDetail *detail = findings;
    cycles_clear(&detail->cycles);
    free(detail->beats);
    free(detail);
}

static MatrixDetail *attach_detail(Answer *answer, size_t copies, Error *error) {
    MatrixDetail *detail = allocate(1, sizeof *detail, error);
    if (!detail)
        return NULL;
    answer->detail = detail;
    answer->free_detail = detail_free;
    detail->copies = copies;
    detail->beats = allocate(answer->pool->count * answer->pool->count, sizeof(bool), error);
    return detail->beats ? detail : NULL;
}

bool ask_matrix(Answer *answer, const Options *options, Error *error) {
    size_t dice = answer->pool->count;
    if (dice > MAX_MATRIX_DICE)
        return FAIL(error, MSG_MATRIX_TOO_LARGE, numeral_grouped(dice).text,
                    numeral(MAX_MATRIX_DICE).text);
    Tournament tournament = {.pool = answer->played.pool, .copies = options->copies};
    budget_start(&tournament.budget, &options->limits);
    MatrixDetail *detail = attach_detail(answer, options->copies, error);
    if (!detail || !check_memory(&tournament, error) ||
        !add_cells(&answer->ranking, dice * dice, error))
        return false;
    tournament.cells = answer->ranking.results;
    tournament.beats = detail->beats;
    answer->proved =
        play_all(&tournament, error) && cycles_find(&detail->cycles, detail->beats, dice, error);
    answer->stats.seconds = budget_elapsed(&tournament.budget);
    return answer->proved;
}
