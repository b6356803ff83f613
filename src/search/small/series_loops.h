/* A SmallKernel's add_terms, with one term in each lane. The includer first sets VECTOR_BYTES.
 * The error bound counts the operations here: change the two together. */
#include "search/small/kernel.h"

#include "base/integer.h"

#include <math.h>
#include <string.h>
#ifdef __FMA__
#include <immintrin.h>
#endif

typedef float Floats __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t Wholes __attribute__((vector_size(VECTOR_BYTES)));
typedef float Quad __attribute__((vector_size(16)));

enum { TERMS = sizeof(Floats) / sizeof(float), HALF_SETS = 1 << SMALL_MOST_DICE / 2 };

typedef struct {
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
#if defined(__FMA__) && VECTOR_BYTES == 32
    return _mm256_fmadd_ps(a, b, c);
#else
    return a * b + c;
#endif
}

static inline Frequencies frequencies_from(int first, int window) {
    float turn = 2 * (float)window;
    Frequencies frequencies = {
        .turn = turn, .per_turn = 1 / turn, .half_radians = (float)(M_PI / turn)};
    for (int lane = 0; lane < TERMS; lane++)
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

/* w = -(1 + i cot(ω/2)) / N, in units of a score. */
static inline Complex weight_of(const Frequencies *frequencies) {
    Complex half = rotation(frequencies->odd * frequencies->half_radians);
    float scale = -2.0F * SCORE_UNIT * frequencies->per_turn;
    return (Complex){all(scale), scale * half.re / half.im};
}

/* table[set] = table[0] × the φ of each die in the set × the conjugate φ of each other one. */
static inline void tabulate(const Complex *dice, size_t count, Complex *table) {
    for (size_t die = 0, size = 1; die < count; die++, size *= 2) {
        Complex phi = dice[die];
        for (size_t set = 0; set < size; set++) {
            Floats re = table[set].re, ii = table[set].im * phi.im, ir = table[set].im * phi.re;
            table[set] = (Complex){multiply_add(re, phi.re, ii), multiply_add(re, -phi.im, ir)};
            table[set + size] =
                (Complex){multiply_add(re, phi.re, -ii), multiply_add(re, phi.im, ir)};
        }
    }
}

static inline Quad fold(Floats terms) {
    Quad quads[TERMS / 4];
    memcpy(quads, &terms, sizeof terms);
    return TERMS == 4 ? quads[0] : quads[0] + quads[TERMS / 4 - 1];
}

/* In two passes, since compilers add across lanes well only for many picks at once. */
static inline void add_products(const Complex *low, const Complex *high, size_t low_dice,
                                Field *field) {
    enum { CHUNK = 256 };
    unsigned low_mask = (1U << low_dice) - 1;
    for (size_t first = 0; first < field->count; first += CHUNK) {
        size_t count = MIN(CHUNK, field->count - first);
        float parts[4 * CHUNK];
        for (size_t i = 0; i < count; i++) {
            unsigned pick = field->picks[first + i];
            const Complex *a = &low[pick & low_mask], *b = &high[pick >> low_dice];
            Quad real_parts = fold(multiply_add(a->re, b->re, -(a->im * b->im)));
            memcpy(&parts[4 * i], &real_parts, sizeof real_parts);
        }
        for (size_t i = 0; i < count; i++)
            field->scores[first + i] += (int32_t)((parts[4 * i] + parts[4 * i + 1]) +
                                                  (parts[4 * i + 2] + parts[4 * i + 3]));
    }
}

static int32_t add_terms(const SmallPool *pool, int first, Field *field, Powers *powers) {
    size_t half = pool->count / 2;
    for (int done = 0; done < BATCH_TERMS; done += TERMS) {
        Frequencies frequencies = frequencies_from(first + done, pool->window);
        Complex phis[SMALL_MOST_DICE], low[HALF_SETS], high[HALF_SETS];
        for (size_t die = 0; die < 2 * half; die++) {
            phis[die] = characteristic(&pool->dice[die], pool->lowest, &frequencies);
            Floats power = phis[die].re * phis[die].re + phis[die].im * phis[die].im;
            memcpy(&powers->of[die][done], &power, sizeof power);
        }
        low[0] = weight_of(&frequencies);
        high[0] = (Complex){all(1), all(0)};
        tabulate(phis, half, low);
        tabulate(phis + half, half, high);
        add_products(low, high, half, field);
    }
    int32_t highest = INT32_MIN;
    for (size_t i = 0; i < field->count; i++)
        highest = MAX(highest, field->scores[i]);
    return highest;
}
