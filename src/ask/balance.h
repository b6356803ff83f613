/* Which split into teams is fairest? */
#ifndef ASK_BALANCE_H
#define ASK_BALANCE_H

#include "ask/answer.h"
#include "search/balance/balance.h"

enum { MAX_BALANCE_DICE = 1000 };

typedef struct {
    size_t take;
    bool by_mean;
    double tolerance;
    Ending ending;
} BalanceDetail;

/* `fixes` is NULL or has one for each die. */
bool ask_balance(Answer *answer, const Fix *fixes, const Options *options, Error *error);

#endif
