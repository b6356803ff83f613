/* Keeps one team to its quotas, while the dice that are left are taken or passed over one by one.
 * The later teams' quotas count too: they limit what this one may leave. */
#ifndef SEARCH_BALANCE_QUOTAS_H
#define SEARCH_BALANCE_QUOTAS_H

#include "search/balance/teams.h"

typedef enum { TAKEN, PASSED } Fate;

/* How many of a quota's dice have met a fate, and how many must and may. */
typedef struct {
    int count, least, most;
} Share;

typedef struct {
    const Teams *teams;
    Share (*shares)[2]; /* by quota and fate; for the caller to allocate */
    int spare[2];       /* by fate: how many dice above their roles' least may still meet it */
} Ledger;

/* For team number `team`, of that size. Returns false if it cannot be made. Lemma 9.6. */
bool ledger_start(Ledger *ledger, const Team *team_of, size_t team, size_t size);

/* Enters the block's fate, or with a change of -1 strikes it out. Returns whether it fits. */
static inline bool ledger_enter(Ledger *ledger, const Block *block, Fate fate, int change) {
    bool fits = true;
    for (size_t i = 0; i < block->quota_count; i++) {
        Share *share = &ledger->shares[block->quotas[i]][fate];
        if (share->count + (change > 0) > share->least &&
            ledger->teams->quotas[block->quotas[i]].is_role)
            ledger->spare[fate] -= change;
        share->count += change;
        fits &= share->count <= share->most && ledger->spare[fate] >= 0;
    }
    return fits;
}

/* Whether the team may take no more. */
bool ledger_is_met(const Ledger *ledger);

#endif
