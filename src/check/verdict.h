/* A verdict, written down. */
#ifndef CHECK_VERDICT_H
#define CHECK_VERDICT_H

#include "check/wording.h"

Wording verdict_text, verdict_json;

#endif
