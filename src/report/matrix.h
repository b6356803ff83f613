#ifndef REPORT_MATRIX_H
#define REPORT_MATRIX_H

#include "report/report.h"

extern const Report matrix_report;

#endif
