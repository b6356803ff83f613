/* A SmallKernel's Fourier terms. The includer first defines VECTOR_BYTES.
 * Lemma 6.4 counts the operations here: change the two together. */
#include "search/small/kernel.h"

#include "base/integer.h"

#include <math.h>
#include <string.h>
#if VECTOR_BYTES == 32
#include <immintrin.h>
#endif

typedef float Floats __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t Wholes __attribute__((vector_size(VECTOR_BYTES)));
typedef float Quad __attribute__((vector_size(16)));

/* One term is in each lane, so a batch takes one vector or two. */
enum { WIDTH = sizeof(Floats) / sizeof(float), PARTS = BATCH_TERMS / WIDTH };

typedef struct __attribute__((may_alias)) {
    Floats re, im;
} Complex;

typedef struct {
    Floats odd; /* 2k + 1, so that ω_k = odd × π/N */
    float turn, per_turn, half_radians;
} Frequencies;

static inline Floats all(float value) {
    return value - (Floats){0};
}

/* a × b + c. The error bound holds whether that is rounded once or twice. */
static inline Floats multiply_add(Floats a, Floats b, Floats c) {
#if VECTOR_BYTES == 32
    return _mm256_fmadd_ps(a, b, c);
#else
    return a * b + c;
#endif
}

static inline Frequencies frequencies_from(int first, int period) {
    float turn = 2 * (float)period;
    Frequencies frequencies = {
        .turn = turn, .per_turn = 1 / turn, .half_radians = (float)(M_PI / turn)};
    for (int lane = 0; lane < WIDTH; lane++)
        frequencies.odd[lane] = (float)(2 * (first + lane) + 1);
    return frequencies;
}

/* e^(ix) for |x| ≤ π/2, by Taylor's series. */
static inline Complex rotation(Floats x) {
    static const float cosine[] = {1,           -1.0F / 2,    1.0F / 24,
                                   -1.0F / 720, 1.0F / 40320, -1.0F / 3628800};
    static const float sine[] = {
        1, -1.0F / 6, 1.0F / 120, -1.0F / 5040, 1.0F / 362880, -1.0F / 39916800};
    Floats y = x * x, re = all(cosine[5]), im = all(sine[5]);
    for (int i = 4; i >= 0; i--) {
        re = multiply_add(re, y, all(cosine[i]));
        im = multiply_add(im, y, all(sine[i]));
    }
    return (Complex){re, x * im};
}

/* e^(iω × face). Whole turns come off exactly, and half of what is left is in rotation's range. */
static inline Complex phase_of(int face, const Frequencies *frequencies) {
    Floats steps = (float)face * frequencies->odd;
    Wholes turns =
        __builtin_convertvector(multiply_add(steps, all(frequencies->per_turn), all(0.5F)), Wholes);
    steps = multiply_add(__builtin_convertvector(turns, Floats), all(-frequencies->turn), steps);
    Complex half = rotation(steps * frequencies->half_radians);
    return (Complex){multiply_add(half.re, half.re, -(half.im * half.im)),
                     (half.re + half.re) * half.im};
}

/* φ(ω) = E[e^(iωX)]. */
static inline Complex characteristic(const Die *die, int64_t lowest,
                                     const Frequencies *frequencies) {
    Complex sum = {{0}, {0}};
    for (const Face *face = die->faces; face < die->faces + die->face_count; face++) {
        Complex phase = phase_of((int)(face->value - lowest), frequencies);
        Floats weight = all((float)(int32_t)face->weight);
        sum.re = multiply_add(phase.re, weight, sum.re);
        sum.im = multiply_add(phase.im, weight, sum.im);
    }
    float share = 1 / (float)(int32_t)die->sides;
    return (Complex){sum.re * share, sum.im * share};
}

/* w = -(1 + i cot(ω/2)) / N, times CHANCE_UNIT. */
static inline Complex weight_of(const Frequencies *frequencies) {
    Complex half = rotation(frequencies->odd * frequencies->half_radians);
    float scale = -2.0F * CHANCE_UNIT * frequencies->per_turn;
    return (Complex){all(scale), scale * half.re / half.im};
}

static inline Complex *part_of(const Terms *terms, int part) {
    return (Complex *)terms + part;
}

