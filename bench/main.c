/* dicepick_bench [SUITE…]: prints the named suites, or all of them, as Markdown. */
#include "bench.h"

#include "base/cpu.h"
#include "base/threads.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

static const struct {
    const char *name;
    void (*run)(void);
} suites[] = {
#define SUITE(name) {#name, suite_##name},
#include "suites.def"
};

static void print_processor(void) {
    char line[256], model[128] = "unknown processor";
    FILE *cpuinfo = fopen("/proc/cpuinfo", "r");
    while (cpuinfo && fgets(line, sizeof line, cpuinfo))
        if (sscanf(line, "model name : %127[^\n]", model) == 1)
            break;
    if (cpuinfo)
        fclose(cpuinfo);
    fputs(model, stdout);
}

static void print_machine(void) {
#ifdef __clang__
    const char *compiler = __VERSION__;
#else
    const char *compiler = "GCC " __VERSION__;
#endif
    struct utsname system;
    bench_require(uname(&system) >= 0, "uname");
    printf("dicepick %s on ", dicepick_version());
    print_processor();
    printf(", %u cores, %s kernels, %s %s, %s.\n", threads_usable(0),
           cpu_instructions() == INSTRUCTIONS_AVX2 ? "AVX2" : "portable", system.sysname,
           system.machine, compiler);
}

static size_t find_suite(const char *name) {
    for (size_t i = 0; i < LENGTH(suites); i++)
        if (strcmp(name, suites[i].name) == 0)
            return i;
    fputs("usage: dicepick_bench [SUITE...]\nsuites:", stderr);
    for (size_t i = 0; i < LENGTH(suites); i++)
        fprintf(stderr, " %s", suites[i].name);
    fputs("\n", stderr);
    exit(2);
}

static bool run_suite(void *index) {
    suites[*(const size_t *)index].run();
    return true;
}

int main(int argc, char **argv) {
    bool named[LENGTH(suites)] = {false};
    for (int i = 1; i < argc; i++)
        named[find_suite(argv[i])] = true;
    print_machine();
    /* Apart, so that the memory one suite leaves behind is not charged to the next. */
    for (size_t i = 0; i < LENGTH(suites); i++)
        if (argc == 1 || named[i])
            bench_require(bench_alone(run_suite, &i).succeeded, suites[i].name);
    return 0;
}
