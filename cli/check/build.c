#include "check/build.h"

#include "check/harnesses.h"
#include "check/source.h"

#include <assert.h>
#include <string.h>

enum { BUILD_SECONDS = 120 };

/* An array that is too short often goes unnoticed without these. A fixed load address keeps older
 * sanitizers working on kernels that randomise addresses more widely. */
#define MEMORY_CHECKS "-fsanitize=address,bounds", "-fno-sanitize-recover=bounds", "-no-pie"

void command_line_add(CommandLine *line, const char *const *words) {
    for (; *words; words++) {
        assert(line->count < MOST_ARGUMENTS);
        line->words[line->count++] = *words;
    }
}

static bool find_any(const char *const *names, char path[PATH_MAX]) {
    for (; *names; names++)
        if (find_program(*names, path))
            return true;
    return false;
}

const char *const *program_find_tools(Program *program) {
    const SourceLanguage *language = program->language;
    if (!find_any(language->compilers, program->compiler))
        return language->compilers;
    if (language->runners[0] && !find_any(language->runners, program->runner))
        return language->runners;
    return NULL;
}

static BuildResult step(const Program *program, const CommandLine *line, size_t mebibytes,
                        Process *process) {
    Launch launch = {line->words, program->workspace.path, BUILD_SECONDS, mebibytes,
                     program->ticker};
    if (!process_run(&launch, process))
        return BUILD_FAILED;
    return process_succeeded(process) ? BUILD_DONE : BUILD_REJECTED;
}

/* Has the harness see whether the solution is there to be called. */
static BuildResult ask_harness(const Program *program, Process *process) {
    CommandLine line = program->run;
    ADD_WORDS(&line, "--check");
    return step(program, &line, program->mebibytes, process);
}

/* ---- C and C++ ---------------------------------------------------------------------------- */

static bool has_memory_checks(const Program *program, Process *process) {
    CommandLine compile = {0}, run = {0};
    ADD_WORDS(&compile, program->compiler, MEMORY_CHECKS, "probe.c", "-o", "probe");
    ADD_WORDS(&run, "./probe");
    return step(program, &compile, MACHINE_MEBIBYTES, process) == BUILD_DONE &&
           step(program, &run, 0, process) == BUILD_DONE;
}

static CommandLine start_native_build(Program *program, Process *process) {
    CommandLine line = {0};
    ADD_WORDS(&line, program->compiler, "-O2", "-g1", "-w", "-fmax-errors=5", "-o", "program");
    ADD_WORDS(&program->run, "./program");
    if (has_memory_checks(program, process))
        ADD_WORDS(&line, MEMORY_CHECKS); /* they map terabytes, and cap what is used themselves */
    else
        program->mebibytes = SOLUTION_MEBIBYTES;
    return line;
}

static BuildResult build_c(Program *program, Process *process) {
    CommandLine bare = start_native_build(program, process);
    ADD_WORDS(&bare, "-std=gnu17", "-Dmain=learners_main", "solution.c", "harness.c", "-lm");
    CommandLine with_template = bare;
    ADD_WORDS(&with_template, "-include", "template.h");
    BuildResult result = step(program, &with_template, MACHINE_MEBIBYTES, process);
    if (result != BUILD_REJECTED || process->end != PROCESS_EXITED)
        return result;
    Process second; /* for a file that clashes with the template, say by its own bool */
    return step(program, &bare, MACHINE_MEBIBYTES, &second);
}

static BuildResult build_cpp(Program *program, Process *process) {
    CommandLine line = start_native_build(program, process);
    ADD_WORDS(&line, "-std=gnu++2a", "harness.cpp");
    return step(program, &line, MACHINE_MEBIBYTES, process);
}

/* ---- Java, Python and JavaScript ---------------------------------------------------------- */

static BuildResult build_java(Program *program, Process *process) {
    program->mebibytes = MACHINE_MEBIBYTES;
    ADD_WORDS(&program->run, program->runner, "-Xmx1g", "-Xss64m", "-XX:+UseSerialGC",
              "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-cp", ".", "DicepickHarness");
    CommandLine line = {0};
    ADD_WORDS(&line, program->compiler, "-J-Xmx1g", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
              "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn", "-proc:none",
              "-Xmaxerrs", "5", "-cp", ".", "Solution.java", "DicepickHarness.java");
    ADD_WORDS(&line, "-XDstringConcat=inline"); /* or each process links every + anew */
    BuildResult result = step(program, &line, MACHINE_MEBIBYTES, process);
    return result == BUILD_DONE ? ask_harness(program, process) : result;
}

/* The `python3` on PATH is often a version manager's script, slower to start than Python is. */
static void adopt_interpreter(Program *program, const Capture *printed) {
    if (printed->head_length < 2 || printed->head[0] != '/' ||
        memchr(printed->head, '\n', printed->head_length) !=
            printed->head + printed->head_length - 1)
        return;
    snprintf(program->runner, sizeof program->runner, "%.*s", (int)printed->head_length - 1,
             printed->head);
    program->run.words[0] = program->runner;
}

static BuildResult build_python(Program *program, Process *process) {
    program->mebibytes = SOLUTION_MEBIBYTES;
    ADD_WORDS(&program->run, program->compiler, "-B", "-S", "-X", "utf8", "harness.py");
    BuildResult result = ask_harness(program, process);
    if (result == BUILD_DONE)
        adopt_interpreter(program, &process->output);
    return result;
}

static BuildResult build_javascript(Program *program, Process *process) {
    program->mebibytes = MACHINE_MEBIBYTES;
    ADD_WORDS(&program->run, program->compiler, "--max-old-space-size=1024", "harness.js");
    /* Or a package.json above the workspace could make the harness an ES module. */
    if (!workspace_write(&program->workspace, "package.json", "{}", 2))
        return BUILD_FAILED;
    return ask_harness(program, process);
}

static bool write_files(const Program *program, char *source, size_t length) {
    for (const HarnessFile *file = harness_files; file->name; file++)
        if (!workspace_write(&program->workspace, file->name, (const char *)file->bytes,
                             file->length))
            return false;
    length = source_unify_line_ends(source, length);
    if (program->language->id == IN_JAVA)
        source_loosen_java(source);
    return workspace_write(&program->workspace, program->language->source_name, source, length);
}

BuildResult program_build(Program *program, char *source, size_t length, Process *compiler) {
    static BuildResult (*const builders[])(Program *, Process *) = {
        [IN_C] = build_c,
        [IN_CPP] = build_cpp,
        [IN_JAVA] = build_java,
        [IN_PYTHON] = build_python,
        [IN_JAVASCRIPT] = build_javascript,
    };
    if (!write_files(program, source, length))
        return BUILD_FAILED;
    return builders[program->language->id](program, compiler);
}
