/* Running out of memory inside GMP, which cannot report it and by default aborts. */
#ifndef CLI_EXHAUSTION_H
#define CLI_EXHAUSTION_H

#include "console.h"

/* From now on, that ends the process with an error and EXIT_SYSTEM. GMP's allocator belongs to the
 * whole process, so it is for the command to set, not the library. */
void exit_when_gmp_is_exhausted(const Console *console);

#endif
