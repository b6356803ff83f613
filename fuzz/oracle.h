/* What must hold of any reading, beyond not crashing. Each check aborts if it does not. */
#ifndef FUZZ_ORACLE_H
#define FUZZ_ORACLE_H

#include "read/read.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

void require(bool holds, const char *what);

/* The defaults, with a memory limit low enough to keep every run quick. */
Options fuzz_options(void);

/* The same, with options for reading that the bytes themselves choose. */
Options options_chosen_by(const uint8_t *bytes, size_t size);

/* A pool keeps the model's rules; an error has a code, and any place is inside `size` bytes. */
void check_outcome(const Pool *pool, const Error *error, size_t size);

/* Reads a pool and checks the outcome. A pool must also come back the same from clean JSON. */
Pool *read_checked(const uint8_t *bytes, size_t size, const Options *options);

bool same_faces(const Pool *a, const Pool *b);

/* With a NUL after it, for free(). */
char *as_string(const uint8_t *bytes, size_t size);

#endif
