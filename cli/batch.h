/* --batch: one pool a line in, one line of JSON out. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "command.h"

/* Returns the worst exit status of all the lines. */
int answer_batch(const Call *call, dicepick_question *question);

#endif
