#include "api/api.h"

#include "dicepick_form.h"
#include "report/failure.h"

#include <stdlib.h>

struct dicepick_error {
    Note note;
    const char *option; /* whose value holds the place; NULL if the input does */
    Language language;
    char *message;
};

/* For when not even an error can be allocated. */
static const dicepick_error no_memory[LANGUAGE_COUNT] = {
    {.note.cause.message = MSG_OUT_OF_MEMORY, .language = LANGUAGE_ENGLISH},
    {.note.cause.message = MSG_OUT_OF_MEMORY, .language = LANGUAGE_KOREAN},
};

dicepick_status api_fail_in(const char *option, const Error *error, const Options *options,
                            dicepick_error **exported) {
    if (!exported)
        return error_status(error);
    Language language = options_or_default(options)->language;
    Error ignored;
    Text cause = {0};
    text_add_cause(&cause, error, language);
    char *message = text_finish(&cause, &ignored);
    *exported = message ? malloc(sizeof **exported) : NULL;
    if (!*exported) {
        free(message);
        *exported = (dicepick_error *)&no_memory[language];
        return DICEPICK_SYSTEM;
    }
    **exported = (dicepick_error){note_of(error), option, language, message};
    return error_status(error);
}

dicepick_status api_fail(const Error *error, const Options *options, dicepick_error **exported) {
    return api_fail_in(NULL, error, options, exported);
}

const char *dicepick_error_code(const dicepick_error *error) {
    return message_code(error->note.cause.message);
}

const char *dicepick_error_message(const dicepick_error *error) {
    return error->message ? error->message : message_pattern(MSG_OUT_OF_MEMORY, error->language);
}

size_t dicepick_error_line(const dicepick_error *error) {
    return error->note.cause.line;
}

size_t dicepick_error_column(const dicepick_error *error) {
    return error->note.cause.column;
}

bool dicepick_error_remedy(const dicepick_error *error, size_t index, const char **option,
                           const char **value) {
    return dicepick_note_remedy(&error->note, index, option, value);
}

const dicepick_note *dicepick_error_note(const dicepick_error *error) {
    return &error->note;
}

char *dicepick_error_render(const dicepick_error *error, const char *source, size_t first_line,
                            const dicepick_options *options) {
    Options style = *options_or_default(options);
    if (!options)
        style.language = error->language;
    if (style.format != FORMAT_JSON)
        style.format = FORMAT_TEXT;
    size_t line = error->note.cause.line;
    if (error->option)
        source = error->option;
    else if (line > 0 || source) /* a fault of the whole input lies at its first line */
        line = MAX(first_line, 1) + MAX(line, 1) - 1;
    Page page = {.options = &style};
    page_failure(&page, &error->note.cause, source, line);
    Error ignored;
    return text_finish(&page.text, &ignored);
}

void dicepick_error_free(dicepick_error *error) {
    if (error && error->message) {
        free(error->message);
        free(error);
    }
}
