#define _GNU_SOURCE /* sched_getaffinity */
#include "base/threads.h"

#include <stdatomic.h>

typedef struct {
    Task *task;
    void *context;
    size_t count;
    atomic_size_t next_item;
    atomic_uint next_worker;
    atomic_bool failed;
    Error *error; /* written by the first worker to fail */
} Crew;

static void *work(void *shared) {
    Crew *crew = shared;
    unsigned worker = crew->next_worker++;
    Error error;
    for (size_t item; !crew->failed && (item = crew->next_item++) < crew->count;)
        if (!crew->task(crew->context, worker, item, &error) &&
            !atomic_exchange(&crew->failed, true))
            *crew->error = error;
    return NULL;
}

#ifdef DICEPICK_NO_THREADS

unsigned threads_usable(unsigned wanted) {
    (void)wanted;
    return 1;
}

static void run(Crew *crew, unsigned threads) {
    (void)threads;
    work(crew);
}

#define WITH_THREADS(call) (void)lock

#else

#define WITH_THREADS(call) call

#include <sched.h>
#include <unistd.h>

static long cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

unsigned threads_usable(unsigned wanted) {
    long threads = wanted ? (long)wanted : cores();
    return threads < 1 ? 1 : threads > MAX_THREADS ? MAX_THREADS : (unsigned)threads;
}

/* A thread that cannot be started is no failure: the others take its share. */
static void run(Crew *crew, unsigned threads) {
    pthread_t others[MAX_THREADS];
    unsigned started = 0;
    while (started + 1 < threads && started + 1 < crew->count && started + 1 < MAX_THREADS &&
           pthread_create(&others[started], NULL, work, crew) == 0)
        started++;
    work(crew);
    while (started > 0)
        pthread_join(others[--started], NULL);
}

#endif

bool parallel_for(unsigned threads, size_t count, Task *task, void *context, Error *error) {
    Crew crew = {.task = task, .context = context, .count = count, .error = error};
    run(&crew, threads);
    return !crew.failed;
}

void lock_start(Lock *lock) {
    WITH_THREADS(pthread_mutex_init(lock, NULL));
}

void lock_take(Lock *lock) {
    WITH_THREADS(pthread_mutex_lock(lock));
}

void lock_release(Lock *lock) {
    WITH_THREADS(pthread_mutex_unlock(lock));
}

void lock_free(Lock *lock) {
    WITH_THREADS(pthread_mutex_destroy(lock));
}
