#ifndef REPORT_DRAFT_H
#define REPORT_DRAFT_H

#include "report/report.h"

extern const Report draft_report;

#endif
