#include "search/balance/quotas.h"

#include <string.h>

bool ledger_start(Ledger *ledger, const Team *team_of, size_t team, size_t size) {
    const Teams *teams = ledger->teams;
    if (teams->quota_count == 0)
        return true;
    memset(ledger->shares, 0, teams->quota_count * sizeof *ledger->shares);
    ledger->spare[TAKEN] = (int)size;
    ledger->spare[PASSED] = -(int)size;
    for (const Block *block = teams->blocks; block < teams->blocks + teams->block_count; block++) {
        if (team_of[block->dice[0]] != NO_TEAM)
            continue;
        ledger->spare[PASSED] += (int)block->size;
        for (size_t i = 0; i < block->quota_count; i++)
            ledger->shares[block->quotas[i]][TAKEN].count++;
    }
    int later = (int)(teams->team_count - 1 - team);
    bool is_possible = true;
    for (size_t i = 0; i < teams->quota_count; i++) {
        const Quota *quota = &teams->quotas[i];
        Share *shares = ledger->shares[i];
        int left = shares[TAKEN].count;
        int least = MAX((int)quota->least, left - later * (int)quota->most);
        int most = MIN((int)quota->most, left - later * (int)quota->least);
        shares[TAKEN] = (Share){0, least, most};
        shares[PASSED] = (Share){0, left - most, left - least};
        is_possible &= least <= most;
        for (Fate fate = TAKEN; quota->is_role && fate <= PASSED; fate++)
            ledger->spare[fate] -= shares[fate].least;
    }
    return is_possible && ledger->spare[TAKEN] >= 0 && ledger->spare[PASSED] >= 0;
}

bool ledger_is_met(const Ledger *ledger) {
    for (size_t i = 0; i < ledger->teams->quota_count; i++)
        if (ledger->shares[i][TAKEN].count < ledger->shares[i][TAKEN].least)
            return false;
    return true;
}
