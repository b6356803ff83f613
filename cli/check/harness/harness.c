/* Calls a C solution once. usage: harness CASE ANSWER
 *
 * CASE holds the number of dice, then for each die its number of faces and the faces. ANSWER gets
 * what the solution returned. The solution is compiled apart, with its own main renamed. */
#undef main

#include <stdio.h>
#include <stdlib.h>

int *solution(int **dice, size_t dice_rows, size_t dice_cols);

static int read_number(FILE *file) {
    char word[16];
    return fscanf(file, "%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

static void write_answer(FILE *file, const int *pick, size_t count) {
    if (!pick) {
        fputs("NULL", file);
        return;
    }
    for (size_t i = 0; i < count; i++)
        fprintf(file, "%s%d", i == 0 ? "[" : ", ", pick[i]);
    fputs("]", file);
}

int main(int argc, char **argv) {
    FILE *input = argc == 3 ? fopen(argv[1], "r") : NULL;
    if (!input)
        return EXIT_FAILURE;
    size_t count = (size_t)read_number(input), sides = 0;
    int **dice = calloc(count, sizeof *dice);
    for (size_t die = 0; die < count; die++) {
        sides = (size_t)read_number(input);
        dice[die] = calloc(sides, sizeof **dice);
        for (size_t side = 0; side < sides; side++)
            dice[die][side] = read_number(input);
    }
    fclose(input);

    /* A crash must not swallow the last prints; but on a large case they may be millions. */
    setvbuf(stdout, NULL, count <= 6 ? _IOLBF : _IOFBF, BUFSIZ);
    const int *pick = solution(dice, count, sides);

    FILE *output = fopen(argv[2], "w");
    if (!output)
        return EXIT_FAILURE;
    write_answer(output, pick, count / 2);
    return fclose(output) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
