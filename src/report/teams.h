/* The teams of one split in a report. */
#ifndef REPORT_TEAMS_H
#define REPORT_TEAMS_H

#include "ask/balance.h"
#include "report/report.h"

typedef struct {
    const Answer *answer;
    size_t team_count;
    Team team_of[MAX_BALANCE_DICE]; /* in the order of their first dice */
    double expected[MAX_BALANCE_DICE];
    double spread;
    const Result *result;
    Team pair[2]; /* whose result that is: team A and team B, or the least even two */
} TeamSheet;

/* One of the ranking's. */
void sheet_at(TeamSheet *sheet, const Answer *answer, size_t rank);

/* Any split into more than two teams. */
void sheet_of(TeamSheet *sheet, const Answer *answer, const Split *split);

/* Flags the team's dice. */
const bool *sheet_members(const TeamSheet *sheet, size_t team, bool *flags);

/* "Team A: Otter, Lynx", with every name in full, on as many lines as the page's width calls for.
 * `message` is given the team's label and its expected score. */
void page_teams(Page *page, const TeamSheet *sheet, Style style, Message message, size_t indent);

/* A cell with the whole team. */
void table_team(Table *table, const TeamSheet *sheet, size_t team);

Numeral figure_expected(const TeamSheet *sheet, double score);

/* An estimated gap that may be all error is shown as a bound. */
Numeral figure_gap(const Result *result);

#endif
