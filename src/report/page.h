/* Text for a person, in the language and colours that the options ask for. */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "base/text.h"
#include "model/options.h"

typedef struct {
    Text text;
    const Options *options;
    dicepick_writer *write; /* or NULL, to keep all the text */
    void *write_context;
} Page;

typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_WARNING,
    STYLE_OWN,   /* the two sides, in blue and orange, which colour-blind readers can tell apart */
    STYLE_RIVAL, /* … and backgrounds for a heat map, from far behind to far ahead: */
    STYLE_FAR_BEHIND,
    STYLE_BEHIND,
    STYLE_AHEAD,
    STYLE_FAR_AHEAD,
} Style;

/* Holds until the next style. Does nothing without colour. */
void page_style(Page *page, Style style);

/* A message that has no values, in the page's language. */
const char *page_word(const Page *page, Message message);

/* Takes the message's values as strings that end with NULL, and makes them printable. */
void page_say(Page *page, Message message, ...);
void page_line(Page *page, Style style, Message message, ...);

/* As in `SAY_LINE(page, STYLE_PLAIN, MSG_PICK_COUNT, numeral(count).text);`. */
#define SAY(page, ...) page_say(page, __VA_ARGS__, (const char *)NULL)
#define SAY_LINE(page, style, ...) page_line(page, style, __VA_ARGS__, (const char *)NULL)

void page_newline(Page *page);

/* Hands the text so far to the page's writer, if it has one. */
void page_flush(Page *page);

/* Frees text that was built to be a value or a cell; the page fails if that did. */
void page_discard(Page *page, Text *scratch);

#endif
