/* The inner loops of lanes.c, compiled once for each instruction set. */
#ifndef COUNT_LANES_KERNEL_H
#define COUNT_LANES_KERNEL_H

#include "model/die.h"

/* `first` and `end` are multiples of this. */
enum { LANE_BLOCK = 32 };

/* Few instruction sets multiply 64-bit lanes in one step, so a light face is added once for each
 * side that shows it. */
enum { ADDITIONS_A_MULTIPLY = 3, MOST_LISTED_SIDES = 128 };
static inline bool rolls_by_sides(const Die *die) {
    return die->sides <= MOST_LISTED_SIDES && die->sides <= ADDITIONS_A_MULTIPLY * die->face_count;
}

typedef struct {
    /* lanes[i] = Σ weight × lanes[i - value], in place. It reads up to die_max before `first`. */
    void (*roll)(uint64_t *lanes, size_t first, size_t end, const Die *die);

    /* Adds the carries in, keeps each lane's low `digit_bits`, and leaves the rest as carries. */
    void (*carry)(uint64_t *restrict lanes, uint64_t *restrict carries, size_t first, size_t end,
                  unsigned digit_bits);
} LanesKernel;

extern const LanesKernel lanes_portable, lanes_avx2;

#endif
