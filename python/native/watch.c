/* Python runs signal handlers only in its main thread, but the library reports progress from any of
 * its own, and the main one may be waiting for them. So a hook on SIGINT tells them all. */
#include "watch.h"

#include <signal.h>
#include <stdatomic.h>

static unsigned long main_thread;
static struct sigaction pythons_action;
static atomic_bool is_interrupted;

bool watch_prepare(void) {
    PyObject *threading = PyImport_ImportModule("threading");
    PyObject *thread = threading ? PyObject_CallMethod(threading, "main_thread", NULL) : NULL;
    PyObject *ident = thread ? PyObject_GetAttrString(thread, "ident") : NULL;
    main_thread = ident ? PyLong_AsUnsignedLong(ident) : 0;
    Py_XDECREF(threading);
    Py_XDECREF(thread);
    Py_XDECREF(ident);
    return !PyErr_Occurred();
}

static void hook(int signal_number) {
    is_interrupted = true;
    pythons_action.sa_handler(signal_number);
}

/* A signal that is ignored, is deadly or has another library's handler is left so. */
static bool put_hook(void) {
    struct sigaction action;
    if (sigaction(SIGINT, NULL, &action) != 0 || action.sa_flags & SA_SIGINFO ||
        action.sa_handler == SIG_IGN || action.sa_handler == SIG_DFL || action.sa_handler == hook)
        return false;
    pythons_action = action;
    action.sa_handler = hook;
    return sigaction(SIGINT, &action, NULL) == 0;
}

/* On the main thread it also runs the handlers of other signals, such as a test's alarm. */
static bool may_go_on(void *context, double seconds, double done) {
    (void)seconds, (void)done;
    Watch *watch = context;
    if (PyThread_get_thread_ident() == main_thread && !watch->has_raised) {
        PyEval_RestoreThread(watch->released);
        watch->has_raised = PyErr_CheckSignals() != 0;
        watch->released = PyEval_SaveThread();
    }
    return !watch->has_raised && !is_interrupted;
}

void watch_start(Watch *watch, dicepick_options *options) {
    *watch = (Watch){.options = options};
    if (PyThread_get_thread_ident() == main_thread) {
        watch->has_hook = put_hook();
        watch->has_raised = PyErr_CheckSignals() != 0; /* one that came before the hook */
        dicepick_options_set_progress(options, may_go_on, watch);
    }
    watch->released = PyEval_SaveThread();
}

void watch_finish(Watch *watch) {
    PyEval_RestoreThread(watch->released);
    dicepick_options_set_progress(watch->options, NULL, NULL);
    if (watch->has_hook) {
        sigaction(SIGINT, &pythons_action, NULL);
        is_interrupted = false;
    }
    if (!watch->has_raised)
        PyErr_CheckSignals();
}
