#include "exhaustion.h"

#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static Console reporting_console;

/* Needs no memory. The lock is never released: no other thread may write after this, or say it too.
 */
static _Noreturn void give_up(void) {
    const Console *console = &reporting_console;
    const char *cause = console_word(console, MSG_NO_MEMORY);
    flockfile(stdout);
    if (console->json)
        printf("{\"error\":{\"code\":\"out-of-memory\",\"message\":\"%s\",\"line\":null,\"column\":"
               "null}}\n",
               cause);
    else
        fprintf(stderr, "%s %s\n", console_word(console, MSG_ERROR_LABEL), cause);
    fflush(stdout);
    _exit(EXIT_SYSTEM);
}

static void *reallocate(void *block, size_t old_size, size_t size) {
    (void)old_size;
    void *moved = realloc(block, size);
    if (!moved)
        give_up();
    return moved;
}

static void *allocate(size_t size) {
    void *block = malloc(size);
    if (!block)
        give_up();
    return block;
}

void exit_when_gmp_is_exhausted(const Console *console) {
    reporting_console = *console;
    mp_set_memory_functions(allocate, reallocate, NULL);
}
