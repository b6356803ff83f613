// Calls a C++ solution once. usage: harness CASE ANSWER (see harness.c)
//
// The solution is included, so that it may take its dice by value or by reference and use any
// integer type. It comes last, so that its macros cannot reach this code.
#include "template.h"

#include <cstdio>
#include <cstdlib>
#include <type_traits>

namespace dicepick_harness {

inline long read_number(std::FILE *file) {
    char word[16];
    return std::fscanf(file, "%15s", word) == 1 ? std::strtol(word, nullptr, 10) : 0;
}

template <class Dice> Dice read_dice(std::FILE *file) {
    Dice dice(read_number(file));
    for (auto &die : dice)
        for (long sides = read_number(file); sides > 0; sides--)
            die.push_back(read_number(file));
    return dice;
}

template <class Pick> void write_answer(std::FILE *file, const Pick &pick) {
    const char *separator = "";
    std::fputs("[", file);
    for (long long number : pick) {
        std::fprintf(file, "%s%lld", separator, number);
        separator = ", ";
    }
    std::fputs("]", file);
}

template <class Pick, class Dice> bool run(Pick (*solve)(Dice), char **paths) {
    std::FILE *input = std::fopen(paths[0], "r");
    if (!input)
        return false;
    auto dice = read_dice<std::decay_t<Dice>>(input);
    std::fclose(input);

    std::setvbuf(stdout, nullptr, dice.size() <= 6 ? _IOLBF : _IOFBF, BUFSIZ);
    Pick pick = solve(static_cast<Dice &&>(dice));

    std::FILE *output = std::fopen(paths[1], "w");
    if (!output)
        return false;
    write_answer(output, pick);
    return std::fclose(output) == 0;
}

static bool run_solution(char **paths);

} // namespace dicepick_harness

int main(int argc, char **argv) {
    return argc == 3 && dicepick_harness::run_solution(argv + 1) ? EXIT_SUCCESS : EXIT_FAILURE;
}

#define main learners_main
#include "solution.cpp"

bool dicepick_harness::run_solution(char **dicepick_paths) {
    return dicepick_harness::run(::solution, dicepick_paths);
}
