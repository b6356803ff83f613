/* Notes, written down. */
#ifndef REPORT_NOTES_H
#define REPORT_NOTES_H

#include "base/notes.h"
#include "report/page.h"

/* The JSON members that a note shares with an error: "code", "message" and any "remedies". */
void page_put_note(Page *page, const Note *note);

/* The JSON member "notes". */
void page_put_notes(Page *page, const Notes *notes);

/* A line of text for each. */
void page_notes(Page *page, const Notes *notes);

#endif
