#include "read/table/owners.h"

#include "base/integer.h"
#include "read/labels.h"
#include "read/table/choice.h"

static size_t sample_end(const Grid *grid) {
    enum { SAMPLED_ROWS = 64 };
    return MIN(grid->height, SAMPLED_ROWS);
}

static Span text_at(const Grid *grid, size_t row, size_t column) {
    return cell_text(grid, grid_cell(grid, &grid->rows[row], column));
}

bool holds_words(const Grid *grid, bool has_header, size_t column) {
    size_t words = 0;
    for (size_t row = has_header; row < sample_end(grid); row++) {
        Cell cell = grid_cell(grid, &grid->rows[row], column);
        words += is_word_cell(cell) && !is_no_face(grid, cell);
    }
    return words > 0 && 2 * words >= sample_end(grid) - has_header;
}

bool holds_dates(const Grid *grid, bool has_header, size_t column) {
    size_t dates = 0;
    for (size_t row = has_header; row < sample_end(grid); row++)
        dates += is_occasion((Label){.text = text_at(grid, row, column)});
    return 2 * dates > sample_end(grid) - has_header;
}

/* Teams may be the dice, but more often they only say where a player plays. */
static bool heads_teams(Label heading) {
    return take_text(&heading.text, "team") || take_text(&heading.text, "팀");
}

/* From the least likely to name the dice to the most. */
typedef enum { NOT_OWNERS, OWNERS_BY_NUMBER, DATES, WORDS, HEADED_PLAYER, HEADED_NAME } Claim;

static Claim claim_of(const Grid *grid, bool has_header, size_t column) {
    Meaning meaning = has_header ? meaning_of(grid_heading(grid, column)) : MEANS_NOTHING;
    bool heads_owners = meaning == MEANS_NAME || meaning == MEANS_OWNER;
    if (!holds_words(grid, has_header, column))
        return heads_owners ? DATES : meaning == MEANS_INDEX ? OWNERS_BY_NUMBER : NOT_OWNERS;
    if (heads_owners && !heads_teams(grid_heading(grid, column)))
        return meaning == MEANS_NAME ? HEADED_NAME : HEADED_PLAYER;
    return meaning == MEANS_FACE || holds_dates(grid, has_header, column) ? DATES : WORDS;
}

/* Whether `fine` splits the rows that `coarse` joins and joins no others, as players do teams. */
static bool subdivides(const Grid *grid, size_t fine, size_t coarse) {
    bool splits = false;
    for (size_t row = 1; row < sample_end(grid); row++) {
        for (size_t above = 1; above < row; above++) {
            bool same_fine = span_equals(text_at(grid, row, fine), text_at(grid, above, fine));
            bool same_coarse =
                span_equals(text_at(grid, row, coarse), text_at(grid, above, coarse));
            if (same_fine && !same_coarse)
                return false;
            splits |= same_coarse && !same_fine;
        }
    }
    return splits;
}

static bool note_rival(Reader *reader, const Grid *grid, size_t owners, size_t rival) {
    Name own, other;
    if (!name_of(grid_heading(grid, owners), &own) || !name_of(grid_heading(grid, rival), &other))
        return true;
    return NOTE(&reader->notes, reader->error, MSG_WHICH_NAMES, own.text, other.text) ||
           blame(reader, NULL);
}

/* Names stand near the left. */
enum { MOST_EXAMINED = 200 };

/* The first of the best claims, or NO_COLUMN. `is_taken` may be NULL. */
static size_t weigh_claims(const Grid *grid, bool has_header, const bool *is_taken, Claim *claims) {
    size_t owners = NO_COLUMN;
    for (size_t column = 0; column < MIN(grid->width, MOST_EXAMINED); column++) {
        claims[column] =
            is_taken && is_taken[column] ? NOT_OWNERS : claim_of(grid, has_header, column);
        if (claims[column] > (owners == NO_COLUMN ? NOT_OWNERS : claims[owners]))
            owners = column;
    }
    return owners;
}

bool find_owners(Reader *reader, const Grid *grid, bool has_header, const bool *is_taken,
                 size_t *owners) {
    Claim claims[MOST_EXAMINED] = {NOT_OWNERS};
    *owners = weigh_claims(grid, has_header, is_taken, claims);
    if (!has_header || *owners == NO_COLUMN || claims[*owners] < WORDS)
        return true;
    /* What stands to the right of a heading such as Player is about that player. */
    for (size_t column = 0; column < MOST_EXAMINED; column++) {
        bool is_rival = claims[column] > WORDS ||
                        (claims[column] == WORDS && (claims[*owners] == WORDS || column < *owners));
        if (is_rival && subdivides(grid, column, *owners))
            return note_rival(reader, grid, *owners, column);
    }
    return true;
}

bool repeats_names(Reader *reader, const Grid *grid, bool has_header) {
    Claim claims[MOST_EXAMINED];
    size_t owners = weigh_claims(grid, has_header, NULL, claims);
    size_t rows = MIN(grid->height - has_header, 2 * MAX_DICE);
    Names names = {0};
    Name name;
    for (size_t row = 0; owners != NO_COLUMN && row < rows; row++)
        if (name_of(cell_label(grid, grid_cell(grid, &grid->rows[has_header + row], owners)),
                    &name) &&
            !names_find(&names, name.text) && !names_add(&names, name.text, 0, reader->error))
            break;
    bool repeats = owners != NO_COLUMN && 4 * names.count <= 3 * rows;
    names_free(&names);
    return repeats;
}
