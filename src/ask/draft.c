#include "ask/draft.h"

#include "base/numeral.h"
#include "search/draft/minimax.h"

#include <stdlib.h>
#include <string.h>

Letters draft_letters(const Draft *draft, size_t turns) {
    Letters letters = {0};
    for (size_t turn = 0; turn < turns; turn++)
        letters.text[turn] = draft->mover[turn] == SIDE_A ? 'A' : 'B';
    return letters;
}

static DraftDetail *detail_new(Error *error) {
    DraftDetail *detail = allocate(1, sizeof *detail, error);
    if (!detail)
        return NULL;
    outcomes_init(&detail->line.result.outcomes);
    for (size_t i = 0; i < MAX_DRAFT_DICE; i++)
        outcomes_init(&detail->openings[i].result.outcomes);
    return detail;
}

static void detail_free(void *findings) {
    DraftDetail *detail = findings;
    outcomes_clear(&detail->line.result.outcomes);
    for (size_t i = 0; i < MAX_DRAFT_DICE; i++)
        outcomes_clear(&detail->openings[i].result.outcomes);
    free(detail);
}

/* The sides take the likeliest best die in turn. That is counted even if time is already up. */
static bool guess_line(Line *line, const Minimax *minimax, Budget *budget, Error *error) {
    const Draft *draft = minimax->draft;
    Budget grace;
    memcpy(line->moves, minimax->advice.by_promise, draft->turns * sizeof *line->moves);
    line->result.counted = true;
    return draft_count(draft, position_of(draft, line->moves, draft->turns),
                       budget_or_grace(budget, &grace), &line->result.outcomes, error);
}

/* Leaves the line as it was if the count fails. */
static bool set_line(Line *line, Minimax *minimax, const size_t *moves) {
    const Draft *draft = minimax->draft;
    const Outcomes *outcomes =
        referee_count(&minimax->referee, position_of(draft, moves, draft->turns));
    if (minimax->referee.failed)
        return false;
    memcpy(line->moves, moves, draft->turns * sizeof *moves);
    line->result.counted = true;
    outcomes_copy(&line->result.outcomes, outcomes);
    return true;
}

static bool find_line(DraftDetail *detail, Minimax *minimax) {
    size_t moves[MAX_DRAFT_DICE];
    detail->line_proved =
        minimax_play_out(minimax, moves, 0) && set_line(&detail->line, minimax, moves);
    return detail->line_proved;
}

static int best_opening_first(const void *a, const void *b) {
    const Line *first = a, *second = b;
    int order = outcomes_compare_lead(&second->result.outcomes, &first->result.outcomes);
    return order != 0 ? order : ORDER(first->moves[0], second->moves[0]);
}

static bool find_openings(DraftDetail *detail, Minimax *minimax, Budget *budget) {
    size_t count = detail->draft.count, *found = &detail->opening_count;
    for (; *found < count; ++*found) {
        budget_report(budget, (double)(*found + 1) / (double)(count + 1));
        size_t moves[MAX_DRAFT_DICE] = {minimax->advice.by_promise[*found]};
        if (!minimax_play_out(minimax, moves, 1) ||
            !set_line(&detail->openings[*found], minimax, moves))
            break;
    }
    qsort(detail->openings, *found, sizeof(Line), best_opening_first);
    return *found == count;
}

static bool record_result(Answer *answer, const DraftDetail *detail, Error *error) {
    const Draft *draft = &detail->draft;
    bool taken[MAX_DRAFT_DICE] = {false};
    for (size_t turn = 0; turn < draft->turns; turn++)
        taken[detail->line.moves[turn]] = draft->mover[turn] == SIDE_A;
    answer->ranking = ranking_of(1);
    Result *result = ranking_append(&answer->ranking, taken, draft->count, error);
    if (!result)
        return false;
    result->counted = true;
    outcomes_copy(&result->outcomes, &detail->line.result.outcomes);
    return true;
}

/* The guess comes first, so that a search that is stopped has something to show, and endings too
 * large to count are refused at once. */
static bool solve(Answer *answer, DraftDetail *detail, Budget *budget, Error *error) {
    Minimax minimax;
    bool has_line = minimax_start(&minimax, &detail->draft, budget, error) &&
                    guess_line(&detail->line, &minimax, budget, error);
    answer->proved = has_line && minimax_study(&minimax) && find_line(detail, &minimax) &&
                     find_openings(detail, &minimax, budget);
    answer->stats = (Stats){.steps = minimax.positions,
                            .picks_counted = minimax.referee.counts,
                            .seconds = budget_elapsed(budget)};
    minimax_clear(&minimax);
    return answer->proved || (has_line && error->message == MSG_STOPPED);
}

/* The remedy is the longest start of the order that gives equal hands. */
static bool note_uneven_hands(Answer *answer, const Draft *draft, Error *error) {
    if (draft->hand_size[SIDE_A] == draft->hand_size[SIDE_B])
        return true;
    size_t even_turns = 0, turns_of_a = 0;
    for (size_t turn = 1; turn <= draft->turns; turn++) {
        turns_of_a += draft->mover[turn - 1] == SIDE_A;
        even_turns = 2 * turns_of_a == turn ? turn : even_turns;
    }
    return NOTE(&answer->notes, error, MSG_DRAFT_UNEVEN_HANDS,
                numeral(draft->hand_size[SIDE_A]).text, numeral(draft->hand_size[SIDE_B]).text,
                even_turns > 0 ? draft_letters(draft, even_turns).text : "AB");
}

static bool note_missing_proof(Answer *answer, const DraftDetail *detail, Error *error) {
    if (answer->proved)
        return true;
    if (!detail->line_proved)
        return NOTE(&answer->notes, error, MSG_DRAFT_STOPPED);
    return NOTE(&answer->notes, error, MSG_DRAFT_OPENINGS_STOPPED,
                numeral(detail->opening_count).text, numeral(detail->draft.count).text);
}

bool ask_draft(Answer *answer, const Options *options, Error *error) {
    DraftDetail *detail = detail_new(error);
    if (!detail)
        return false;
    answer->detail = detail;
    answer->free_detail = detail_free;
    Budget budget;
    budget_start(&budget, &options->limits);
    return draft_set_up(&detail->draft, answer->played.pool, options->order, error) &&
           solve(answer, detail, &budget, error) && record_result(answer, detail, error) &&
           note_uneven_hands(answer, &detail->draft, error) &&
           note_missing_proof(answer, detail, error);
}
