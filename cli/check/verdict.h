/* A verdict, written down. Both return text for free(), or NULL if memory runs out. */
#ifndef CHECK_VERDICT_H
#define CHECK_VERDICT_H

#include "check/wording.h"

char *verdict_text(const Ruling *ruling);
char *verdict_json(const Ruling *ruling);

#endif
