#include "check/process.h"

#include "check/interrupt.h"
#include "check/resident.h"
#include "clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MEBIBYTE = 1024 * 1024, LARGEST_FILE = 256 * MEBIBYTE };

/* A backstop behind the limit on resident memory, with room for a compiler or a virtual machine. */
enum { MOST_WRITABLE_MEBIBYTES = DICEPICK_CHECK_MEBIBYTES + 1792 };

/* The third pipe carries errno if the program cannot be started, and else closes unused. */
enum { OUTPUT, ERRORS, REFUSAL, PIPE_COUNT };
typedef struct {
    int read[PIPE_COUNT], write[PIPE_COUNT];
} Pipes;

/* Of all the programs run so far. */
static double processor_seconds(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

static bool is_program(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && access(path, X_OK) == 0;
}

bool find_program(const char *name, char path[PATH_MAX]) {
    if (strchr(name, '/'))
        return snprintf(path, PATH_MAX, "%s", name) < PATH_MAX && is_program(path);
    char here[PATH_MAX];
    if (!getcwd(here, sizeof here))
        here[0] = '\0';
    const char *folder = getenv("PATH");
    for (folder = folder ? folder : "/usr/bin:/bin"; *folder; folder += *folder == ':') {
        int length = (int)strcspn(folder, ":");
        bool absolute = *folder == '/';
        int needed = snprintf(path, PATH_MAX, "%s%s%.*s/%s", absolute ? "" : here,
                              absolute ? "" : "/", length, folder, name);
        if (length > 0 && needed < PATH_MAX && is_program(path))
            return true;
        folder += length;
    }
    return false;
}

/* ---- The child ---------------------------------------------------------------------------- */

static void lower_limit(int resource, rlim_t most) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && most < limit.rlim_cur)
        setrlimit(resource, &(struct rlimit){most, most});
}

static void set_limits(const Launch *launch) {
    enum { BUSY_THREADS = 16 };
    lower_limit(RLIMIT_CORE, 0);
    lower_limit(RLIMIT_FSIZE, LARGEST_FILE);
    /* Not RLIMIT_AS: the JVM and node reserve gigabytes of addresses that they never use. */
    if (!launch->maps_freely)
        lower_limit(RLIMIT_DATA, (rlim_t)MOST_WRITABLE_MEBIBYTES * MEBIBYTE);
    /* Only for an endless loop whose parent was killed outright, and so keeps no clock. */
    lower_limit(RLIMIT_CPU, (rlim_t)(launch->seconds + 1) * BUSY_THREADS);
}

static void set_environment(const Launch *launch) {
    setenv("TMPDIR", launch->workspace, 1);
    setenv("LC_ALL", "C.UTF-8", 1); /* Java needs it to store a class with a Hangul name */
    setenv("NO_COLOR", "1", 1);
    unsetenv("FORCE_COLOR");
    unsetenv("NODE_EXTRA_CA_CERTS"); /* reading them doubles the time that node takes to start */
    setenv("OPENBLAS_NUM_THREADS", "1", 1); /* or numpy's buffers for many cores pass the cap */
    setenv("GOPROXY", "off", 1);            /* Go would fetch what a solution imports */
    setenv("GOTOOLCHAIN", "local", 1);
    if (!getenv("HOME")) /* Go does not build without a cache */
        setenv("HOME", launch->workspace, 1);
    char checks[320]; /* leaks are no fault, since nobody frees the answer */
    snprintf(checks, sizeof checks,
             "detect_leaks=0:hard_rss_limit_mb=%d:max_allocation_size_mb=%d:quarantine_size_mb=16:"
             "malloc_context_size=2:detect_stack_use_after_return=0:print_legend=0:"
             "stack_trace_format='    at %%L':strip_path_prefix=%s/",
             DICEPICK_CHECK_MEBIBYTES, DICEPICK_CHECK_MEBIBYTES, strrchr(launch->workspace, '/'));
    setenv("ASAN_OPTIONS", checks, 1);
}

static _Noreturn void become(const Launch *launch, const Pipes *pipes) {
    setsid(); /* a group of its own, and no terminal to read from or write to */
    set_environment(launch);
    set_limits(launch); /* last: under a sanitizer, this process can then allocate no more */
    int input = open(launch->input ? launch->input : "/dev/null", O_RDONLY | O_CLOEXEC);
    if (input >= 0 && dup2(input, STDIN_FILENO) >= 0 &&
        dup2(pipes->write[OUTPUT], STDOUT_FILENO) >= 0 &&
        dup2(pipes->write[ERRORS], STDERR_FILENO) >= 0 &&
        (!launch->folder || chdir(launch->folder) == 0))
        execv(launch->path, (char *const *)launch->arguments);
    int cause = errno;
    _exit(write(pipes->write[REFUSAL], &cause, sizeof cause) < 0 ? 126 : 127);
}

