#include "count/sparse.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* With every face written as jumps × jump + rest, a sum is fixed by its total of each. That shows
 * how few sums dice have whose faces gather in clusters, such as d{1,2,1000000000}. */
typedef struct {
    int64_t jump;
    double jumps, rests; /* how far each total can vary */
} Clusters;

static int64_t widest_gap(const Die *die) {
    int64_t gap = 1;
    for (size_t i = 1; i < die->face_count; i++)
        gap = MAX(gap, die->faces[i].value - die->faces[i - 1].value);
    return gap;
}

static Clusters clusters_of(const Die *die, int64_t jump) {
    int64_t jumps = 0, least = 0, greatest = 0;
    for (size_t i = 1; i < die->face_count; i++) {
        int64_t value = die->faces[i].value, rest = value % jump;
        jumps = value / jump + (rest > jump / 2);
        rest -= rest > jump / 2 ? jump : 0;
        least = MIN(least, rest);
        greatest = MAX(greatest, rest);
    }
    return (Clusters){jump, (double)jumps, (double)(greatest - least)};
}

Effort sparse_effort(Rolls rolls, double *sums) {
    enum { MERGE_STEP = 80, HEAP_LEVEL = 26 }; /* operations */
    Clusters all = {rolls.count > 0 ? widest_gap(&rolls.dice[rolls.count - 1]) : 1, 0, 0},
             one = all;
    double count = 1, before = 1, before_copies = 1, choices = 1, copies = 0, reach = 0, bits = 0;
    double operations = 0;
    for (size_t i = 0; i < rolls.count; i++) {
        const Die *die = &rolls.dice[i];
        double faces = (double)die->face_count;
        if (i == 0 || !die_equals(die, die - 1)) {
            one = clusters_of(die, all.jump);
            before_copies = count;
            choices = 1;
            copies = 0;
        }
        copies++;
        choices *= (copies + faces - 1) / copies; /* among copies, order makes no new sum */
        all.jumps += one.jumps;
        all.rests += one.rests;
        reach = fmin(reach + (double)die_max(die), (double)rolls.last);
        bits += log2((double)die->sides);
        before = count;
        count = fmin(fmin(before_copies * choices, before * faces),
                     fmin(reach + 1, (all.jumps + 1) * (all.rests + 1)));
        operations += before * faces *
                      (MERGE_STEP + HEAP_LEVEL * log2(faces) + LIMB_PRODUCT * bits / LIMB_BITS);
    }
    *sums = count;
    double entries = 1.5 * (before + count); /* the lists grow by half at a time */
    double bytes = entries * sizeof(int64_t) + tally_bytes(entries, bits);
    return effort_of(operations, bytes);
}

/* One face's place in its walk through the sums so far. */
typedef struct {
    int64_t sum; /* the face plus the sum at `index`; past every sum when the walk is over */
    size_t index;
    const Face *face;
} Cursor;

static void sift_down(Cursor *heap, size_t count) {
    Cursor moved = heap[0];
    size_t place = 0;
    for (size_t child; (child = 2 * place + 1) < count; place = child) {
        child += child + 1 < count && heap[child + 1].sum < heap[child].sum;
        if (moved.sum <= heap[child].sum)
            break;
        heap[place] = heap[child];
    }
    heap[place] = moved;
}

/* to += from × weight, which is known to fit. */
static void add_weighted(mp_limb_t *to, size_t width, const mp_limb_t *from, size_t from_width,
                         uint64_t weight) {
    if (width == 1) {
        *to += *from * (mp_limb_t)weight;
        return;
    }
    for (size_t shift = 0; shift < 64; shift += LIMB_BITS, to++, width--) {
        size_t used = MIN(width, from_width);
        mp_limb_t carry = mpn_addmul_1(to, from, (mp_size_t)used, (mp_limb_t)(weight >> shift));
        if (used < width)
            mpn_add_1(to + used, to + used, (mp_size_t)(width - used), carry);
    }
}

static bool grow(Tally *tally, size_t *capacity, Error *error) {
    size_t needed = tally->count + 1, same_capacity = *capacity;
    int64_t *sums = reserve(tally->sums, &same_capacity, needed, sizeof *sums, error);
    if (!sums)
        return false;
    tally->sums = sums;
    mp_limb_t *ways = reserve(tally->ways, capacity, needed, tally->width * sizeof *ways, error);
    if (ways)
        tally->ways = ways;
    return ways != NULL;
}

/* The ways of `sum`, which is the tally's last or else is appended. */
static mp_limb_t *ways_at_end(Tally *tally, size_t *capacity, int64_t sum, Error *error) {
    if (tally->count > 0 && tally->sums[tally->count - 1] == sum)
        return tally->ways + (tally->count - 1) * tally->width;
    if (tally->count == *capacity && !grow(tally, capacity, error))
        return NULL;
    tally->sums[tally->count] = sum;
    return memset(tally->ways + tally->count++ * tally->width, 0, tally->width * sizeof(mp_limb_t));
}

/* Merges one shifted copy of the sums so far for each face. */
static bool merge(const Tally *from, Cursor *heap, size_t faces, int64_t last, Budget *budget,
                  Tally *to, Error *error) {
    enum { POLL_EVERY = 1 << 14 };
    size_t capacity = 0;
    for (size_t step = 1; heap->sum <= last; step++) {
        mp_limb_t *ways = ways_at_end(to, &capacity, heap->sum, error);
        if (!ways || (step % POLL_EVERY == 0 && !budget_check_time(budget, error)))
            return false;
        add_weighted(ways, to->width, from->ways + heap->index * from->width, from->width,
                     heap->face->weight);
        heap->index++;
        heap->sum =
            heap->index < from->count ? from->sums[heap->index] + heap->face->value : INT64_MAX;
        sift_down(heap, faces);
    }
    return budget_check_time(budget, error);
}

static bool roll(const Tally *from, const Die *die, int64_t last, Budget *budget, Tally *to,
                 Error *error) {
    Cursor *heap = allocate(die->face_count, sizeof *heap, error);
    if (!heap)
        return false;
    for (size_t i = 0; i < die->face_count; i++)
        heap[i] = (Cursor){die->faces[i].value, 0, &die->faces[i]};
    bool done = merge(from, heap, die->face_count, last, budget, to, error);
    free(heap);
    return done;
}

bool sparse_tally(Rolls rolls, Budget *budget, Tally *tally, Error *error) {
    size_t capacity = 0;
    *tally = (Tally){.width = 1};
    mp_limb_t *ways_of_nothing = ways_at_end(tally, &capacity, 0, error);
    if (!ways_of_nothing)
        return false;
    *ways_of_nothing = 1;
    double bits = 0;
    bool going = true;
    for (size_t i = 0; going && i < rolls.count; i++) {
        bits += log2((double)rolls.dice[i].sides);
        Tally before = *tally;
        *tally = (Tally){.width = tally_width(bits)};
        going = roll(&before, &rolls.dice[i], rolls.last, budget, tally, error);
        tally_clear(&before);
    }
    return going;
}
