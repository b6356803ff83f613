/* The five methods that learners meet, written to be read. They play only the judge's game, on one
 * thread and in 64-bit integers, and each counts the steps that it takes to find every pick's wins.
 */
#ifndef SEARCH_TEACHING_H
#define SEARCH_TEACHING_H

#include "search/search.h"

SearchMethod search_brute, search_bisect, search_paired, search_memo, search_histogram;

/* The steps that one of these methods would take on the judge's game, without running it. Exact for
 * brute below 2^53, else an estimate; INFINITY past a double's range. */
double teaching_steps(MethodId method, const Game *game);

/* "comparisons" for brute, "additions" for histogram, and for the others "operations", which are
 * the sums that they list, their comparisons and their look-ups. */
const char *teaching_step_unit(MethodId method);

#endif
