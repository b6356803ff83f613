#include "count/plan.h"

#include "base/threads.h"
#include "count/kronecker.h"
#include "count/lanes.h"
#include "count/sparse.h"

#include <math.h>

/* Below this, looking for a better plan takes longer than it can save. */
static const double trivial_seconds = 2e-5;

unsigned threads_worth_starting(double seconds, unsigned threads) {
    return seconds < 5e-4 ? 1 : threads;
}

/* The cut at which both parts have tallies of about the same size. */
static size_t middle_of(Rolls rolls) {
    if (rolls.count < 2 || die_equals(&rolls.dice[0], &rolls.dice[rolls.count - 1]))
        return rolls.count / 2;
    double before = 0, after = (double)hand_max((Hand){rolls.dice, rolls.count, 1});
    size_t cut = 0;
    do {
        before += (double)die_max(&rolls.dice[cut]);
        after -= (double)die_max(&rolls.dice[cut++]);
    } while (cut + 1 < rolls.count && before * (double)cut < after * (double)(rolls.count - cut));
    return cut;
}

static Plan plan_dense(Rolls rolls);

/* A product tree: many-sided or heavy dice, long runs of one die, and thousands of dice. */
static Plan plan_product(Rolls rolls, double seconds_to_beat) {
    size_t cut = middle_of(rolls);
    Rolls left = rolls_before(rolls, cut), right = rolls_from(rolls, cut);
    Plan plan = {rolls, BY_HALVES, kronecker_cost(rolls, cut), (double)rolls_reach(rolls) + 1};
    if (rolls_equal(left, right)) {
        plan.way = BY_SQUARING;
        plan.cost.seconds *= 0.65;
    }
    if (plan.cost.seconds >= seconds_to_beat)
        return plan;
    Cost parts = plan_dense(left).cost;
    double kept = tally_bytes((double)rolls_reach(left) + 1, rolls_bits(left));
    if (plan.way == BY_HALVES) {
        parts = cost_add(parts, plan_dense(right).cost);
        kept += tally_bytes((double)rolls_reach(right) + 1, rolls_bits(right));
    }
    plan.cost =
        (Cost){plan.cost.seconds + parts.seconds, fmax(plan.cost.bytes + kept, parts.bytes)};
    return plan;
}

static Plan cheaper(Plan a, Plan b) {
    return b.cost.seconds < a.cost.seconds ? b : a;
}

static Plan plan_dense(Rolls rolls) {
    Plan lanes = {rolls, BY_LANES, lanes_cost(rolls), (double)rolls_reach(rolls) + 1};
    if (rolls.count < 2 || lanes.cost.seconds < trivial_seconds)
        return lanes;
    return cheaper(lanes, plan_product(rolls, lanes.cost.seconds));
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
    sparse.cost = sparse_cost(rolls, &sparse.sums);
    double filling_seconds = (double)rolls_reach(rolls) * 4e-9; /* the least a dense tally takes */
    return sparse.cost.seconds < filling_seconds ? sparse : cheaper(sparse, plan_dense(rolls));
}

static double plan_cut(Rolls rolls, size_t cut, Plan halves[2]) {
    halves[0] = plan_tally(rolls_before(rolls, cut));
    halves[1] = plan_tally(rolls_from(rolls, cut));
    return halves[0].cost.seconds + halves[1].cost.seconds;
}

void plan_halves(Rolls rolls, Plan halves[2]) {
    double best = plan_cut(rolls, middle_of(rolls), halves);
    if (best < trivial_seconds || !has_wide_gaps(rolls))
        return;
    /* Where sums are sparse, width says little about work: bisect on the work itself. */
    for (size_t low = 1, high = rolls.count; low < high;) {
        size_t cut = low + (high - low) / 2;
        Plan tried[2];
        double seconds = plan_cut(rolls, cut, tried);
        if (seconds < best) {
            best = seconds;
            halves[0] = tried[0];
            halves[1] = tried[1];
        }
        if (tried[0].cost.seconds < tried[1].cost.seconds)
            low = cut + 1;
        else
            high = cut;
    }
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
    threads = threads_worth_starting(halves[0].cost.seconds + halves[1].cost.seconds, threads);
    Halves work = {halves, budget, MAX(1, threads / 2), tallies};
    return parallel_for(threads, 2, run_half, &work, error);
}

static bool run_product(const Plan *plan, Budget *budget, unsigned threads, Tally *tally,
                        Error *error) {
    size_t cut = middle_of(plan->rolls);
    Plan halves[2] = {plan_dense(rolls_before(plan->rolls, cut)),
                      plan_dense(rolls_from(plan->rolls, cut))};
    Tally parts[2] = {{0}, {0}};
    bool squaring = plan->way == BY_SQUARING;
    bool done = (squaring ? plan_run(&halves[0], budget, threads, &parts[0], error)
                          : plan_run_halves(halves, budget, threads, parts, error)) &&
                kronecker_tally(plan->rolls, &parts[0], &parts[!squaring], budget, tally, error);
    tally_clear(&parts[0]);
    tally_clear(&parts[1]);
    return done;
}

bool plan_run(const Plan *plan, Budget *budget, unsigned threads, Tally *tally, Error *error) {
    if (plan->cost.bytes >= (double)(SIZE_MAX / 2))
        return FAIL(error, MSG_OUT_OF_MEMORY);
    if (plan->way == BY_LANES)
        return lanes_tally(plan->rolls, cpu_instructions(), budget, tally, error);
    if (plan->way == BY_SPARSE_SUMS)
        return sparse_tally(plan->rolls, budget, tally, error);
    return run_product(plan, budget, threads, tally, error);
}
