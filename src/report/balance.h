#ifndef REPORT_BALANCE_H
#define REPORT_BALANCE_H

#include "report/report.h"

extern const Report balance_report;

#endif
