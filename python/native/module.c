/* dicepick._native: the library's functions, with its handles in capsules. _native.pyi says what
 * each takes. All that is Python's own, such as what counts as a die, is written in Python. */
#include "watch.h"

#include <dicepick_check.h>

static PyObject *failure_type;

/* ---- Handles -------------------------------------------------------------------------------- */

/* as_KIND is a converter for PyArg_ParseTuple, and wrap_KIND takes the handle over. */
#define HANDLE(kind)                                                                               \
    static void free_##kind(PyObject *capsule) {                                                   \
        dicepick_##kind##_free(PyCapsule_GetPointer(capsule, #kind));                              \
    }                                                                                              \
    static int as_##kind(PyObject *capsule, dicepick_##kind **handle) {                            \
        *handle = PyCapsule_GetPointer(capsule, #kind);                                            \
        return *handle != NULL;                                                                    \
    }                                                                                              \
    static PyObject *wrap_##kind(dicepick_##kind *handle) {                                        \
        PyObject *capsule = handle ? PyCapsule_New(handle, #kind, free_##kind) : NULL;             \
        if (!capsule)                                                                              \
            dicepick_##kind##_free(handle);                                                        \
        return capsule;                                                                            \
    }

HANDLE(options)
HANDLE(pool)
HANDLE(answer)

typedef struct {
    void *start; /* NULL for None */
    size_t length;
} Bytes;

/* In place of the format y#, which fails in older Pythons once it is compiled for 3.13. */
static int as_bytes(PyObject *object, Bytes *bytes) {
    char *start = NULL;
    Py_ssize_t length = 0;
    if (object != Py_None && PyBytes_AsStringAndSize(object, &start, &length) != 0)
        return false;
    *bytes = (Bytes){start, (size_t)length};
    return true;
}

static PyObject *take_text(char *text) {
    PyObject *string = text ? PyUnicode_FromString(text) : PyErr_NoMemory();
    dicepick_free(text);
    return string;
}

/* One call of the library that may be long, and may fail. */
typedef struct {
    dicepick_options *options;
    Watch watch;
    dicepick_status status;
    dicepick_error *error;
} Call;

static void raise_failure(const Call *call) {
    char *json = dicepick_error_render(call->error, NULL, 1, call->options);
    char *text = dicepick_error_render(call->error, NULL, 1, NULL);
    PyObject *failure =
        json && text && call->status != DICEPICK_SYSTEM
            ? Py_BuildValue("Nss", PyBool_FromLong(call->status == DICEPICK_STOPPED), json, text)
            : PyErr_NoMemory();
    if (failure)
        PyErr_SetObject(failure_type, failure);
    Py_XDECREF(failure);
    dicepick_free(json);
    dicepick_free(text);
}

/* Returns `result`, or NULL if the call failed or was interrupted. */
static PyObject *settle(Call *call, PyObject *result) {
    if (call->status != DICEPICK_OK && !PyErr_Occurred())
        raise_failure(call);
    dicepick_error_free(call->error);
    if (PyErr_Occurred())
        Py_CLEAR(result);
    return result;
}

/* ---- Options -------------------------------------------------------------------------------- */

static PyObject *new_options(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    dicepick_options *options = dicepick_options_new();
    if (!options)
        return PyErr_NoMemory();
    dicepick_options_set(options, "format", "json", NULL);
    return wrap_options(options);
}

static PyObject *set_option(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call = {0};
    const char *name, *value;
    if (!PyArg_ParseTuple(arguments, "O&sy", as_options, &call.options, &name, &value))
        return NULL;
    call.status = dicepick_options_set(call.options, name, value, &call.error);
    return settle(&call, Py_NewRef(Py_None));
}

static PyObject *set_dice(PyObject *Py_UNUSED(module), PyObject *arguments) {
    dicepick_options *options;
    dicepick_pool *pool;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_options, &options, as_pool, &pool))
        return NULL;
    dicepick_options_set_dice(options, pool);
    return Py_NewRef(Py_None);
}

static PyObject *option_table(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    return take_text(dicepick_option_table_json());
}

/* ---- Pools ---------------------------------------------------------------------------------- */

static PyObject *read_text(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call = {0};
    Bytes text;
    const char *guessed;
    if (!PyArg_ParseTuple(arguments, "O&O&z", as_options, &call.options, as_bytes, &text, &guessed))
        return NULL;
    dicepick_pool *pool;
    watch_start(&call.watch, call.options);
    call.status = dicepick_pool_read_guessed(text.start, text.length, guessed, call.options, &pool,
                                             &call.error);
    watch_finish(&call.watch);
    return settle(&call, wrap_pool(pool));
}

/* The die points into the tuple's bytes, which Python aligns for any number. */
static bool view_die(PyObject *tuple, dicepick_die *die) {
    Bytes name, faces, weights, notation;
    if (!PyArg_ParseTuple(tuple, "O&O&O&O&", as_bytes, &name, as_bytes, &faces, as_bytes, &weights,
                          as_bytes, &notation))
        return false;
    *die = (dicepick_die){name.start, faces.start, weights.start, faces.length / sizeof(double),
                          notation.start};
    return !weights.start || weights.length == faces.length || PyErr_BadArgument();
}

static PyObject *read_dice(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call = {0};
    PyObject *tuples;
    if (!PyArg_ParseTuple(arguments, "O&O!", as_options, &call.options, &PyTuple_Type, &tuples))
        return NULL;
    Py_ssize_t count = PyTuple_Size(tuples), viewed = 0;
    dicepick_die *dice = PyMem_Calloc((size_t)count, sizeof *dice);
    if (!dice)
        return PyErr_NoMemory();
    while (viewed < count && view_die(PyTuple_GetItem(tuples, viewed), &dice[viewed]))
        viewed++;
    dicepick_pool *pool = NULL;
    if (viewed == count) {
        watch_start(&call.watch, call.options);
        call.status =
            dicepick_pool_from_dice(dice, (size_t)count, call.options, &pool, &call.error);
        watch_finish(&call.watch);
    }
    PyMem_Free(dice);
    return settle(&call, wrap_pool(pool));
}

