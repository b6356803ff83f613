#include "report/page.h"

#include <stdarg.h>

void page_style(Page *page, Style style) {
    static const char *const escapes[] = {
        [STYLE_PLAIN] = "\033[0m",
        [STYLE_STRONG] = "\033[0;1m",
        [STYLE_FAINT] = "\033[0;2m",
        [STYLE_GOOD] = "\033[0;32m",
        [STYLE_BAD] = "\033[0;1;31m",
        [STYLE_WARNING] = "\033[0;1;33m",
        [STYLE_OWN] = "\033[0;38;5;33m",
        [STYLE_RIVAL] = "\033[0;38;5;208m",
        [STYLE_FAR_BEHIND] = "\033[0;38;5;16;48;5;215m",
        [STYLE_BEHIND] = "\033[0;38;5;16;48;5;223m",
        [STYLE_AHEAD] = "\033[0;38;5;16;48;5;153m",
        [STYLE_FAR_AHEAD] = "\033[0;38;5;16;48;5;75m",
    };
    if (page->options->color && page->options->format == FORMAT_TEXT)
        text_add(&page->text, escapes[style]);
}

const char *page_word(const Page *page, Message message) {
    return message_pattern(message, page->options->language);
}

static void say(Page *page, Message message, va_list arguments) {
    const char *values[MESSAGE_MAX_VALUES + 1] = {NULL};
    for (size_t i = 0; i < MESSAGE_MAX_VALUES && (i == 0 || values[i - 1]); i++)
        values[i] = va_arg(arguments, const char *);
    text_fill(&page->text, page_word(page, message), values);
}

void page_say(Page *page, Message message, ...) {
    va_list values;
    va_start(values, message);
    say(page, message, values);
    va_end(values);
}

void page_line(Page *page, Style style, Message message, ...) {
    if (style != STYLE_PLAIN)
        page_style(page, style);
    va_list values;
    va_start(values, message);
    say(page, message, values);
    va_end(values);
    if (style != STYLE_PLAIN)
        page_style(page, STYLE_PLAIN);
    page_newline(page);
}

void page_newline(Page *page) {
    text_add_char(&page->text, '\n');
}

void page_flush(Page *page) {
    if (!page->write || page->text.failed || page->text.length == 0)
        return;
    page->write(page->write_context, page->text.bytes, page->text.length);
    page->text.length = 0;
}

void page_discard(Page *page, Text *scratch) {
    page->text.failed |= scratch->failed;
    text_free(scratch);
}
