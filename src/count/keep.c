/* Outcomes are sorted by their threshold, the face v of the lowest die that is kept. If a of the k
 * kept dice are above it, the sum is k v plus their excess over v. So with Q the polynomial of one
 * die's excess, the threshold adds x^(k v) Σ c_a Q^a, which Horner's rule works out. The ways c_a
 * of all the other dice are in docs/counting.md. */
#include "count/keep.h"

#include "count/combine.h"
#include "count/kronecker.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Distribution *die;
    size_t rolled, kept;
    int64_t step;
    double bits; /* of all outcomes */
    Budget *budget;
    Error *error;
} Keep;

/* ---- The dice that are not above the threshold --------------------------------------------- */

/* Gives c_a for a = k - 1, k - 2, … 0. Of m dice, `few_below` is the ways for none to be above the
 * threshold and at most the d dropped ones below it. */
typedef struct {
    size_t dice;        /* m */
    mpz_t below;        /* L, the weight of the faces under the threshold; w is its own */
    mpz_t not_above;    /* L + w */
    mpz_t few_below;    /* Σ C(m, j) L^j w^(m - j) over j ≤ d */
    mpz_t one_too_many; /* C(m, d) L^(d + 1) w^(m - d) */
    mpz_t choices;      /* C(n, m) */
    mpz_t first_choices, ways;
} Others;

static void others_init(Others *others, const Keep *keep) {
    mpz_inits(others->below, others->not_above, others->few_below, others->one_too_many,
              others->choices, others->first_choices, others->ways, NULL);
    mpz_bin_uiui(others->first_choices, keep->rolled, keep->kept);
}

static void others_clear(Others *others) {
    mpz_clears(others->below, others->not_above, others->few_below, others->one_too_many,
               others->choices, others->first_choices, others->ways, NULL);
}

/* Thresholds come in ascending order. */
static void others_start(Others *others, const Keep *keep, size_t threshold) {
    others->dice = keep->rolled - keep->kept;
    mpz_set(others->below, others->not_above);
    mpz_add(others->not_above, others->below, keep->die->ways[threshold]);
    mpz_pow_ui(others->few_below, others->not_above, others->dice);
    mpz_pow_ui(others->one_too_many, others->below, others->dice + 1);
    mpz_set(others->choices, others->first_choices);
}

static mpz_srcptr others_next(Others *others, const Keep *keep, size_t threshold) {
    size_t dropped = keep->rolled - keep->kept, dice = ++others->dice;
    mpz_mul(others->few_below, others->few_below, others->not_above);
    mpz_sub(others->few_below, others->few_below, others->one_too_many);
    mpz_mul(others->one_too_many, others->one_too_many, keep->die->ways[threshold]);
    mpz_mul_ui(others->one_too_many, others->one_too_many, dice);
    mpz_divexact_ui(others->one_too_many, others->one_too_many, dice - dropped);
    mpz_mul_ui(others->choices, others->choices, keep->rolled - dice + 1);
    mpz_divexact_ui(others->choices, others->choices, dice);
    mpz_mul(others->ways, others->choices, others->few_below);
    return others->ways;
}

static double others_operations(const Keep *keep) {
    enum { CALLS = 8, POWERS = 2 };
    double width = (double)tally_width(keep->bits);
    double each = CALLS * (GMP_CALL + LIMB_PRODUCT * width) +
                  multiply_operations(width, (double)tally_width((double)keep->rolled));
    return (double)keep->die->count *
           ((double)keep->kept * each + POWERS * multiply_operations(width / 2, width / 2));
}

/* ---- Dense: a polynomial is one long integer, as in kronecker.c ----------------------------- */

/* A term of (1 - x) P, for P the die. Weights change seldom, so there are few: two for a d20. */
typedef struct {
    size_t place;
    mpz_t rise;
} Edge;

typedef struct {
    Edge *edges; /* ascending */
    size_t edge_count;
    Tally horner, next, total;
} Dense;

static size_t place_of(const Keep *keep, size_t face) {
    return (size_t)((keep->die->sums[face] - distribution_min(keep->die)) / keep->step);
}

static bool touches_next(const Keep *keep, size_t face) {
    const Distribution *die = keep->die;
    return face + 1 < die->count && die->sums[face + 1] - die->sums[face] == keep->step;
}

static bool ends_run(const Keep *keep, size_t face) {
    return !touches_next(keep, face) ||
           mpz_cmp(keep->die->ways[face], keep->die->ways[face + 1]) != 0;
}

static mpz_ptr add_edge(Dense *dense, size_t place) {
    Edge *edge = &dense->edges[dense->edge_count++];
    edge->place = place;
    mpz_init(edge->rise);
    return edge->rise;
}

