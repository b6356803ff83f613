#include "report/report.h"

static void write_json(Text *json, const Answer *answer) {
    json_begin_object(json, NULL);
    json_put_string(json, "command", answer->report->command);
    answer->report->json(json, answer);
    json_end_object(json);
    text_add_char(json, '\n');
}

char *report_answer(const Answer *answer, const Options *options, Error *error) {
    const Report *report = answer->report;
    Page page = {.options = options};
    if (options->format == FORMAT_JSON) {
        write_json(&page.text, answer);
    } else if (options->format == FORMAT_TEXT) {
        report->text(&page, answer);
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
