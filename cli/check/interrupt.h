/* Holding back Ctrl-C and its kin until processes are ended and temporary files are gone. */
#ifndef CHECK_INTERRUPT_H
#define CHECK_INTERRUPT_H

#include <stdbool.h>

void interrupts_hold(void);
bool interrupt_is_pending(void);

/* Puts the old handlers back, and dies by the signal that came, if one did. */
void interrupts_release(void);

#endif
