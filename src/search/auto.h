/* Chooses between the engines by their estimated cost. */
#ifndef SEARCH_AUTO_H
#define SEARCH_AUTO_H

#include "search/search.h"

SearchMethod search_auto;

#endif
