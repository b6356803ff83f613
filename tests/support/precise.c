#include "support/precise.h"

#include "support/testing.h"

void clear_real(arb_t *number) {
    arb_clear(*number);
}

void clear_complex(acb_t *number) {
    acb_clear(*number);
}

int precise_finish(void **state) {
    (void)state;
    flint_cleanup();
    return 0;
}

static double rounded(const arb_t number) {
    return arf_get_d(arb_midref(number), ARF_RND_NEAR);
}

static bool is_at_most(const arb_t number, double most) {
    REAL(limit);
    arb_set_d(limit, most);
    return most == INFINITY || (!isnan(most) && arb_le(number, limit));
}

void assert_in_ball(const arb_t truth, Ball ball, const char *what) {
    REAL(miss);
    arb_set_d(miss, ball.mid);
    arb_sub(miss, miss, truth, WIDE_BITS);
    arb_abs(miss, miss);
    if (isfinite(ball.mid + ball.radius) && !is_at_most(miss, ball.radius))
        fail_msg("%s: %.17g is off by %g, not by %g", what, ball.mid, rounded(miss), ball.radius);
}

void assert_between(const arb_t truth, Interval range, const char *what) {
    REAL(negated);
    arb_neg(negated, truth);
    if (!is_at_most(truth, range.high) || !is_at_most(negated, -range.low))
        fail_msg("%s: %.17g is outside %.17g .. %.17g", what, rounded(truth), range.low,
                 range.high);
}

void assert_near(const acb_t truth, Complex number, double error, const char *what) {
    COMPLEX(difference);
    REAL(miss);
    acb_set_d_d(difference, number.re, number.im);
    acb_sub(difference, difference, truth, BITS);
    acb_abs(miss, difference, BITS);
    if (!is_at_most(miss, error))
        fail_msg("%s is off by %g, not by %g", what, rounded(miss), error);
}

void precise_add(arb_t sum, double a, double b) {
    REAL(left);
    REAL(right);
    arb_set_d(left, a);
    arb_set_d(right, b);
    arb_addmul(sum, left, right, BITS);
}

/* Keeps only the midpoint, good to 70 digits: rectangles would widen with each of 10,000 turns. */
void precise_multiply(acb_t product, Complex factor) {
    COMPLEX(other);
    acb_set_d_d(other, factor.re, factor.im);
    acb_mul(product, product, other, BITS);
    acb_get_mid(product, product);
}

void precise_chance(arb_t chance, const Part *part, size_t face) {
    size_t place = part->is_rivals ? part->face_count - 1 - face : face;
    arb_set_ui(chance, part->die->faces[place].weight);
    arb_div_ui(chance, chance, part->die->sides, BITS);
}

void precise_point(acb_t point, const Series *series, size_t term) {
    arb_set_d(acb_realref(point), series->tilt);
    arb_const_pi(acb_imagref(point), BITS);
    arb_mul_si(acb_imagref(point), acb_imagref(point), series->terms[term].harmonic, BITS);
    arb_div_si(acb_imagref(point), acb_imagref(point), series->period, BITS);
}

void precise_phase(acb_t phase, const Series *series, size_t term, int64_t amount) {
    precise_point(phase, series, term);
    arb_zero(acb_realref(phase));
    acb_mul_si(phase, phase, -amount, BITS);
    acb_exp(phase, phase, BITS);
}

size_t part_rolled(const Margin *margin, const bool *taken, size_t roll) {
    if (roll < margin->game->count)
        return margin->part_of[roll][taken[roll]];
    size_t part = margin->part_count - 1;
    for (roll -= margin->game->count; roll >= margin->parts[part].always; part--)
        roll -= margin->parts[part].always;
    return part;
}

void precise_log_mgf(arb_t log_mgf, const Series *series, size_t g, const bool *taken,
                     int64_t total) {
    arb_zero(log_mgf);
    precise_add(log_mgf, -series->mgfs[g].tilt, (double)total);
    for (size_t roll = 0; roll < series->margin.roll_count; roll++)
        precise_add(log_mgf, series->mgfs[g].log_masses[part_rolled(&series->margin, taken, roll)],
                    1);
}

void precise_term(acb_t value, const Series *series, size_t term, double draw_worth,
                  const bool *taken, int64_t total) {
    const Complex *kernels = series->terms[term].kernels;
    COMPLEX(kernel);
    acb_set_d_d(kernel, kernels[0].re, kernels[0].im);
    for (int wins = 0; wins < 2; wins++) {
        precise_add(acb_realref(kernel), kernels[wins].re, wins ? draw_worth : -draw_worth);
        precise_add(acb_imagref(kernel), kernels[wins].im, wins ? draw_worth : -draw_worth);
    }
    precise_phase(value, series, term, total);
    acb_mul(value, value, kernel, BITS);
    for (size_t roll = 0; roll < series->margin.roll_count; roll++)
        precise_multiply(value,
                         series_factors(series, term)[part_rolled(&series->margin, taken, roll)]);
}
