/* How much memory a running program really uses. */
#ifndef CHECK_RESIDENT_H
#define CHECK_RESIDENT_H

#include <sys/types.h>

/* Of a process and those that it started, less mapped files. 0 on a system without Linux's /proc.
 */
double resident_bytes(pid_t process);

#endif
