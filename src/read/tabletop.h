/* A sum that keeps, rerolls, explodes or counts dice, worked out. */
#ifndef READ_TABLETOP_H
#define READ_TABLETOP_H

#include "count/addends.h"
#include "read/notation.h"

/* Explosions go as deep as the options say, or else as deep as fits. The caller clears `addends`,
 * also after a failure. */
bool read_addends(Reader *reader, Sum sum, Fit fit, Addends *addends);

/* Notes each depth that explosions were given, with the roll that it is likeliest to cut off. */
bool note_explosions(Reader *reader);

#endif
