/* Finds the few terms that matter, and bounds the others a whole run at a time.
 * Terms are numbered k = 0 .. period / 2 - 1, and have the harmonic 2k + 1. */
#include "search/fourier/steps.h"

#include <stdlib.h>

/* A fixed rate, not the clock, so that the outcome does not depend on the machine. */
static const double faces_per_second = 3e8, faces_a_poll = 1e5;

typedef struct {
    SeriesWork *work;
    double *sizes;     /* scratch: bounds on each part's factor */
    double negligible; /* a product below this is dropped */
    double reach;      /* from the middle of the run at hand to its ends, in frequency */
    Ball gap, decay;   /* exp(-|tilt|) - 1 and exp(-|tilt|) */
    double faces_seen;
    Term *terms;
    size_t count, capacity;
} Truncation;

/* |1 - exp(i * frequency)|, which grows with k. */
static Ball chord_of(const Series *series, int64_t k) {
    return ball_scale(ball_sin(ball_scale(series_frequency(series, 2 * k + 1), 0.5)), 2);
}

/* Bounds term k, or any later one, for every worth of a draw, given a bound on its product. */
static double term_size(const Truncation *truncation, int64_t k, double product) {
    const Series *series = truncation->work->series;
    Ball chord = chord_of(series, k);
    Ball square = ball_add(ball_multiply(truncation->gap, truncation->gap),
                           ball_multiply(truncation->decay, ball_multiply(chord, chord)));
    Ball below = ball_scale(ball_sqrt(square), (double)series->period);
    return ball_high(ball_divide(exactly(2 * product), below));
}

/* A part whose chances vary little from face to face has small factors from term k on. */
static double smooth_product(Truncation *truncation, int64_t k) {
    const Series *series = truncation->work->series;
    Ball chord = chord_of(series, k);
    for (size_t part = 0; part < series->margin.part_count; part++) {
        Ball size = ball_divide(exactly(series->tilted[part].variation), chord);
        truncation->work->numbers[part] = size.mid < 1 ? ball_high(ball_log(size)) : 0;
    }
    return exp_above(greatest_sum(truncation->work));
}

/* A factor moves by at most its part's spread for each unit of frequency. The part's `rounding` has
 * room for that of this sum, and of multiplying by it. */
static double factor_size(Truncation *truncation, size_t part, int64_t first, int64_t count) {
    if (truncation->sizes[part] == 0) {
        const Series *series = truncation->work->series;
        const TiltedPart *tilted = &series->tilted[part];
        double size = complex_size(series_factor(series, part, 2 * first + count));
        truncation->sizes[part] =
            fmin(1, size + tilted->rounding + truncation->reach * tilted->spread);
        truncation->faces_seen += (double)series->margin.parts[part].face_count;
    }
    return truncation->sizes[part];
}

/* Bounds every pick's product of factors, for `count` terms from `first`. */
static double product_size(Truncation *truncation, int64_t first, int64_t count) {
    const Margin *margin = &truncation->work->series->margin;
    const Game *game = margin->game;
    truncation->reach = ball_high(series_frequency(truncation->work->series, count - 1));
    for (size_t part = 0; part < margin->part_count; part++)
        truncation->sizes[part] = 0;
    /* Each die's larger factor usually settles it after a few dice. */
    double product = 1;
    for (size_t part = margin->part_count; part-- > 0 && margin->parts[part].always;) {
        double size = factor_size(truncation, part, first, count);
        size_t times = margin->parts[part].always;
        product *= times == 1 ? size : pow(size, (double)times);
        if (product < truncation->negligible)
            return fmax(product, DBL_MIN);
    }
    for (size_t die = 0; die < game->count; die++) {
        if (product < truncation->negligible)
            return fmax(product, DBL_MIN);
        double taken = factor_size(truncation, margin->part_of[die][true], first, count);
        double left = factor_size(truncation, margin->part_of[die][false], first, count);
        product *= game->take == game->count ? taken : fmax(taken, left);
    }
    for (size_t part = 0; part < margin->part_count; part++)
        truncation->work->numbers[part] = ball_high(ball_log(exactly(truncation->sizes[part])));
    truncation->faces_seen += 4 * (double)margin->part_count;
    return exp_above(greatest_sum(truncation->work));
}

