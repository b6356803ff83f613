#include "report/notes.h"

#include "report/json.h"

void page_put_note(Page *page, const Note *note) {
    Text *json = &page->text, message = {0};
    text_add_cause(&message, &note->cause, page->options->language);
    json_put_string(json, "code", message_code(note->cause.message));
    json_put_string(json, "message", text_string(&message));
    page_discard(page, &message);
    if (note->remedy_count == 0)
        return;
    json_begin_array(json, "remedies");
    for (size_t i = 0; i < note->remedy_count; i++) {
        json_begin_object(json, NULL);
        json_put_string(json, "option", note->remedies[i].option);
        json_put_string(json, "value", note->remedies[i].value);
        json_end_object(json);
    }
    json_end_array(json);
}

void page_put_notes(Page *page, const Notes *notes) {
    json_begin_array(&page->text, "notes");
    for (size_t i = 0; i < notes->count; i++) {
        json_begin_object(&page->text, NULL);
        page_put_note(page, &notes->items[i]);
        json_end_object(&page->text);
    }
    json_end_array(&page->text);
}

void page_notes(Page *page, const Notes *notes) {
    for (size_t i = 0; i < notes->count; i++) {
        page_style(page, STYLE_WARNING);
        SAY(page, MSG_NOTE_LABEL);
        page_style(page, STYLE_PLAIN);
        text_add_char(&page->text, ' ');
        text_add_cause(&page->text, &notes->items[i].cause, page->options->language);
        page_newline(page);
    }
}
