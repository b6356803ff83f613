/* A hand: one sum in dice notation, which may call dice by name. */
#include "read/faces.h"
#include "read/notation.h"
#include "read/read.h"

/* Whether `text` starts with three numbers in a row. Two might be one, as in 1,500 or 3,5. */
static bool starts_bare_list(Span text) {
    Number number;
    for (int i = 0; i < 3; i++) {
        if (!take_number(&text, &number))
            return false;
        bool spaced = skip_blanks(&text), comma = take(&text, ',');
        skip_blanks(&text);
        if (i < 2 && !comma && !(spaced && is_digit(peek(text))))
            return false;
    }
    return true;
}

static bool read_whole_hand(Builder *builder, void *input) {
    Sum *sum = input;
    Reader *reader = builder->reader;
    builder->names_repeat = true;
    if (is_empty(sum->text))
        return REFUSE(reader, sum->text.at, MSG_EMPTY_HAND);
    if (starts_bare_list(sum->text) && is_sheet_number(sum->text, '.', &(Number){0}))
        return REFUSE(reader, sum->text.at, MSG_MIXED_SEPARATORS);
    if (starts_bare_list(sum->text))
        return read_faces(builder, sum->text) && finish_die(builder, sum->text.at, sum->label, 1);
    if (!read_sum(builder, sum))
        return false;
    skip_blanks(&sum->rest);
    if (!is_empty(sum->rest))
        return REFUSE(reader, sum->rest.at, MSG_HAND_GOES_ON, quote_token(sum->rest).text);
    if (builder->survey.dice > 0)
        return true;
    /* As with 0d6. */
    return add_face(builder, sum->text.at, 0, 1) &&
           finish_die(builder, sum->text.at, sum->label, 1);
}

Pool *read_hand(const char *text, const Pool *named, Error *error) {
    Reader reader = {.options = &default_options, .error = error};
    Span whole = span_of(text);
    Lookup lookup;
    Sum sum = {.text = trimmed(whole), .lookup = &lookup, .copies = 1};
    Pool *hand = NULL;
    if (lookup_start(&lookup, named, error) && check_text(&reader, whole))
        hand = build_pool(&reader, read_whole_hand, &sum);
    names_free(&lookup.names);
    if (!hand)
        place_fault(&reader, whole);
    if (!hand || !named || notes_add_all(&hand->notes, &named->notes, error))
        return hand;
    pool_release(hand);
    return NULL;
}