/* All but the first, which is never above a threshold. */
static void find_edges(const Keep *keep, Dense *dense) {
    mpz_t *weights = keep->die->ways;
    for (size_t face = 0; face < keep->die->count; face++) {
        size_t after = place_of(keep, face) + 1;
        if (touches_next(keep, face)) {
            if (ends_run(keep, face))
                mpz_sub(add_edge(dense, after), weights[face + 1], weights[face]);
            continue;
        }
        mpz_neg(add_edge(dense, after), weights[face]);
        if (face + 1 < keep->die->count)
            mpz_set(add_edge(dense, place_of(keep, face + 1)), weights[face + 1]);
    }
}

/* Adds factor × x^shift × from to the first `count` sums of `to`. A borrow may leave the top, but
 * the true result is positive and fits, so it is right once every term is in. */
static void add_multiple(Tally *to, const Tally *from, size_t count, size_t shift,
                         const mpz_t factor) {
    const mp_limb_t *digits = mpz_limbs_read(factor);
    for (size_t i = 0; shift < count && i < mpz_size(factor); i++) {
        mp_limb_t *target = to->ways + shift * to->width + i;
        mp_size_t length = (mp_size_t)((count - shift) * to->width - i);
        if (digits[i] == 1)
            (mpz_sgn(factor) > 0 ? mpn_add_n : mpn_sub_n)(target, target, from->ways, length);
        else
            (mpz_sgn(factor) > 0 ? mpn_addmul_1 : mpn_submul_1)(target, from->ways, length,
                                                                digits[i]);
    }
}

/* Multiplies the `held` sums of `horner` by Q, into `count` sums: first by 1/(1 - x), which is a
 * running total, and then by (1 - x) Q, whose terms are the first face and the `edges` past it. */
static bool multiply_by_excess(const Keep *keep, Dense *dense, size_t threshold, const Edge *edges,
                               size_t held, size_t count) {
    size_t width = dense->horner.width, origin = place_of(keep, threshold);
    mp_limb_t *ways = dense->horner.ways;
    for (size_t i = 1; i < held; i++)
        mpn_add_n(ways + i * width, ways + i * width, ways + (i - 1) * width, (mp_size_t)width);
    for (size_t i = held; i < count; i++)
        memcpy(ways + i * width, ways + (held - 1) * width, width * sizeof *ways);
    memset(dense->next.ways, 0, count * width * sizeof *ways);
    add_multiple(&dense->next, &dense->horner, count, place_of(keep, threshold + 1) - origin,
                 keep->die->ways[threshold + 1]);
    for (const Edge *edge = edges; edge < dense->edges + dense->edge_count; edge++) {
        if (!budget_check_time(keep->budget, keep->error))
            return false;
        add_multiple(&dense->next, &dense->horner, count, edge->place - origin, edge->rise);
    }
    dense->horner.ways = dense->next.ways;
    dense->next.ways = ways;
    return true;
}

static bool add_dense_threshold(const Keep *keep, Dense *dense, Others *others, size_t threshold,
                                const Edge *edges) {
    size_t width = dense->total.width, count = 1, origin = place_of(keep, threshold);
    size_t reach = place_of(keep, keep->die->count - 1) - origin;
    others_start(others, keep, threshold);
    for (size_t above = keep->kept; above-- > 0;) {
        mpz_srcptr ways = others_next(others, keep, threshold);
        if (above > 0 && reach == 0) /* no face is above the highest */
            continue;
        memset(dense->horner.ways, 0, width * sizeof(mp_limb_t));
        memcpy(dense->horner.ways, mpz_limbs_read(ways), mpz_size(ways) * sizeof(mp_limb_t));
        if (above > 0 && !multiply_by_excess(keep, dense, threshold, edges, count, count + reach))
            return false;
        count += above > 0 ? reach : 0;
    }
    mp_limb_t *total = dense->total.ways + keep->kept * origin * width;
    mpn_add_n(total, total, dense->horner.ways, (mp_size_t)(count * width));
    return budget_check_time(keep->budget, keep->error);
}

static bool keep_dense(const Keep *keep, Others *others, Distribution *sum) {
    size_t faces = keep->die->count, width = tally_width(keep->bits);
    size_t count = keep->kept * place_of(keep, faces - 1) + 1;
    Dense dense = {.edges = allocate(2 * faces, sizeof(Edge), keep->error)};
    bool going = dense.edges && tally_start(&dense.horner, count, width, keep->error) &&
                 tally_start(&dense.next, count, width, keep->error) &&
                 tally_start(&dense.total, count, width, keep->error);
    if (going)
        find_edges(keep, &dense);
    const Edge *edges = dense.edges;
    for (size_t threshold = 0; going && threshold < faces; threshold++) {
        while (threshold + 1 < faces && edges->place <= place_of(keep, threshold + 1))
            edges++;
        going = add_dense_threshold(keep, &dense, others, threshold, edges);
    }
    tally_clear(&dense.horner);
    tally_clear(&dense.next);
    going = going &&
            distribution_of_tally(&dense.total, (int64_t)keep->kept * distribution_min(keep->die),
                                  keep->step, keep->budget, sum, keep->error);
    tally_clear(&dense.total);
    for (size_t i = 0; i < dense.edge_count; i++)
        mpz_clear(dense.edges[i].rise);
    free(dense.edges);
    return going;
}

