#include "count/plan.h"

#include "base/threads.h"
#include "count/kronecker.h"
#include "count/lanes.h"
#include "count/power.h"
#include "count/sparse.h"

#include <math.h>

/* Below this, looking for a better plan takes longer than it can save. */
static const double trivial_seconds = 2e-5;

unsigned threads_worth_starting(double seconds, unsigned threads) {
    return seconds < 5e-4 ? 1 : threads;
}

/* The cut at which both parts have tallies of about the same size. */
static size_t even_cut(Rolls rolls) {
    double before = 0, after = (double)hand_max((Hand){rolls.dice, rolls.count, 1});
    size_t cut = 0;
    do {
        before += (double)die_max(&rolls.dice[cut]);
        after -= (double)die_max(&rolls.dice[cut++]);
    } while (cut + 1 < rolls.count && before * (double)cut < after * (double)(rolls.count - cut));
    return cut;
}

/* A cut near that one which leaves a long run of copies in one piece, if it can. */
static size_t middle_of(Rolls rolls) {
    enum { LONG_RUN = 50 };
    if (rolls.count < 2 || rolls_are_copies(rolls))
        return rolls.count / 2;
    size_t cut = even_cut(rolls), first = cut, end = cut + 1;
    while (first > 0 && die_equals(&rolls.dice[first - 1], &rolls.dice[cut]))
        first--;
    while (end < rolls.count && die_equals(&rolls.dice[end], &rolls.dice[cut]))
        end++;
    if (end - first < LONG_RUN)
        return cut;
    return first > 0 && (end == rolls.count || cut - first < end - cut) ? first : end;
}

static double dense_sums(Rolls rolls) {
    return (double)rolls_reach(rolls) + 1;
}

static Plan plan_dense(Rolls rolls);

/* A product tree is for many-sided or heavy dice, and for joining runs of copies. */
static Effort product_effort(Rolls rolls, double seconds_to_beat) {
    size_t cut = middle_of(rolls);
    double counts[] = {dense_sums(rolls_before(rolls, cut)), dense_sums(rolls_from(rolls, cut))};
    Effort effort = kronecker_effort(counts, dense_sums(rolls), rolls_bits(rolls)), parts = {0, 0};
    for (int side = 0; side < 2 && effort.seconds + parts.seconds < seconds_to_beat; side++) {
        Plan part = plan_dense((side ? rolls_from : rolls_before)(rolls, cut));
        parts = effort_add(parts, part.effort);
        effort.bytes += tally_bytes(part.sums, rolls_bits(part.rolls));
    }
    return (Effort){effort.seconds + parts.seconds, fmax(effort.bytes, parts.bytes)};
}

static Plan cheaper(Plan a, Plan b) {
    return b.effort.seconds < a.effort.seconds ? b : a;
}

static Plan plan_dense(Rolls rolls) {
    double sums = dense_sums(rolls);
    Plan best = {rolls, BY_LANES, lanes_effort(rolls), sums};
    if (rolls.count < 2 || best.effort.seconds < trivial_seconds)
        return best;
    best = cheaper(best, (Plan){rolls, BY_POWER, power_effort(rolls), sums});
    return cheaper(best,
                   (Plan){rolls, BY_PRODUCT, product_effort(rolls, best.effort.seconds), sums});
}

/* A listed sum costs about as much as a hundred lanes, so narrower gaps never pay. */
static bool has_wide_gaps(Rolls rolls) {
    enum { WIDE_GAP = 100 };
    for (size_t i = 0; i < rolls.count; i++)
        if (die_max(&rolls.dice[i]) / WIDE_GAP > (int64_t)rolls.dice[i].face_count)
            return true;
    return false;
}

