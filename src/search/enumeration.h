/* The plainest engine: it counts every pick. For tiny jobs, whole rankings and huge faces. */
#ifndef SEARCH_ENUMERATION_H
#define SEARCH_ENUMERATION_H

#include "search/engine.h"

/* On one thread, at most. */
double enumeration_seconds(const Problem *problem);

Engine *enumeration_engine(Core *core, Error *error);

#endif