static int by_size(const void *left, const void *right) {
    const Term *a = left, *b = right;
    return a->size != b->size ? ORDER(b->size, a->size) : ORDER(a->harmonic, b->harmonic);
}

void series_sort_terms(Term *terms, size_t count) {
    if (count > 0)
        qsort(terms, count, sizeof *terms, by_size);
}

static void keep_largest(Truncation *truncation, size_t most) {
    SeriesWork *work = truncation->work;
    series_sort_terms(truncation->terms, truncation->count);
    while (truncation->count > most)
        work->dropped = sum_above(work->dropped, truncation->terms[--truncation->count].size);
}

static bool keep_term(Truncation *truncation, int64_t k, double product) {
    size_t most = truncation->work->plan->max_terms;
    if (truncation->count / 2 > most)
        keep_largest(truncation, most);
    Term *terms = reserve(truncation->terms, &truncation->capacity, truncation->count + 1,
                          sizeof *terms, truncation->work->error);
    if (!terms)
        return false;
    truncation->terms = terms;
    terms[truncation->count++] = (Term){
        .harmonic = 2 * k + 1, .product = product, .size = term_size(truncation, k, product)};
    return true;
}

static bool is_hopeless(Truncation *truncation, int64_t done, int64_t total) {
    double seconds = truncation->work->plan->seconds;
    double most_work = faces_per_second * (seconds > 0 ? seconds : 1);
    double projected = truncation->faces_seen * (double)total / (double)(done + 1);
    if (truncation->faces_seen > most_work / 8 && projected > 2 * most_work)
        truncation->work->too_fine = 2 * projected / most_work;
    return truncation->work->too_fine > 0;
}

/* Tries ever longer runs of terms, and falls back to shorter ones where something stands out. */
static bool scan_terms(Truncation *truncation) {
    SeriesWork *work = truncation->work;
    int64_t total = work->series->period / 2, next_smooth_test = 8, run = 1;
    double next_poll = 0;
    for (int64_t k = 0; k < total;) {
        if (truncation->faces_seen >= next_poll) {
            next_poll = truncation->faces_seen + faces_a_poll;
            if (is_hopeless(truncation, k, total) || !budget_check_time(work->budget, work->error))
                return work->too_fine > 0;
        }
        double product = 1;
        if (k >= next_smooth_test) {
            next_smooth_test = 2 * k;
            product = smooth_product(truncation, k);
        }
        run = product < truncation->negligible ? total - k : MIN(run, total - k);
        if (product >= truncation->negligible)
            product = product_size(truncation, k, run);

        if (product < truncation->negligible) {
            double sizes = product_above(term_size(truncation, k, product), (double)run);
            work->dropped = sum_above(work->dropped, sizes);
            k += run;
            run += 1 + run / 16;
        } else if (run > 1) {
            run /= 2;
        } else if (!keep_term(truncation, k, product)) {
            return false;
        } else {
            k++;
        }
    }
    return true;
}

/* Lemma 3.4. */
bool series_truncate(SeriesWork *work) {
    Series *series = work->series;
    Truncation truncation = {.work = work,
                             .negligible = work->tolerance / 8,
                             .gap = ball_expm1(exactly(-fabs(series->tilt))),
                             .decay = ball_exp(exactly(-fabs(series->tilt)))};
    truncation.sizes = ARENA_ARRAY(&series->arena, double, series->margin.part_count, work->error);
    bool scanned = truncation.sizes && scan_terms(&truncation);
    if (scanned) {
        double affordable = fmin(0x1p27, work->budget->limits.bytes / 4) /
                            (double)(series->margin.part_count * sizeof(Complex));
        keep_largest(&truncation, MIN(work->plan->max_terms, (size_t)affordable + 8));
        series->terms = ARENA_ARRAY(&series->arena, Term, truncation.count, work->error);
        for (size_t k = 0; series->terms && k < truncation.count; k++)
            series->terms[series->term_count++] = truncation.terms[k];
    }
    free(truncation.terms);
    return scanned && series->terms;
}
