#include "check/resident.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { LINE_SIZE = 512 };

/* Stores an empty line if the file cannot be read. */
static void read_line(const char *path, char line[LINE_SIZE]) {
    FILE *file = fopen(path, "r");
    if (!file || !fgets(line, LINE_SIZE, file))
        line[0] = '\0';
    if (file)
        fclose(file);
}

double resident_bytes(pid_t process) {
    char path[64], line[LINE_SIZE], *next = line;
    snprintf(path, sizeof path, "/proc/%ld/statm", (long)process);
    read_line(path, line);
    enum { MAPPED, RESIDENT, SHARED, FIELDS };
    long pages[FIELDS];
    for (size_t field = MAPPED; field < FIELDS; field++)
        pages[field] = strtol(next, &next, 10);
    double bytes = (double)(pages[RESIDENT] - pages[SHARED]) * (double)sysconf(_SC_PAGESIZE);

    snprintf(path, sizeof path, "/proc/%ld/task/%ld/children", (long)process, (long)process);
    read_line(path, line);
    next = line;
    for (long child; (child = strtol(next, &next, 10)) > 0 && *next == ' ';)
        bytes += resident_bytes((pid_t)child);
    return bytes;
}
