#include "ask/cycles.h"

#include "base/integer.h"

#include <stdlib.h>

/* Longer than any chain, and small enough to add to itself. */
enum { NO_CHAIN = INT16_MAX / 2 };

/* The fewest wins that lead from one die to another, or back to itself. */
typedef struct {
    int16_t *lengths;
    size_t dice;
} Chains;

static size_t chain(const Chains *chains, size_t from, size_t to) {
    return (size_t)chains->lengths[from * chains->dice + to];
}

/* Floyd and Warshall's method. Its inner loop vectorises, so 500 dice take milliseconds. */
static void measure_chains(Chains *chains, const bool *beats) {
    size_t dice = chains->dice;
    for (size_t cell = 0; cell < dice * dice; cell++)
        chains->lengths[cell] = beats[cell] ? 1 : NO_CHAIN;
    for (size_t via = 0; via < dice; via++) {
        const int16_t *onward = chains->lengths + via * dice;
        for (size_t from = 0; from < dice; from++) {
            int16_t *row = chains->lengths + from * dice, so_far = row[via];
            if (so_far == NO_CHAIN)
                continue;
            for (size_t to = 0; to < dice; to++) {
                int16_t length = (int16_t)(so_far + onward[to]);
                row[to] = MIN(row[to], length);
            }
        }
    }
}

static bool share_cycle(const Chains *chains, size_t a, size_t b) {
    return chain(chains, a, b) < NO_CHAIN && chain(chains, b, a) < NO_CHAIN;
}

static bool starts_group(const Chains *chains, size_t die) {
    for (size_t earlier = 0; earlier < die; earlier++)
        if (share_cycle(chains, earlier, die))
            return false;
    return share_cycle(chains, die, die);
}

static void trace_cycle(Group *group, const Chains *chains, size_t start) {
    group->cycle[0] = start;
    for (size_t step = 1; step < group->length; step++) {
        size_t next = 0;
        while (chain(chains, group->cycle[step - 1], next) != 1 ||
               chain(chains, next, start) != group->length - step)
            next++;
        group->cycle[step] = next;
    }
}

static bool add_group(Cycles *cycles, const Chains *chains, size_t first, Error *error) {
    Group group = {.members = ARENA_ARRAY(&cycles->arena, size_t, chains->dice, error),
                   .cycle = ARENA_ARRAY(&cycles->arena, size_t, chains->dice, error)};
    if (cycles->arena.failed)
        return false;
    size_t start = first;
    for (size_t die = first; die < chains->dice; die++) {
        if (!share_cycle(chains, first, die))
            continue;
        group.members[group.size++] = die;
        if (chain(chains, die, die) < chain(chains, start, start))
            start = die;
    }
    group.length = chain(chains, start, start);
    trace_cycle(&group, chains, start);
    cycles->groups[cycles->count++] = group;
    return true;
}

bool cycles_find(Cycles *cycles, const bool *beats, size_t dice, Error *error) {
    *cycles = (Cycles){0};
    cycles->groups = ARENA_ARRAY(&cycles->arena, Group, dice / 3, error);
    Chains chains = {allocate(dice * dice, sizeof *chains.lengths, error), dice};
    bool ok = cycles->groups && chains.lengths;
    if (ok)
        measure_chains(&chains, beats);
    for (size_t die = 0; ok && die < dice; die++)
        ok = !starts_group(&chains, die) || add_group(cycles, &chains, die, error);
    free(chains.lengths);
    return ok;
}

void cycles_clear(Cycles *cycles) {
    arena_free(&cycles->arena);
    *cycles = (Cycles){0};
}
