#include "search/draft/rules.h"

#include "base/numeral.h"
#include "count/count.h"

#include <string.h>

/* What a named order repeats until the pool is empty; NULL for a written order. */
static const char *named_pattern(const char *order) {
    if (!order || strcmp(order, "alternate") == 0)
        return "AB";
    return strcmp(order, "snake") == 0 ? "ABBA" : NULL;
}

static bool check_written(const char *order, size_t dice, Error *error) {
    size_t turns = strlen(order);
    if (turns == 0 || strspn(order, "ABab") < turns)
        return FAIL(error, MSG_DRAFT_BAD_ORDER, order);
    if (!strchr("Aa", order[0]) || !strpbrk(order, "Bb"))
        return FAIL(error, MSG_DRAFT_ORDER_SIDES, order);
    if (turns > dice)
        return FAIL(error, MSG_DRAFT_ORDER_TOO_LONG, numeral(turns).text, numeral(dice).text);
    return true;
}

bool draft_set_up(Draft *draft, const Pool *pool, const char *order, Error *error) {
    if (pool->count < 2)
        return FAIL(error, MSG_DRAFT_TOO_SMALL);
    if (pool->count > MAX_DRAFT_DICE)
        return FAIL(error, MSG_DRAFT_TOO_LARGE, numeral_grouped(pool->count).text,
                    numeral(MAX_DRAFT_DICE).text);
    const char *pattern = named_pattern(order);
    if (!pattern && !check_written(order, pool->count, error))
        return false;
    const char *letters = pattern ? pattern : order;
    size_t period = strlen(letters);
    *draft =
        (Draft){.dice = pool->dice, .count = pool->count, .turns = pattern ? pool->count : period};
    for (size_t turn = 0; turn < draft->turns; turn++) {
        draft->mover[turn] = strchr("Aa", letters[turn % period]) ? SIDE_A : SIDE_B;
        draft->hand_size[draft->mover[turn]]++;
    }
    return true;
}

bool draft_count(const Draft *draft, Position ending, Budget *budget, Outcomes *outcomes,
                 Error *error) {
    Die own[MAX_DRAFT_DICE], rival[MAX_DRAFT_DICE];
    return count_outcomes(draft_hand(draft, ending, SIDE_A, own),
                          draft_hand(draft, ending, SIDE_B, rival), budget, 1, outcomes, error);
}

Hand draft_hand(const Draft *draft, Position position, Side side, Die *scratch) {
    size_t count = 0;
    for (size_t die = 0; die < draft->count; die++)
        if (position.held[side] & only_die(die))
            scratch[count++] = draft->dice[die];
    return (Hand){scratch, count, 1};
}