/* ---- The parent --------------------------------------------------------------------------- */

static void close_all(const int *ends, size_t count) {
    int cause = errno;
    for (size_t i = 0; i < count; i++)
        close(ends[i]);
    errno = cause;
}

static bool open_pipes(Pipes *pipes) {
    for (size_t i = 0; i < PIPE_COUNT; i++) {
        int ends[2];
        if (pipe(ends) != 0) {
            close_all(pipes->read, i);
            close_all(pipes->write, i);
            return false;
        }
        fcntl(pipes->read[i] = ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(pipes->write[i] = ends[1], F_SETFD, FD_CLOEXEC);
    }
    return true;
}

/* Returns 0 once the program runs, by which time it has its own group; else errno. */
static int await_start(const Pipes *pipes) {
    int cause = 0;
    while (read(pipes->read[REFUSAL], &cause, sizeof cause) < 0 && errno == EINTR)
        continue;
    return cause;
}

static void hear(const Launch *launch, Process *process, dicepick_stream stream, const char *bytes,
                 size_t length) {
    size_t used = strlen(process->said);
    snprintf(process->said + used, sizeof process->said - used, "%.*s", (int)length, bytes);
    if (launch->listener)
        dicepick_check_print(launch->listener, stream, bytes, length);
}

/* Reads what is waiting, and returns whether anything was. */
static bool drain(struct pollfd streams[2], const Launch *launch, Process *process,
                  int milliseconds) {
    if (poll(streams, 2, milliseconds) <= 0)
        return false;
    for (size_t i = OUTPUT; i <= ERRORS; i++) {
        if (!streams[i].revents)
            continue;
        char bytes[1 << 16];
        ssize_t length = read(streams[i].fd, bytes, sizeof bytes);
        if (length > 0)
            hear(launch, process, i == OUTPUT ? DICEPICK_OUTPUT : DICEPICK_ERRORS, bytes,
                 (size_t)length);
        else if (length == 0 || errno != EINTR)
            streams[i].fd = -1;
    }
    return true;
}

/* Leaves the child unreaped, so that its group's number cannot pass to a stranger. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

static const double seconds_between_weighings = 0.02;

static void watch(pid_t child, const Pipes *pipes, const Launch *launch, Process *process) {
    enum { LAST_READS = 32 }; /* a process that left the group could write for ever */
    struct pollfd streams[2] = {{pipes->read[OUTPUT], POLLIN, 0}, {pipes->read[ERRORS], POLLIN, 0}};
    double started = clock_seconds(), limit = launch->seconds;
    double used_before = processor_seconds();
    double next_weighing = seconds_between_weighings;
    bool ended = false, is_too_large = false;
    while (!ended && !is_too_large && process->seconds <= limit && !interrupt_is_pending()) {
        bool silent = streams[OUTPUT].fd < 0 && streams[ERRORS].fd < 0;
        drain(streams, launch, process, silent ? 1 : 10);
        ended = has_ended(child);
        process->seconds = clock_seconds() - started;
        if (launch->is_solution && process->seconds > next_weighing) {
            is_too_large = resident_bytes(child) > (double)DICEPICK_CHECK_MEBIBYTES * MEBIBYTE;
            next_weighing = process->seconds + seconds_between_weighings;
        }
        launch->ticker.tick(launch->ticker.context);
    }
    kill(-child, SIGKILL);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    for (int reads = 0; reads < LAST_READS && drain(streams, launch, process, 0); reads++)
        continue;
    process->processor_seconds = processor_seconds() - used_before;
    process->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    process->ending = is_too_large               ? DICEPICK_OVER_MEMORY
                      : process->seconds > limit ? DICEPICK_TIMED_OUT
                      : WIFEXITED(status)        ? DICEPICK_EXITED
                                                 : DICEPICK_KILLED;
}

bool process_run(const Launch *launch, Process *process) {
    *process = (Process){0};
    signal(SIGCHLD, SIG_DFL); /* if it came ignored, children would vanish without a status */
    Pipes pipes;
    if (!open_pipes(&pipes))
        return false;
    pid_t child = fork();
    if (child == 0)
        become(launch, &pipes);
    close_all(pipes.write, PIPE_COUNT);
    int cause = child < 0 ? errno : await_start(&pipes);
    if (child > 0)
        watch(child, &pipes, launch, process);
    close_all(pipes.read, PIPE_COUNT);
    errno = interrupt_is_pending() ? EINTR : cause;
    return errno == 0;
}