Plan plan_tally(Rolls rolls) {
    if (!has_wide_gaps(rolls))
        return plan_dense(rolls);
    Plan sparse = {.rolls = rolls, .way = BY_SPARSE_SUMS};
    sparse.effort = sparse_effort(rolls, &sparse.sums);
    Effort least_dense = effort_of(0, tally_bytes((double)rolls_reach(rolls), 1));
    return sparse.effort.seconds < least_dense.seconds ? sparse
                                                       : cheaper(sparse, plan_dense(rolls));
}

static Pair pair_at(Rolls rolls, size_t cut) {
    Plan left = plan_tally(rolls_before(rolls, cut)), right = plan_tally(rolls_from(rolls, cut));
    Pair pair = {{left, right}, effort_add(left.effort, right.effort)};
    double pairing =
        tally_pairs_operations((double[]){left.sums, right.sums},
                               (double[]){rolls_bits(left.rolls), rolls_bits(right.rolls)});
    pair.effort = effort_add(pair.effort, effort_of(pairing, 0));
    return pair;
}

static void keep_cheaper(Pair *best, Pair tried) {
    if (tried.effort.seconds < best->effort.seconds)
        *best = tried;
}

Pair plan_pair(Rolls rolls) {
    Pair best = pair_at(rolls, middle_of(rolls));
    if (best.effort.seconds < trivial_seconds)
        return best;
    if (rolls_are_copies(rolls)) /* one long power takes no longer than two, and needs no pairing */
        keep_cheaper(&best, pair_at(rolls, 0));
    if (!has_wide_gaps(rolls))
        return best;
    /* Where sums are sparse, width says little about work: bisect on the work itself. */
    for (size_t low = 1, high = rolls.count; low < high;) {
        size_t cut = low + (high - low) / 2;
        Pair tried = pair_at(rolls, cut);
        keep_cheaper(&best, tried);
        if (tried.halves[0].effort.seconds < tried.halves[1].effort.seconds)
            low = cut + 1;
        else
            high = cut;
    }
    return best;
}

typedef struct {
    const Plan *plans;
    Budget *budget;
    unsigned threads_each;
    Tally *tallies;
} Halves;

static bool run_half(void *context, unsigned worker, size_t half, Error *error) {
    (void)worker;
    const Halves *halves = context;
    return plan_run(&halves->plans[half], halves->budget, halves->threads_each,
                    &halves->tallies[half], error);
}

bool plan_run_halves(const Plan halves[2], Budget *budget, unsigned threads, Tally tallies[2],
                     Error *error) {
    threads = threads_worth_starting(halves[0].effort.seconds + halves[1].effort.seconds, threads);
    Halves work = {halves, budget, MAX(1, threads / 2), tallies};
    return parallel_for(threads, 2, run_half, &work, error);
}

static bool run_product(const Plan *plan, Budget *budget, unsigned threads, Tally *tally,
                        Error *error) {
    size_t cut = middle_of(plan->rolls);
    Plan halves[2] = {plan_dense(rolls_before(plan->rolls, cut)),
                      plan_dense(rolls_from(plan->rolls, cut))};
    Tally parts[2] = {{0}, {0}};
    bool done = plan_run_halves(halves, budget, threads, parts, error) &&
                kronecker_tally(&parts[0], &parts[1], (size_t)plan->sums, rolls_bits(plan->rolls),
                                budget, tally, error);
    tally_clear(&parts[0]);
    tally_clear(&parts[1]);
    return done;
}

bool plan_run(const Plan *plan, Budget *budget, unsigned threads, Tally *tally, Error *error) {
    if (plan->effort.bytes >= (double)(SIZE_MAX / 2))
        return FAIL(error, MSG_OUT_OF_MEMORY);
    if (plan->way == BY_LANES)
        return lanes_tally(plan->rolls, cpu_instructions(), budget, tally, error);
    if (plan->way == BY_POWER)
        return power_tally(plan->rolls, budget, tally, error);
    if (plan->way == BY_SPARSE_SUMS)
        return sparse_tally(plan->rolls, budget, tally, error);
    return run_product(plan, budget, threads, tally, error);
}
