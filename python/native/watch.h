/* Work in the library, with the interpreter's lock released and an eye on Ctrl-C. */
#ifndef NATIVE_WATCH_H
#define NATIVE_WATCH_H

#define Py_LIMITED_API 0x030A0000
#include <Python.h>

#include <dicepick.h>

typedef struct {
    dicepick_options *options;
    PyThreadState *released;
    bool has_hook;   /* it put the hook on SIGINT, and will take it off */
    bool has_raised; /* a signal's handler did */
} Watch;

/* Once, before any watch. False if an exception is set. */
bool watch_prepare(void);

/* No Python object may be touched between these two. Afterwards an exception may be set, as
 * KeyboardInterrupt is by Ctrl-C. */
void watch_start(Watch *watch, dicepick_options *options);
void watch_finish(Watch *watch);

#endif
