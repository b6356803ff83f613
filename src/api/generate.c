#include "ask/generate.h"
#include "api/api.h"

dicepick_status dicepick_generate(const dicepick_options *options, uint64_t index, char **line,
                                  dicepick_error **error) {
    Error failure;
    *line = generate_line(options_or_default(options), index, &failure);
    return *line ? DICEPICK_OK : api_fail(&failure, options, error);
}