static PyObject *guess_encoding(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Bytes bytes;
    if (!PyArg_ParseTuple(arguments, "O&", as_bytes, &bytes))
        return NULL;
    bool is_doubtful;
    const char *name = dicepick_guess_encoding(bytes.start, bytes.length, &is_doubtful);
    return Py_BuildValue("sN", name, PyBool_FromLong(is_doubtful));
}

static PyObject *looks_like_dice(PyObject *Py_UNUSED(module), PyObject *word) {
    const char *text = PyBytes_AsString(word);
    return text ? PyBool_FromLong(dicepick_looks_like_dice(text)) : NULL;
}

/* ---- Questions ------------------------------------------------------------------------------ */

static dicepick_question *question_named(const char *name) {
    static const struct {
        const char *name;
        dicepick_question *ask;
    } questions[] = {{"pick", dicepick_pick},   {"balance", dicepick_balance},
                     {"draft", dicepick_draft}, {"matrix", dicepick_matrix},
                     {"show", dicepick_show},   {"explain", dicepick_explain}};
    for (size_t i = 0; i < sizeof questions / sizeof *questions; i++)
        if (strcmp(name, questions[i].name) == 0)
            return questions[i].ask;
    return NULL;
}

static PyObject *ask(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call = {0};
    const char *name;
    dicepick_pool *pool;
    if (!PyArg_ParseTuple(arguments, "O&sO&", as_options, &call.options, &name, as_pool, &pool))
        return NULL;
    dicepick_question *question = question_named(name);
    if (!question)
        return PyErr_Format(PyExc_KeyError, "%s", name);
    dicepick_answer *answer;
    watch_start(&call.watch, call.options);
    call.status = question(pool, call.options, &answer, &call.error);
    watch_finish(&call.watch);
    return settle(&call, wrap_answer(answer));
}

static PyObject *ask_of_hands(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call = {0};
    const char *name;
    PyObject *texts;
    if (!PyArg_ParseTuple(arguments, "O&sO!", as_options, &call.options, &name, &PyTuple_Type,
                          &texts))
        return NULL;
    Py_ssize_t count = PyTuple_Size(texts), viewed = 0;
    const char **hands = PyMem_Calloc((size_t)count, sizeof *hands);
    if (!hands)
        return PyErr_NoMemory();
    while (viewed < count && (hands[viewed] = PyBytes_AsString(PyTuple_GetItem(texts, viewed))))
        viewed++;
    dicepick_answer *answer = NULL;
    if (viewed == count) {
        watch_start(&call.watch, call.options);
        call.status = count == 2 && strcmp(name, "versus") == 0
                          ? dicepick_versus(hands[0], hands[1], call.options, &answer, &call.error)
                          : dicepick_odds(hands, (size_t)count, call.options, &answer, &call.error);
        watch_finish(&call.watch);
    }
    PyMem_Free(hands);
    return settle(&call, wrap_answer(answer));
}

static PyObject *generate(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call = {0};
    unsigned long long index;
    if (!PyArg_ParseTuple(arguments, "O&K", as_options, &call.options, &index))
        return NULL;
    char *line;
    watch_start(&call.watch, call.options);
    call.status = dicepick_generate(call.options, index, &line, &call.error);
    watch_finish(&call.watch);
    return settle(&call, line ? take_text(line) : NULL);
}

static PyObject *case_set_size(PyObject *Py_UNUSED(module), PyObject *family) {
    const char *name = PyBytes_AsString(family);
    return name ? PyLong_FromSize_t(dicepick_case_set_size(name)) : NULL;
}

static PyObject *render(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call = {0};
    dicepick_answer *answer;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_options, &call.options, as_answer, &answer))
        return NULL;
    char *text;
    PyThreadState *released = PyEval_SaveThread();
    call.status = dicepick_answer_render(answer, call.options, &text, &call.error);
    PyEval_RestoreThread(released);
    return settle(&call, text ? take_text(text) : NULL);
}

/* ---- The module ----------------------------------------------------------------------------- */

#define METHOD(name, takes)                                                                        \
    { #name, name, takes, NULL }

static PyMethodDef methods[] = {
    METHOD(new_options, METH_NOARGS),
    METHOD(set_option, METH_VARARGS),
    METHOD(set_dice, METH_VARARGS),
    METHOD(option_table, METH_NOARGS),
    METHOD(read_text, METH_VARARGS),
    METHOD(read_dice, METH_VARARGS),
    METHOD(guess_encoding, METH_VARARGS),
    METHOD(looks_like_dice, METH_O),
    METHOD(ask, METH_VARARGS),
    METHOD(ask_of_hands, METH_VARARGS),
    METHOD(generate, METH_VARARGS),
    METHOD(case_set_size, METH_O),
    METHOD(render, METH_VARARGS),
    {0},
};

PyMODINIT_FUNC PyInit__native(void);
PyMODINIT_FUNC PyInit__native(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "dicepick._native",
                                     .m_size = -1, .m_methods = methods};
    failure_type = PyErr_NewException("dicepick._native.Failure", NULL, NULL);
    PyObject *module = failure_type && watch_prepare() ? PyModule_Create(&definition) : NULL;
    if (module && (PyModule_AddObjectRef(module, "Failure", failure_type) != 0 ||
                   PyModule_AddStringConstant(module, "version", dicepick_version()) != 0))
        Py_CLEAR(module);
    return module;
}
