/* Calls a C solution once, as languages.def describes. The solution is compiled apart, with its own
 * main renamed. */
#undef main

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int *solution(int **dice, size_t dice_rows, size_t dice_cols);

enum { MOST_DICE = 20, MOST_SIDES = 100 };

/* Every array is as long as its content, so that the sanitizers see an overrun. */
static void *exact_copy(const void *items, size_t size) {
    return memcpy(malloc(size), items, size);
}

static int **read_dice(FILE *file, size_t *count, size_t *sides) {
    int *dice[MOST_DICE], faces[MOST_SIDES];
    for (*count = 0; fgetc(file) != ']' && fgetc(file) == '[';) {
        for (*sides = 0; fscanf(file, "%d", &faces[(*sides)++]) == 1 && fgetc(file) == ',';)
            continue;
        dice[(*count)++] = exact_copy(faces, *sides * sizeof *faces);
    }
    return exact_copy(dice, *count * sizeof *dice);
}

static void write_answer(FILE *file, const int *pick, size_t count) {
    fputs("returned ", file);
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
    FILE *report = input ? fopen(argv[2], "w") : NULL;
    if (!report)
        return EXIT_FAILURE;
    size_t count, sides = 0;
    int **dice = read_dice(input, &count, &sides);
    fclose(input);

    /* A crash must not swallow the last prints; but on a large case they may be millions. */
    setvbuf(stdout, NULL, count <= 6 ? _IOLBF : _IOFBF, BUFSIZ);
    write_answer(report, solution(dice, count, sides), count / 2);
    return fclose(report) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
