#include "search/draft/minimax.h"

#include <math.h>

enum { POSITIONS_BETWEEN_POLLS = 256 };

/* Past this, copying the table as it grows would hold up a stop for too long. */
static const double largest_table = 512.0 * 1024 * 1024;

bool minimax_start(Minimax *minimax, const Draft *draft, Budget *budget, Error *error) {
    *minimax = (Minimax){.draft = draft};
    advice_order_by_promise(&minimax->advice, draft);
    return transpositions_start(&minimax->table, fmin(budget->limits.bytes / 2, largest_table),
                                error) &&
           referee_start(&minimax->referee, draft, budget, error);
}

bool minimax_study(Minimax *minimax) {
    Referee *referee = &minimax->referee;
    if (!forecast_build(&minimax->forecast, minimax->draft, referee->budget, referee->error))
        return false;
    referee_trust(referee, &minimax->forecast);
    return advice_find_superiors(&minimax->advice, &minimax->forecast, referee->budget,
                                 referee->error);
}

void minimax_clear(Minimax *minimax) {
    if (minimax->referee.draft)
        referee_clear(&minimax->referee);
    transpositions_clear(&minimax->table);
    forecast_clear(&minimax->forecast);
}

Position position_of(const Draft *draft, const size_t *moves, size_t count) {
    Position position = {{0, 0}};
    for (size_t turn = 0; turn < count; turn++)
        position = position_after(position, draft->mover[turn], moves[turn]);
    return position;
}

/* Whether `worth` is so good for `side` that the other side will steer elsewhere. */
static bool is_out_of_reach(Referee *referee, Side side, Worth worth, const Bounds *window) {
    return !referee_prefers(referee, side, window->assured[other_side(side)], worth);
}

static void assure(Referee *referee, Side side, Worth worth, Bounds *bounds) {
    if (referee_prefers(referee, side, worth, bounds->assured[side]))
        bounds->assured[side] = worth;
}

static Worth search(Minimax *minimax, Position position, size_t turn, Bounds window);

static Worth search_moves(Minimax *minimax, Position position, size_t turn, Bounds window) {
    Referee *referee = &minimax->referee;
    Side mover = minimax->draft->mover[turn];
    DiceSet left = ~position_taken(position);
    Worth best = worst_for(mover);
    for (size_t i = 0; i < minimax->draft->count && !referee->failed; i++) {
        size_t die = minimax->advice.by_promise[i];
        if (!(left & only_die(die)) || left & minimax->advice.superiors[die])
            continue;
        Worth worth = search(minimax, position_after(position, mover, die), turn + 1, window);
        if (!referee_prefers(referee, mover, worth, best))
            continue;
        best = worth;
        if (is_out_of_reach(referee, mover, best, &window))
            break;
        assure(referee, mover, best, &window);
    }
    return best;
}

/* The position's worth if that lies strictly inside the window, which holds what each side is
 * assured of elsewhere. Otherwise a bound on it, on or past the edge that it lies beyond. */
static Worth search(Minimax *minimax, Position position, size_t turn, Bounds window) {
    Referee *referee = &minimax->referee;
    if (++minimax->positions % POSITIONS_BETWEEN_POLLS == 0 && !referee->failed)
        referee->failed = !budget_check_time(referee->budget, referee->error);
    Bounds known = transpositions_read(&minimax->table, position);
    for (Side side = SIDE_A; side <= SIDE_B; side++) {
        Worth assured = known.assured[side];
        if (is_out_of_reach(referee, side, assured, &window) ||
            is_out_of_reach(referee, side, assured, &known))
            return assured;
        assure(referee, side, assured, &window);
    }
    bool ended = turn == minimax->draft->turns;
    Worth worth =
        ended ? referee_worth(referee, position) : search_moves(minimax, position, turn, window);
    for (Side side = SIDE_A; side <= SIDE_B; side++)
        if (ended || referee_prefers(referee, side, worth, window.assured[side]))
            known.assured[side] = worth;
    transpositions_write(&minimax->table, position, &known);
    return worth;
}

/* The lowest die with which the mover gets `worth`, the position's own. */
static size_t first_best_move(Minimax *minimax, Position position, size_t turn, Worth worth) {
    Side mover = minimax->draft->mover[turn];
    Bounds narrowest = {{worth, worth}};
    narrowest.assured[mover].nudge = mover == SIDE_A ? -1 : 1;
    DiceSet refuted = 0;
    size_t die = 0;
    for (; die < minimax->draft->count && !minimax->referee.failed; die++) {
        if (position_taken(position) & only_die(die))
            continue;
        if (!(refuted & minimax->advice.superiors[die])) {
            Worth bound =
                search(minimax, position_after(position, mover, die), turn + 1, narrowest);
            if (is_out_of_reach(&minimax->referee, mover, bound, &narrowest))
                break;
        }
        refuted |= only_die(die);
    }
    return die;
}

bool minimax_play_out(Minimax *minimax, size_t *moves, size_t given) {
    const Draft *draft = minimax->draft;
    Worth worth = search(minimax, position_of(draft, moves, given), given, no_bounds());
    for (size_t turn = given; turn < draft->turns && !minimax->referee.failed; turn++)
        moves[turn] = first_best_move(minimax, position_of(draft, moves, turn), turn, worth);
    return !minimax->referee.failed;
}
