#include "base/suggest.h"

#include "base/integer.h"
#include "base/unicode.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST_WORD = 48, SHORTEST_PREFIX = 2 };

/* The start of a word, in lower case. */
typedef struct {
    int32_t letters[LONGEST_WORD];
    size_t count;
} Spelling;

static Spelling spell(const char *word) {
    Spelling spelling = {.count = 0};
    for (size_t left = strlen(word); left > 0 && spelling.count < LONGEST_WORD;) {
        Character character = character_at(word, left);
        spelling.letters[spelling.count++] = utf8proc_tolower(MAX(character.code, 0));
        word += character.size;
        left -= character.size;
    }
    return spelling;
}

/* The fewest letters to add, drop, change or swap with a neighbour. */
static size_t edit_distance(const Spelling *from, const Spelling *to) {
    const int32_t *a = from->letters, *b = to->letters;
    size_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= from->count; i++) {
        for (size_t j = 0; j <= to->count; j++) {
            size_t least = i + j;
            if (i > 0 && j > 0) {
                least = MIN(edits[i - 1][j], edits[i][j - 1]) + 1;
                least = MIN(least, edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = MIN(least, edits[i - 2][j - 2] + 1);
            edits[i][j] = least;
        }
    }
    return edits[from->count][to->count];
}

static bool begins(const Spelling *start, const Spelling *whole) {
    return start->count >= SHORTEST_PREFIX && start->count <= whole->count &&
           memcmp(start->letters, whole->letters, start->count * sizeof *start->letters) == 0;
}

const char *suggest(const char *word, const char *const *choices) {
    Spelling typed = spell(word);
    size_t allowed = (typed.count + 1) / 3, fewest = allowed + 1;
    const char *best = NULL;
    for (; *choices; choices++) {
        Spelling choice = spell(*choices);
        size_t edits = edit_distance(&typed, &choice);
        if (begins(&typed, &choice))
            edits = MIN(edits, allowed);
        if (edits < fewest) {
            fewest = edits;
            best = *choices;
        }
    }
    return best;
}
