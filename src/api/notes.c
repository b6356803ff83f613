#include "api/api.h"

#include "base/plain.h"
#include "dicepick_form.h"
#include "report/notes.h"

static const Note *note_at(const Notes *notes, size_t index) {
    return index < notes->count ? &notes->items[index] : NULL;
}

const dicepick_note *dicepick_pool_note(const dicepick_pool *pool, size_t index) {
    return note_at(&pool->notes, index);
}

const dicepick_note *dicepick_answer_note(const dicepick_answer *answer, size_t index) {
    return note_at(&answer->notes, index);
}

const char *dicepick_note_code(const dicepick_note *note) {
    return message_code(note->cause.message);
}

char *dicepick_note_message(const dicepick_note *note, const dicepick_options *options) {
    Error ignored;
    Text message = {0};
    text_add_cause(&message, &note->cause, options_or_default(options)->language);
    return text_finish(&message, &ignored);
}

char *dicepick_note_plain_message(const dicepick_note *note, const dicepick_options *options) {
    Error ignored;
    Text message = {0};
    text_add_plain_cause(&message, &note->cause, options_or_default(options)->language);
    return text_finish(&message, &ignored);
}

bool dicepick_note_remedy(const dicepick_note *note, size_t index, const char **option,
                          const char **value) {
    bool exists = index < note->remedy_count;
    *option = exists ? note->remedies[index].option : NULL;
    *value = exists ? note->remedies[index].value : NULL;
    return exists;
}

char *dicepick_answer_render_notes(const dicepick_answer *answer, const dicepick_options *options) {
    Error ignored;
    Page page = {.options = options_or_default(options)};
    page_notes(&page, &answer->notes);
    return text_finish(&page.text, &ignored);
}
