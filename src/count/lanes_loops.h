/* The body of a LanesKernel. The file that includes it first sets VECTOR_BYTES. */
#include "count/lanes_kernel.h"

typedef uint64_t Vector __attribute__((vector_size(VECTOR_BYTES), aligned(8), may_alias));

/* Eight running sums stay in registers while the faces go by. */
enum { VECTORS = 8, STRIDE = VECTORS * sizeof(Vector) / sizeof(uint64_t) };

static inline void add_face(Vector *sums, const uint64_t *lanes, Face face) {
    const Vector *from = (const Vector *)(lanes - face.value);
    if (face.weight == 1) {
        for (size_t i = 0; i < VECTORS; i++)
            sums[i] += from[i];
    } else if (face.weight == 2) { /* few instruction sets multiply 64-bit lanes in one step */
        for (size_t i = 0; i < VECTORS; i++)
            sums[i] += from[i] + from[i];
    } else {
        for (size_t i = 0; i < VECTORS; i++)
            sums[i] += from[i] * face.weight;
    }
}

/* From the top down, so that no lane is read after it was written. */
static void roll(uint64_t *lanes, size_t first, size_t end, const Die *die) {
    const Face *faces = die->faces, *faces_end = faces + die->face_count;
    for (; end > first; end -= STRIDE) {
        uint64_t *block = lanes + end - STRIDE;
        Vector sums[VECTORS] = {0};
        for (const Face *face = faces; face < faces_end; face++)
            add_face(sums, block, *face);
        for (size_t i = 0; i < VECTORS; i++)
            ((Vector *)block)[i] = sums[i];
    }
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
