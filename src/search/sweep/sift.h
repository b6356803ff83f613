/* The sieve at work: tiles of picks go through the kernel, and their survivors to a shortlist. */
#ifndef SEARCH_SWEEP_SIFT_H
#define SEARCH_SWEEP_SIFT_H

#include "search/sweep/shortlist.h"
#include "search/sweep/sieve.h"
#include "search/sweep/tables.h"
#include "search/sweep/walk.h"

/* One for each thread. */
typedef struct {
    Shortlist list;
    size_t turn;   /* of the pairing that it last worked on */
    double credit; /* seconds spent on survivors, and not yet matched by walking */
    uint64_t picks, survivors;
} Sifter;

typedef struct {
    const Game *game;
    Budget *budget;
    SievePlan plan;
    bool scouting;
    Spectrum spectrum;
    Tables tables;
    Keyed *turns;        /* the pairings, in the order in which they are swept */
    size_t *first_items; /* of each turn, and then the number of items */
    _Atomic double cutoff;
    Sifter *sifters;
    Walk *walk;
    atomic_flag walking;
    atomic_bool walked; /* to the end */
    Arena arena;
} Sieve;

/* Divides the tables into items of work. The pairings nearest the pick `start` go first, so that
 * the cutoff falls early. */
bool sift_schedule(Sieve *sieve, const bool *start, Error *error);

/* Fails with MSG_STOPPED if time runs out, if it gives up, or if the walk finishes first. */
bool sift(Sieve *sieve, Error *error);

#endif
