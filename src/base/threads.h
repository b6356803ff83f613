/* Work spread over threads. Built with DICEPICK_NO_THREADS, the caller does it all. */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

#include "base/error.h"

enum { MAX_THREADS = 256 };

/* How many threads to use when `wanted` were asked for, 0 meaning all cores. */
unsigned threads_usable(unsigned wanted);

/* Does one item. `worker` is below the thread count, and indexes that thread's private state. */
typedef bool Task(void *context, unsigned worker, size_t item, Error *error);

/* Workers pull items 0 to count - 1, in order, until all are done or one fails. */
bool parallel_for(unsigned threads, size_t count, Task *task, void *context, Error *error);

#ifdef DICEPICK_NO_THREADS
typedef bool Lock;
#else
#include <pthread.h>
typedef pthread_mutex_t Lock;
#endif

void lock_start(Lock *lock);
void lock_take(Lock *lock);
void lock_release(Lock *lock);
void lock_free(Lock *lock);

#endif
