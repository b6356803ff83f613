#include "report/report.h"

#include "report/notes.h"

static void write_json(Page *page, const Answer *answer) {
    Text *json = &page->text;
    json_begin_object(json, NULL);
    json_put_string(json, "command", answer->report->command);
    if (answer->low)
        json_put_bool(json, "low", true);
    answer->report->json(json, answer);
    page_put_notes(page, &answer->notes);
    json_end_object(json);
    text_add_char(json, '\n');
}

static void write_text(Page *page, const Answer *answer) {
    if (answer->low)
        SAY_LINE(page, STYLE_PLAIN, MSG_LOW_WINS);
    answer->report->text(page, answer);
    if (answer->notes.count > 0)
        page_newline(page);
    page_notes(page, &answer->notes);
}

bool page_answer(Page *page, const Answer *answer, Error *error) {
    const Options *options = page->options;
    if (options->format == FORMAT_JSON) {
        write_json(page, answer);
    } else if (options->format == FORMAT_TEXT) {
        write_text(page, answer);
    } else if (answer->report->table) {
        if (options->format == FORMAT_CSV && options->bom)
            text_add(&page->text, "\xEF\xBB\xBF");
        answer->report->table(page, answer);
    } else {
        return FAIL(error, MSG_NOT_A_TABLE, answer->report->command);
    }
    page_flush(page);
    return !page->text.failed || FAIL(error, MSG_OUT_OF_MEMORY);
}

char *report_answer(const Answer *answer, const Options *options, Error *error) {
    Page page = {.options = options};
    if (page_answer(&page, answer, error))
        return text_finish(&page.text, error);
    text_free(&page.text);
    return NULL;
}
