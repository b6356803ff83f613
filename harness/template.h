/* What the judge's template includes, for a file that holds the function alone. */
#ifdef __cplusplus
#include <string>
#include <vector>
using std::string;
using std::vector;
#else
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#endif

/* Visual Studio asks for this name in a learner's own main, which must compile but never runs. */
#define scanf_s scanf
