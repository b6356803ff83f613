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

char *report_answer(const Answer *answer, const Options *options, Error *error) {
    const Report *report = answer->report;
    Page page = {.options = options};
    if (options->format == FORMAT_JSON) {
        write_json(&page, answer);
    } else if (options->format == FORMAT_TEXT) {
        if (answer->low)
            SAY_LINE(&page, STYLE_PLAIN, MSG_LOW_WINS);
        report->text(&page, answer);
        if (answer->notes.count > 0)
            page_newline(&page);
        page_notes(&page, &answer->notes);
    } else if (report->table) {
        if (options->format == FORMAT_CSV && options->bom)
            text_add(&page.text, "\xEF\xBB\xBF");
        report->table(&page, answer);
    } else {
        error_set(error, MSG_NOT_A_TABLE, report->command, (const char *)NULL);
        return NULL;
    }
    return text_finish(&page.text, error);
}
