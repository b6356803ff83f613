/* The fast path for what programs write and --batch reads by the million: [[1,2,3],[4,5,6]], with
 * small dice of whole faces. */
#ifndef READ_PLAIN_H
#define READ_PLAIN_H

#include "model/pool.h"
#include "read/scan.h"

/* NULL for any other text, faulty or not, which is then the general readers' to judge. */
Pool *read_plain(Span text);

#endif
