/* Notes on a hand that may not have been read as it was meant. */
#ifndef READ_HAND_NOTES_H
#define READ_HAND_NOTES_H

#include "read/notation.h"

/* `sum` has been read into `hand`. */
bool note_doubts_on_hand(Reader *reader, const Sum *sum, const Pool *hand);

#endif
