/* Output from several threads, written in the order of its input.
 *
 * Each run of lines takes the next ticket. A thread that finishes ahead of its turn leaves its
 * output behind and goes on, so that one slow line does not idle the rest. */
#ifndef CLI_RELAY_H
#define CLI_RELAY_H

#include "lines.h"

#include <pthread.h>

enum { RELAY_SLOTS = 32 };

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t turn_passed;
    size_t turn;    /* the ticket whose output comes next */
    bool is_broken; /* some lines were lost, so later ones would be out of place */
    struct {
        Buffer output;
        bool is_waiting, is_whole;
    } slots[RELAY_SLOTS];
} Relay;

#define RELAY_START                                                                                \
    { .lock = PTHREAD_MUTEX_INITIALIZER, .turn_passed = PTHREAD_COND_INITIALIZER }

/* Both empty `output`, and return false if no more will be written. The first waits for the
 * ticket's turn and keeps it. The second ends a ticket, and must be called for every one. */
bool relay_write_part(Relay *relay, size_t ticket, Buffer *output);
bool relay_finish(Relay *relay, size_t ticket, Buffer *output, bool is_whole);

#endif