/* Doubles a table: the sets that take the die get its φ, and those that leave it the conjugate. */
static inline void add_die(Complex phi, Terms *table, size_t sets, int part) {
    for (size_t set = 0; set < sets; set++) {
        Complex *left = part_of(&table[set], part), *taken = part_of(&table[set + sets], part);
        Floats re = left->re, ii = left->im * phi.im, ir = left->im * phi.re;
        *left = (Complex){multiply_add(re, phi.re, ii), multiply_add(re, -phi.im, ir)};
        *taken = (Complex){multiply_add(re, phi.re, -ii), multiply_add(re, phi.im, ir)};
    }
}

static void tabulate(const SmallPool *pool, int first, Batch *batch) {
    size_t half = pool->count / 2;
    for (int part = 0; part < PARTS; part++) {
        Frequencies frequencies = frequencies_from(first + part * WIDTH, pool->period);
        Complex phis[SMALL_MOST_DICE];
        for (size_t die = 0; die < 2 * half; die++) {
            phis[die] = characteristic(&pool->dice[die], pool->lowest, &frequencies);
            Floats power = phis[die].re * phis[die].re + phis[die].im * phis[die].im;
            memcpy(&batch->powers[die][part * WIDTH], &power, sizeof power);
        }
        *part_of(batch->rows, part) = weight_of(&frequencies);
        *part_of(batch->columns, part) = (Complex){all(1), all(0)};
        for (size_t die = 0; die < half; die++) {
            add_die(phis[die], batch->rows, (size_t)1 << die, part);
            add_die(phis[half + die], batch->columns, (size_t)1 << die, part);
        }
    }
}

static inline int32_t total(const Floats terms[PARTS]) {
    Quad quads[2];
    memcpy(quads, terms, sizeof quads);
    Quad sums = quads[0] + quads[1];
    sums += (Quad){sums[2], sums[3], sums[2], sums[3]};
    return (int32_t)(sums[0] + sums[1]);
}

static inline Floats lesser(Floats a, Floats b) {
#if VECTOR_BYTES == 32
    return _mm256_min_ps(a, b);
#else
    return (Floats)(((a < b) & (Wholes)a) | (~(a < b) & (Wholes)b));
#endif
}

static inline Floats greater(Floats a, Floats b) {
#if VECTOR_BYTES == 32
    return _mm256_max_ps(a, b);
#else
    return (Floats)(((a > b) & (Wholes)a) | (~(a > b) & (Wholes)b));
#endif
}

/* Lemma 6.3: each lane is taken at whichever end of the partners' range gives more. */
static void bound(const Halves *halves, const Halves *partners, int32_t *bounds) {
    Complex lows[PARTS], highs[PARTS];
    for (int part = 0; part < PARTS; part++) {
        Complex low = *part_of(&partners->table[partners->sets[0]], part), high = low;
        for (size_t i = 1; i < partners->count; i++) {
            const Complex *partner = part_of(&partners->table[partners->sets[i]], part);
            low = (Complex){lesser(low.re, partner->re), lesser(low.im, partner->im)};
            high = (Complex){greater(high.re, partner->re), greater(high.im, partner->im)};
        }
        lows[part] = low;
        highs[part] = high;
    }
    for (size_t i = 0; i < halves->count; i++) {
        Floats terms[PARTS];
        for (int part = 0; part < PARTS; part++) {
            const Complex *own = part_of(&halves->table[halves->sets[i]], part);
            terms[part] = greater(own->re * lows[part].re, own->re * highs[part].re) -
                          lesser(own->im * lows[part].im, own->im * highs[part].im);
        }
        bounds[i] = total(terms);
    }
}

static int32_t add_terms(const SmallPool *pool, const Batch *batch, Candidates *candidates,
                         size_t first) {
    size_t half = pool->count / 2;
    int32_t highest = INT32_MIN;
    for (size_t i = first; i < candidates->count; i++) {
        DiceSet pick = candidates->picks[i];
        Floats terms[PARTS];
        for (int part = 0; part < PARTS; part++) {
            const Complex *row = part_of(&batch->rows[pick & ((1U << half) - 1)], part),
                          *column = part_of(&batch->columns[pick >> half], part);
            terms[part] = multiply_add(row->re, column->re, -(row->im * column->im));
        }
        candidates->sums[i] += total(terms);
        highest = MAX(highest, candidates->sums[i]);
    }
    return highest;
}
