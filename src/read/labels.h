/* What the words that people head their rows and columns with say about them. */
#ifndef READ_LABELS_H
#define READ_LABELS_H

#include "read/names.h"

typedef enum {
    MEANS_NOTHING,
    MEANS_NAME,    /* name, die: heads the dice's names, and is itself no die's name */
    MEANS_OWNER,   /* player, team: usually the same, but a die may be called that */
    MEANS_INDEX,   /* no, id: heads a numbering, of dice or of faces */
    MEANS_FACE,    /* face, round, week: counts a die's faces */
    MEANS_FACES,   /* faces, scores: heads all the faces of each die */
    MEANS_FACT,    /* age, max: says something of each die, but a die may be called that */
    MEANS_SUMMARY, /* total, average, rank: worked out from faces */
} Meaning;

Meaning meaning_of(Label label);

/* The same once numbers are taken out, as of "Round 2" and "3면". `stem` is what is left. */
Meaning meaning_of_stem(Label label, Name *stem);

/* Whether the label is one of a series, as "Game 2", "May 8" and "b" may be. `stem` is the same for
 * all of one series, and for a label that only lacks its number. */
bool series_of(Label label, Name *stem);
#define LETTERED "A"

/* Whether the label speaks of a total or an average; of scores or points; of chances. */
bool heads_amount(Label label);
bool heads_scores(Label label);
bool heads_weights(Label label);

/* Whether the label says when something was rolled, as "2024-05-01", "May 1" and "Week 2" do. */
bool is_occasion(Label label);

/* Whether a word among scores says that there was none, as DNP and 결석 do. */
bool is_absence(Span word);

/* Whether the label only gives the die's own number, as `#2` does for the second. */
bool is_own_number(Span label, size_t number);

#endif
