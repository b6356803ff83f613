// Calls a C++ solution once, as languages.def describes.
//
// The solution is included, so that it may be overloaded, take its dice by value or by reference
// and use any integer type. It comes last, so that its macros cannot reach this code.
#include "template.h"

#include <cstdio>
#include <cstdlib>
#include <type_traits>

namespace dicepick_harness {

template <class Dice> Dice read_dice(std::FILE *file) {
    Dice dice;
    while (std::fgetc(file) != ']' && std::fgetc(file) == '[') {
        dice.emplace_back();
        for (long face; std::fscanf(file, "%ld", &face) == 1;) {
            dice.back().push_back(face);
            if (std::fgetc(file) != ',')
                break;
        }
    }
    return dice;
}

template <class Pick> void write_answer(std::FILE *file, const Pick &pick) {
    const char *separator = "";
    std::fputs("returned [", file);
    for (long long number : pick) {
        std::fprintf(file, "%s%lld", separator, number);
        separator = ", ";
    }
    std::fputs("]", file);
}

template <class Dice, class Solve> bool run_with(Solve solve, char **paths) {
    std::FILE *input = std::fopen(paths[0], "r"), *report = std::fopen(paths[1], "w");
    if (!input || !report)
        return false;
    Dice dice = read_dice<Dice>(input);
    std::fclose(input);

    // A crash must not swallow the last prints; but on a large case they may be millions.
    std::setvbuf(stdout, nullptr, dice.size() <= 6 ? _IOLBF : _IOFBF, BUFSIZ);
    if constexpr (std::is_invocable_v<Solve, Dice &>)
        write_answer(report, solve(dice));
    else
        write_answer(report, solve(static_cast<Dice &&>(dice)));
    return std::fclose(report) == 0;
}

template <class Solve, class Face>
constexpr bool takes = std::is_invocable_v<Solve, vector<vector<Face>> &> ||
                       std::is_invocable_v<Solve, vector<vector<Face>> &&>;

template <class Pick, class Dice> std::decay_t<Dice> parameter_of(Pick (*)(Dice), char **) {
    return {};
}

// The usual types are tried as a call would try them. Any other is read off the one signature.
template <class Solve, class Infer> bool run(Solve solve, Infer infer, char **paths) {
    if constexpr (takes<Solve, int>)
        return run_with<vector<vector<int>>>(solve, paths);
    else if constexpr (takes<Solve, long long>)
        return run_with<vector<vector<long long>>>(solve, paths);
    else
        return run_with<decltype(infer(paths))>(solve, paths);
}

static bool run_solution(char **paths);

} // namespace dicepick_harness

int main(int argc, char **argv) {
    return argc == 3 && dicepick_harness::run_solution(argv + 1) ? EXIT_SUCCESS : EXIT_FAILURE;
}

#define main learners_main
#include "solution.cpp"

bool dicepick_harness::run_solution(char **dicepick_paths) {
    return dicepick_harness::run(
        [](auto &&dicepick_dice) -> decltype(::solution(
                                     static_cast<decltype(dicepick_dice)>(dicepick_dice))) {
            return ::solution(static_cast<decltype(dicepick_dice)>(dicepick_dice));
        },
        [](auto dicepick_late) {
            return dicepick_harness::parameter_of(::solution, dicepick_late);
        },
        dicepick_paths);
}
