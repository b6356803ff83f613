/* A hand: one sum in dice notation, which may call dice by name. */
#include "read/faces.h"
#include "read/hand_notes.h"
#include "read/read.h"
#include "read/tabletop.h"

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
    if (is_empty(sum->text))
        return REFUSE(reader, sum->text.at, MSG_EMPTY_HAND);
    if (starts_bare_list(sum->text) && is_sheet_number(sum->text, '.', &(Number){0}))
        return REFUSE(reader, sum->text.at, MSG_MIXED_SEPARATORS);
    if (starts_bare_list(sum->text))
        return read_faces(builder, sum->text) && finish_die(builder, sum->text.at, sum->label, 1);
    if (!read_sum_or_zero(builder, sum))
        return false;
    skip_blanks(&sum->rest);
    return is_empty(sum->rest) ||
           REFUSE(reader, sum->rest.at, MSG_HAND_GOES_ON, quote_token(sum->rest).text);
}

static bool read_one_hand(Reader *reader, Span whole, const Lookup *lookup, Fit fit,
                          Addends *hand) {
    Sum sum = {.text = trimmed(whole), .lookup = lookup, .copies = 1};
    hand->dice = check_text(reader, whole) ? build_pool(reader, read_whole_hand, &sum) : NULL;
    if (!hand->dice || !note_doubts_on_hand(reader, &sum, hand->dice))
        return false;
    if (sum.is_tabletop) {
        addends_clear(hand);
        if (!read_addends(reader, sum, fit, hand))
            return false;
    }
    Pool *dice = hand->dice;
    for (const Die *die = dice->dice; die < dice->dice + dice->count; die++)
        if (die == dice->dice || die->faces != die[-1].faces)
            reader->bytes += (double)(die->face_count * sizeof(Face));
    dice->typed.is_tabletop = sum.is_tabletop;
    dice->typed.hand =
        arena_copy_text(&dice->arena, sum.text.at, span_length(sum.text), reader->error);
    return dice->typed.hand || blame(reader, NULL);
}

static bool read_each_hand(Reader *reader, const char *const *texts, size_t count,
                           const Pool *named, Fit fit, Addends *hands) {
    Error *error = reader->error;
    Lookup lookup;
    bool read = lookup_start(&lookup, named, error);
    int decimals = 0;
    for (size_t i = 0; read && i < count; i++) {
        read = read_one_hand(reader, span_of(texts[i]), &lookup, fit, &hands[i]);
        if (read) {
            decimals = MAX(decimals, hands[i].dice->decimals);
        } else if (reader->fault) {
            place_fault(reader, span_of(texts[i]));
            error->line = fit == FIT_ANY_SIZE ? i + 1 : error->line;
        }
    }
    for (size_t i = 0; read && i < count; i++)
        read = addends_refine(&hands[i], decimals, error);
    read = read && note_explosions(reader) &&
           (!named || notes_add_all(&hands->dice->notes, &named->notes, error)) &&
           notes_add_all(&hands->dice->notes, &reader->notes, error);
    names_free(&lookup.names);
    notes_free(&reader->notes);
    return read;
}

static bool read_to_fit(const char *const *texts, size_t count, const Pool *named,
                        const Options *options, Fit fit, Addends *hands, Error *error) {
    /* The other options, such as --min-faces, are about pools. */
    Options own = {.explode = options->explode, .limits = options->limits};
    Budget budget;
    start_reading_budget(&budget, options->limits);
    Reader reader = {.options = &own, .error = error, .budget = &budget};
    return read_each_hand(&reader, texts, count, named, fit, hands);
}

bool read_hands(const char *const *texts, size_t count, const Options *options, Addends *hands,
                Error *error) {
    return read_to_fit(texts, count, options->named_dice, options, FIT_ANY_SIZE, hands, error);
}

Pool *read_hand(const char *text, const Pool *named, const Options *options, Error *error) {
    Addends hand = {0};
    bool read = read_to_fit(&text, 1, named, options, FIT_DICE, &hand, error);
    Pool *dice = read ? pool_retain(hand.dice) : NULL;
    addends_clear(&hand);
    return dice;
}
