/* The body of a LanesKernel. The file that includes it first sets VECTOR_BYTES. */
#include "count/lanes_kernel.h"

typedef uint64_t Vector __attribute__((vector_size(VECTOR_BYTES), aligned(8), may_alias));

/* Eight running sums stay in registers while the faces go by. */
enum { VECTORS = 8, STRIDE = VECTORS * sizeof(Vector) / sizeof(uint64_t) };

static inline void store(uint64_t *block, const Vector *sums) {
    for (size_t i = 0; i < VECTORS; i++)
        ((Vector *)block)[i] = sums[i];
}

/* Both go from the top down, so that no lane is read after it was written. */
static void roll_by_faces(uint64_t *lanes, size_t first, size_t end, const Die *die) {
    const Face *faces = die->faces, *faces_end = faces + die->face_count;
    for (; end > first; end -= STRIDE) {
        uint64_t *block = lanes + end - STRIDE;
        Vector sums[VECTORS] = {0};
        for (const Face *face = faces; face < faces_end; face++)
            for (size_t i = 0; i < VECTORS; i++)
                sums[i] += ((const Vector *)(block - face->value))[i] * face->weight;
        store(block, sums);
    }
}

static void roll_by_sides(uint64_t *lanes, size_t first, size_t end, const Die *die) {
    size_t sides[MOST_LISTED_SIDES], count = 0;
    for (const Face *face = die->faces; face < die->faces + die->face_count; face++)
        for (uint64_t copy = 0; copy < face->weight; copy++)
            sides[count++] = (size_t)face->value;
    for (; end > first; end -= STRIDE) {
        uint64_t *block = lanes + end - STRIDE;
        Vector sums[VECTORS] = {0};
        for (size_t side = 0; side < count; side++)
            for (size_t i = 0; i < VECTORS; i++)
                sums[i] += ((const Vector *)(block - sides[side]))[i];
        store(block, sums);
    }
}

static void roll(uint64_t *lanes, size_t first, size_t end, const Die *die) {
    (rolls_by_sides(die) ? roll_by_sides : roll_by_faces)(lanes, first, end, die);
}

static void carry(uint64_t *restrict lanes, uint64_t *restrict carries, size_t first, size_t end,
                  unsigned digit_bits) {
    uint64_t mask = (UINT64_C(1) << digit_bits) - 1;
    for (size_t i = first; i < end; i++) {
        uint64_t sum = lanes[i] + carries[i];
        lanes[i] = sum & mask;
        carries[i] = sum >> digit_bits;
    }
}
