/* Figures that only steer the Fourier bound: any values are sound. They were found by trial on the
 * benchmark's families. "Tuning" in docs/algorithms.md says how much they matter. */
#ifndef BOUND_TUNING_H
#define BOUND_TUNING_H

/* ---- How many terms ------------------------------------------------------------------------- */

/* The best picks of n dice lie about 1 / n^3 apart. The series' error aims at this share of that.
 */
static const double series_tolerance = 1e-4;

/* The tail, as a share of a usual level while a reference is sought; of what the dearest pick gives
 * up while a node is narrowed, and while its picks are read; and of all a minorant's terms. */
static const double tail_for_reference = 1e-3;
static const double tail_for_narrowing = 0.03;
static const double tail_for_leaves = 0.01;
static const double tail_for_minorant = 0.003;

/* A term is smooth up to this frequency, over the deviation. A normal law's is then below 1e-13. */
static const double smooth_frequency = 8;

/* ---- Rounds of narrowing -------------------------------------------------------------------- */

/* For each free die, a round takes about as long as so many leaves: without cells, and with them.
 * Branching takes about as long as the last. */
static const double leaves_a_round = 30;
static const double leaves_a_split_round = 200;
static const double leaves_a_branch = 4000;

/* A round has gained enough if it takes this share off the dearest reduced cost, or the second off
 * the free dice or the swaps. */
static const double cost_gain = 0.2;
static const double count_gain = 0.0625;

/* Minorants help once the tilt is this much, over the deviation. */
static const double tilt_for_minorants = 1.5;

/* A multiplier is good enough when its pick's reduced cost is within this share of the dearest. */
static const double multiplier_slack = 0.2;

/* ---- Seeking a threshold -------------------------------------------------------------------- */

/* The first try is at most so many e-folds of the rare chance. A lower bound is sharp within so
 * many deviations of a cell's focus, and no step is longer than so many. */
static const double first_try_folds = 6;
static const double sharp_deviations = 1.5;
static const double longest_step = 0.6;

/* Newton's steps fall short on a concave bound, so the first is this share longer. Each stretch is
 * then the square of the last, and a little more: threefold at the fifth. */
static const double first_stretch = 0.03;
static const double stretch_growth = 0.05;

/* A threshold is not worth lowering, by bisection or by finer cells, by less than this share. */
static const double threshold_slack = 0.15;

/* ---- The entropy bound ---------------------------------------------------------------------- */

/* Rungs are no closer than this, over the deviation, and no higher than so many series' tilts. */
static const double closest_rungs = 0.25;
static const double highest_rung = 20;

/* Each multiplier that is tried is this share above the last. */
static const double multiplier_growth = 0.4;

/* These only end the work: the rungs of a ladder, and the multipliers tried for a weight. */
enum { MOST_RUNGS = 100, MOST_MULTIPLIERS = 10 };

#endif
