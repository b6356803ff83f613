#include "search/draft/referee.h"

#include <stdlib.h>

/* Only close calls are counted, and the same few come up again and again. */
enum { ENDINGS_KEPT = 4096 };

struct CountedEnding {
    Position ending; /* empty until the outcomes are initialised */
    Outcomes outcomes;
};

bool referee_start(Referee *referee, const Draft *draft, Budget *budget, Error *error) {
    *referee =
        (Referee){.draft = draft, .budget = budget, .doubt = float_lead_error(), .error = error};
    outcomes_init(&referee->held);
    referee->counted = allocate(ENDINGS_KEPT, sizeof *referee->counted, error);
    return referee->counted != NULL;
}

void referee_trust(Referee *referee, const Forecast *forecast) {
    if (!forecast->usable)
        return;
    referee->forecast = forecast;
    referee->doubt = float_lead_error() + 2 * forecast->error;
}

void referee_clear(Referee *referee) {
    for (size_t i = 0; referee->counted && i < ENDINGS_KEPT; i++)
        if (position_taken(referee->counted[i].ending))
            outcomes_clear(&referee->counted[i].outcomes);
    free(referee->counted);
    outcomes_clear(&referee->held);
}

const Outcomes *referee_count(Referee *referee, Position ending) {
    struct CountedEnding *kept = &referee->counted[position_hash(ending) % ENDINGS_KEPT];
    if (position_equals(kept->ending, ending))
        return &kept->outcomes;
    if (!position_taken(kept->ending))
        outcomes_init(&kept->outcomes);
    kept->ending = ending;
    referee->counts++;
    referee->failed =
        referee->failed || !budget_check_time(referee->budget, referee->error) ||
        !draft_count(referee->draft, ending, referee->budget, &kept->outcomes, referee->error);
    if (referee->failed)
        outcomes_set(&kept->outcomes, 0, 1, 0); /* void, but safe to divide by */
    return &kept->outcomes;
}

Worth referee_worth(Referee *referee, Position ending) {
    if (referee->forecast)
        return (Worth){.ending = ending, .lead = (float)forecast_lead(referee->forecast, ending)};
    Chances chances = outcomes_chances(referee_count(referee, ending));
    return (Worth){.ending = ending, .lead = (float)(chances.win.value - chances.loss.value)};
}

int referee_compare_exactly(Referee *referee, Worth a, Worth b) {
    int order = 0;
    if (!position_equals(a.ending, b.ending)) {
        outcomes_copy(&referee->held, referee_count(referee, a.ending));
        order = outcomes_compare_lead(&referee->held, referee_count(referee, b.ending));
    }
    return order != 0 ? order : a.nudge - b.nudge;
}
