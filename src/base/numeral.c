#include "base/numeral.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Writes digits that end before `end`; returns where they start. */
static char *write_backwards(char *end, uint64_t number, bool grouped) {
    for (int place = 0; place == 0 || number > 0; place++, number /= 10) {
        if (grouped && place > 0 && place % 3 == 0)
            *--end = ',';
        *--end = (char)('0' + number % 10);
    }
    return end;
}

static char *last_byte(Numeral *numeral) {
    return numeral->text + sizeof numeral->text - 1;
}

static Numeral from_text(const char *text) {
    Numeral result;
    memcpy(result.text, text, strlen(text) + 1);
    return result;
}

Numeral numeral(uint64_t number) {
    Numeral scratch = {""};
    return from_text(write_backwards(last_byte(&scratch), number, false));
}

Numeral numeral_grouped(uint64_t number) {
    Numeral scratch = {""};
    return from_text(write_backwards(last_byte(&scratch), number, true));
}

Numeral numeral_bytes(double bytes) {
    static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    size_t unit = 0;
    for (; bytes >= 1000 && unit + 1 < sizeof units / sizeof *units; unit++)
        bytes /= 1024;
    int64_t tenths = (int64_t)(fmin(bytes, 1e15) * 10 + 0.5);
    Numeral amount =
        bytes < 100 ? numeral_decimal(tenths, 1) : numeral_grouped((uint64_t)(tenths + 5) / 10);
    Numeral result;
    snprintf(result.text, sizeof result.text, "%.30s %s", amount.text, units[unit]);
    return result;
}

Numeral numeral_decimal(int64_t scaled, int decimals) {
    uint64_t size = scaled < 0 ? -(uint64_t)scaled : (uint64_t)scaled;
    for (; decimals > 0 && size % 10 == 0; decimals--)
        size /= 10;
    Numeral scratch = {""};
    char *start = last_byte(&scratch);
    if (decimals > 0) {
        for (; decimals > 0; decimals--, size /= 10)
            *--start = (char)('0' + size % 10);
        *--start = '.';
    }
    start = write_backwards(start, size, false);
    if (scaled < 0)
        *--start = '-';
    return from_text(start);
}
