/* An error, written down. */
#ifndef REPORT_FAILURE_H
#define REPORT_FAILURE_H

#include "report/page.h"

/* As JSON if that is the page's format, else as text with a mark under the place. `source` names
 * the input, or is NULL; `line` stands in for the error's own. */
void page_failure(Page *page, const Error *error, const char *source, size_t line);

#endif
