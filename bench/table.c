#include "bench.h"

#include <math.h>
#include <stdio.h>

void markdown_row(const char *const *cells) {
    for (; *cells; cells++)
        printf("| %s ", *cells);
    puts("|");
    fflush(stdout);
}

void markdown_start(const char *title, const char *method, const char *const *columns) {
    printf("\n### %s\n\n%s\n\n", title, method);
    markdown_row(columns);
    for (size_t i = 0; columns[i]; i++)
        fputs(i == 0 ? "|---" : "|--:", stdout);
    puts("|");
}

Numeral numeral_seconds(double seconds) {
    static const char *const units[] = {"s", "ms", "µs", "ns"};
    size_t unit = 0;
    for (; seconds < 0.9995 && unit + 1 < LENGTH(units); unit++)
        seconds *= 1000;
    Numeral result;
    snprintf(result.text, sizeof result.text, seconds < 999.5 ? "%.3g %s" : "%.0f %s", seconds,
             units[unit]);
    return result;
}

Numeral numeral_ratio(double ratio) {
    Numeral result;
    if (ratio < 0.1)
        snprintf(result.text, sizeof result.text, "1/%.30s",
                 numeral_grouped((uint64_t)round(1 / ratio)).text);
    else if (ratio < 9.95)
        snprintf(result.text, sizeof result.text, "%.2g×", ratio);
    else
        snprintf(result.text, sizeof result.text, "%.30s×",
                 numeral_grouped((uint64_t)round(ratio)).text);
    return result;
}

Numeral numeral_outcome(Usage usage) {
    return usage.succeeded ? numeral_seconds(usage.seconds) : (Numeral){"not proved"};
}
