#include "check/language.h"

#include <stddef.h>
#include <string.h>
#include <strings.h>

static const SourceLanguage languages[] = {
    {.id = IN_C,
     .name = "c",
     .title = "C",
     .source_name = "solution.c",
     .signature = "int* solution(int** dice, size_t dice_rows, size_t dice_cols)",
     .compilers = {"gcc", "clang", "cc"},
     .test =
         "assert(memcmp(solution((int *[]){{1}}, {3}, {4}), (int[]){{2}}, sizeof(int[{5}])) == 0);",
     .die_brackets = {"(int[]){", "}"}},
    {.id = IN_CPP,
     .name = "cpp",
     .title = "C++",
     .extensions = {"cc", "cxx", "c++"},
     .source_name = "solution.cpp",
     .signature = "vector<int> solution(vector<vector<int>> dice)",
     .compilers = {"g++", "clang++", "c++"},
     .test = "vector<vector<int>> dice{{1}}; assert((solution(dice) == vector<int>{{2}}));",
     .die_brackets = {"{", "}"}},
    {.id = IN_JAVA,
     .name = "java",
     .title = "Java",
     .source_name = "Solution.java",
     .signature = "class Solution { public int[] solution(int[][] dice) }",
     .compilers = {"javac"},
     .runners = {"java"},
     .test = "if (!java.util.Arrays.equals(new Solution().solution(new int[][] {{1}}), new int[] "
             "{{2}})) throw new AssertionError();",
     .die_brackets = {"{", "}"}},
    {.id = IN_PYTHON,
     .name = "python",
     .title = "Python",
     .extensions = {"py", "python3"},
     .source_name = "solution.py",
     .signature = "def solution(dice)",
     .compilers = {"python3", "pypy3", "python"},
     .test = "assert list(solution([{1}])) == [{2}]",
     .die_brackets = {"[", "]"}},
    {.id = IN_JAVASCRIPT,
     .name = "javascript",
     .title = "JavaScript",
     .extensions = {"js", "mjs", "cjs", "node"},
     .source_name = "solution.js",
     .signature = "function solution(dice)",
     .compilers = {"node", "nodejs"},
     .test = "console.assert(String(solution([{1}])) === String([{2}]));",
     .die_brackets = {"[", "]"}},
};

const SourceLanguage *language_named(const char *name) {
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++) {
        if (strcasecmp(name, languages[i].name) == 0)
            return &languages[i];
        for (const char *const *other = languages[i].extensions; *other; other++)
            if (strcasecmp(name, *other) == 0)
                return &languages[i];
    }
    return NULL;
}

const SourceLanguage *language_of_file(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot ? language_named(dot + 1) : NULL;
}
