#include "read/skips.h"

#include "base/text.h"

bool skips_start(Reader *reader, Skips *skips) {
    *skips = (Skips){0};
    if (!reader->options->skip)
        return true;
    reader->skips = skips;
    Name name;
    for (Span list = span_of(reader->options->skip); !is_empty(list);) {
        if (!take_listed_name(reader, &list, &name))
            return false;
        if (name.text[0] && !names_find(&skips->met, name.text) &&
            !names_add(&skips->met, name.text, 0, reader->error))
            return false;
    }
    return true;
}

bool is_skipped(Reader *reader, Label label) {
    Name name;
    if (!reader->skips || !name_of(label, &name))
        return false;
    size_t *met = names_find(&reader->skips->met, name.text);
    if (met)
        *met = 1;
    return met;
}

bool check_skips_met(Reader *reader) {
    if (!reader->skips)
        return true;
    Name name;
    for (Span list = span_of(reader->options->skip); !is_empty(list);) {
        if (!take_listed_name(reader, &list, &name))
            return false;
        const size_t *met = names_find(&reader->skips->met, name.text);
        if (met && !*met)
            return REFUSE(reader, NULL, MSG_NOTHING_TO_SKIP, name.text);
    }
    return true;
}

void list_skips(const Reader *reader, Text *list, const Label *labels, size_t count) {
    Name name;
    text_add(list, reader->options->skip ? reader->options->skip : "");
    for (size_t i = 0; i < count && name_of(labels[i], &name); i++)
        list_name(list, name.text);
}

bool refuse_unskipped(Reader *reader, Message cause, const Label *labels, size_t count) {
    Name first;
    if (!read_name(reader, labels[0], &first))
        return false;
    Text list = {0};
    list_skips(reader, &list, labels, count);
    (void)REFUSE(reader, labels[0].text.at, cause, first.text, text_string(&list));
    text_free(&list);
    return false;
}
