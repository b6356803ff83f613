/* Which split into teams is fairest?
 *
 * Each result of the answer's ranking is team A against team B; or, of more teams, the first of the
 * split's least even pair against the second. */
#ifndef ASK_BALANCE_H
#define ASK_BALANCE_H

#include "ask/answer.h"
#include "ask/roster.h"
#include "search/balance/division.h"

enum { MAX_BALANCE_DICE = 1000 };

typedef struct {
    size_t team_count;
    bool by_mean;
    bool by_spread;    /* one team always wins in the best split */
    Division division; /* its splits, if there are more than two teams, go with the ranking */
} BalanceDetail;

bool ask_balance(Answer *answer, const Wishes *wishes, const Options *options, Error *error);

/* The die's team in one of the ranking's splits. Teams are in the order of their first dice. */
size_t balance_team_of(const Answer *answer, size_t rank, size_t die);

#endif
