#include "support/drafting.h"

#include "ask/generate.h"
#include "support/reference.h"
#include "support/testing.h"

void reference_ending(const Draft *draft, Position ending, Outcomes *outcomes) {
    Die own[MAX_DRAFT_DICE], rival[MAX_DRAFT_DICE];
    reference_outcomes(draft_hand(draft, ending, SIDE_A, own),
                       draft_hand(draft, ending, SIDE_B, rival), outcomes);
}

const char *random_order(Random *random, size_t dice, char *letters) {
    if (random_below(random, 2) == 0)
        return random_below(random, 2) == 0 ? "alternate" : "snake";
    size_t turns = random_below(random, 2) ? dice : (size_t)random_between(random, 2, (int)dice);
    for (size_t turn = 0; turn < turns; turn++)
        letters[turn] = turn > 0 && random_below(random, 2) ? 'B' : 'A';
    letters[random_between(random, 1, (int)turns - 1)] = 'B';
    letters[turns] = '\0';
    return letters;
}

Pool *pool_of_family(const char *family, size_t dice, uint64_t seed) {
    Error error;
    Pool *pool = generate_pool(family, dice, seed, &error);
    assert_non_null(pool);
    return pool;
}