static double places_above(const Keep *keep, size_t face) {
    int64_t places = (distribution_max(keep->die) - keep->die->sums[face]) / keep->step;
    return (double)places;
}

static Effort dense_effort(const Keep *keep) {
    enum { RUNNING_TOTAL = 30, TALLIES = 3 }; /* the first is a short call's operations */
    double kept = (double)keep->kept, width = (double)tally_width(keep->bits);
    double weight_limbs = (double)tally_width(keep->bits / (double)keep->rolled);
    double operations = 0, edges = 0, sums = kept * places_above(keep, 0) + 1;
    for (size_t face = keep->die->count; face-- > 0;) {
        double each = RUNNING_TOTAL + width * (LIMB_SUM + LIMB_PRODUCT * edges * weight_limbs);
        operations += kept * (kept - 1) / 2 * places_above(keep, face) * each;
        edges += ends_run(keep, face) + !touches_next(keep, face);
    }
    return effort_add(effort_of(operations, TALLIES * tally_bytes(sums, keep->bits)),
                      distribution_holding(sums, keep->bits));
}

/* ---- Sparse: only the sums that occur ------------------------------------------------------- */

static bool add_sparse_threshold(const Keep *keep, Others *others, size_t threshold,
                                 Distribution *sum) {
    const Distribution *die = keep->die;
    mpz_t one;
    mpz_init_set_ui(one, 1);
    const Distribution nothing = {1, 0, &(int64_t){0}, &one};
    Distribution horner = {0};
    bool going = true;
    others_start(others, keep, threshold);
    for (size_t above = keep->kept; going && above-- > 0;) {
        Distribution next = {0};
        going = distribution_merge(&next, &nothing, 0, others_next(others, keep, threshold),
                                   keep->error);
        for (size_t face = threshold + 1; going && horner.count > 0 && face < die->count; face++)
            going = distribution_merge(&next, &horner, die->sums[face] - die->sums[threshold],
                                       die->ways[face], keep->error) &&
                    budget_check_time(keep->budget, keep->error);
        distribution_replace(&horner, &next);
    }
    going = going && budget_check_time(keep->budget, keep->error) &&
            distribution_merge(sum, &horner, (int64_t)keep->kept * die->sums[threshold], one,
                               keep->error);
    distribution_clear(&horner);
    mpz_clear(one);
    return going;
}

static bool keep_sparse(const Keep *keep, Others *others, Distribution *sum) {
    for (size_t threshold = 0; threshold < keep->die->count; threshold++)
        if (!add_sparse_threshold(keep, others, threshold, sum))
            return false;
    return true;
}

/* As if no two sets of faces had the same sum. */
static Effort sparse_effort(const Keep *keep) {
    enum { LISTS = 3 };
    size_t faces = keep->die->count, kept = keep->kept;
    double places = (double)kept * places_above(keep, 0) + 1;
    double sums = fmin(places, binomial(kept + faces - 1, kept));
    double made = fmin(places * (double)(kept * faces), binomial(kept + faces, kept));
    Effort making = distribution_holding(made, keep->bits);
    double each = MERGE_STEP + GMP_CALL + LIMB_PRODUCT * (double)tally_width(keep->bits);
    double merging = kept > 1 ? made * (double)faces * each : 0;
    return (Effort){making.seconds + effort_of(merging, 0).seconds,
                    LISTS * distribution_holding(sums, keep->bits).bytes};
}

bool keep_highest(Distribution *die, size_t rolled, size_t kept, KeepWay way, Budget *budget,
                  Error *error) {
    int64_t step = distribution_step(die);
    Keep keep = {die,    rolled, kept, MAX(step, 1), (double)rolled * distribution_bits(die),
                 budget, error};
    Effort dense = dense_effort(&keep), sparse = sparse_effort(&keep);
    bool is_dense = way == KEEP_CHEAPEST ? dense.seconds <= sparse.seconds : way == KEEP_DENSE;
    Effort effort = effort_add(is_dense ? dense : sparse, effort_of(others_operations(&keep), 0));
    if (!count_check_needed(effort, budget, error))
        return false;
    Others others;
    others_init(&others, &keep);
    Distribution sum = {0};
    bool done = (is_dense ? keep_dense : keep_sparse)(&keep, &others, &sum);
    others_clear(&others);
    distribution_replace(die, &sum);
    return done;
}
