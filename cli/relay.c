#include "relay.h"

#include "console.h"

#include <stdlib.h>

static void write_out(Relay *relay, Buffer *output, bool may_go_on) {
    if (!relay->is_broken)
        relay->is_broken =
            !output_write(output->bytes, output->length) || !output_flush() || !may_go_on;
    output->length = 0;
}

bool relay_write_part(Relay *relay, size_t ticket, Buffer *output) {
    pthread_mutex_lock(&relay->lock);
    while (relay->turn != ticket)
        pthread_cond_wait(&relay->turn_passed, &relay->lock);
    write_out(relay, output, true);
    bool written = !relay->is_broken;
    pthread_mutex_unlock(&relay->lock);
    return written;
}

static void pass_turn(Relay *relay) {
    while (relay->slots[++relay->turn % RELAY_SLOTS].is_waiting) {
        size_t slot = relay->turn % RELAY_SLOTS;
        write_out(relay, &relay->slots[slot].output, relay->slots[slot].is_whole);
        free(relay->slots[slot].output.bytes);
        relay->slots[slot].is_waiting = false;
    }
    pthread_cond_broadcast(&relay->turn_passed);
}

bool relay_finish(Relay *relay, size_t ticket, Buffer *output, bool is_whole) {
    pthread_mutex_lock(&relay->lock);
    while (ticket - relay->turn >= RELAY_SLOTS)
        pthread_cond_wait(&relay->turn_passed, &relay->lock);
    if (ticket == relay->turn) {
        write_out(relay, output, is_whole);
        pass_turn(relay);
    } else {
        relay->slots[ticket % RELAY_SLOTS].output = *output;
        relay->slots[ticket % RELAY_SLOTS].is_waiting = true;
        relay->slots[ticket % RELAY_SLOTS].is_whole = is_whole;
        *output = (Buffer){0};
    }
    bool written = !relay->is_broken;
    pthread_mutex_unlock(&relay->lock);
    return written;
}
