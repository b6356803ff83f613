#include "read/table/sample.h"

#include "base/integer.h"
#include "read/number.h"

#include <math.h>

double rough_value(const Grid *grid, Cell cell) {
    if (!is_number_cell(cell) && cell.kind != CELL_TEXT)
        return NAN;
    Span text = cell_text(grid, cell), rest = text;
    uint64_t divisor = 1;
    if (cell.kind == CELL_TEXT) {
        text = trimmed(take_until(&rest, "%/"));
        if (!span_is(rest, "%") && !(take(&rest, '/') && is_count(rest, &divisor)))
            return NAN;
    }
    Number number;
    int mark = grid->delimiter == ';' ? ',' : '.';
    if (divisor == 0 || !(is_sheet_number(text, mark, &number) ||
                          is_sheet_number(text, mark == '.' ? ',' : '.', &number)))
        return NAN;
    return (double)number.millionths / (double)MILLION / (double)divisor;
}

bool sample_rows(Reader *reader, const Grid *grid, size_t first_row, size_t first_column,
                 Sample *sample) {
    size_t lines = MIN(grid->height - first_row, SAMPLE_SIDE);
    size_t length = MIN(grid->width - first_column, SAMPLE_SIDE);
    double *values = allocate(lines * length, sizeof *values, reader->error);
    *sample = (Sample){values, lines, length, length, 1};
    for (size_t line = 0; values && line < lines; line++)
        for (size_t i = 0; i < length; i++)
            values[line * length + i] =
                rough_value(grid, grid_cell(grid, &grid->rows[first_row + line], first_column + i));
    return values || blame(reader, NULL);
}

Sample transposed(Sample sample) {
    return (Sample){sample.values, sample.length, sample.lines, sample.step, sample.line_step};
}

Scale scale_of(Sample sample, size_t first, size_t end) {
    Scale scale = {.least = INFINITY, .greatest = -INFINITY, .are_round = true};
    for (size_t line = first; line < end; line++) {
        for (size_t i = 0; i < sample.length; i++) {
            double value = sample_at(sample, line, i);
            if (isnan(value))
                continue;
            scale.count++;
            scale.least = MIN(scale.least, value);
            scale.greatest = MAX(scale.greatest, value);
            scale.total += value;
            scale.size += fabs(value);
            scale.are_round = scale.are_round && fmod(value, 100) == 0;
        }
    }
    scale.size /= (double)MAX(scale.count, 1);
    return scale;
}

/* The fewer the numbers, the more that luck can part them: two players may score 1 and 3 in one
 * game and 12 and 18 in the next. The 1 keeps sizes near zero from looking far from all others. */
bool are_far_apart(Scale a, Scale b) {
    enum { FEW = 4, MANY = 12 };
    const double ratio_of_few = 6, ratio_of_more = 3;
    size_t count = MIN(a.count, b.count);
    bool overlap = a.least <= b.greatest && b.least <= a.greatest;
    if (count == 0 || (overlap && count < MANY))
        return false;
    double ratio = (MAX(a.size, b.size) + 1) / (MIN(a.size, b.size) + 1);
    return ratio > (count < FEW || overlap ? ratio_of_few : ratio_of_more);
}

bool counts_up(Sample sample, size_t line) {
    double first = floor(sample_at(sample, line, 0));
    for (size_t i = 0; i < sample.length; i++)
        if (sample_at(sample, line, i) != first + (double)i)
            return false;
    return true;
}

/* ---- Subtotals ------------------------------------------------------------------------------ */

/* What some lines hold at one index. */
typedef struct {
    double sum, least, greatest;
    size_t count, nonzero;
} Parts;

static void add_part(Parts *parts, double value) {
    if (isnan(value))
        return;
    parts->least = parts->count ? MIN(parts->least, value) : value;
    parts->greatest = parts->count ? MAX(parts->greatest, value) : value;
    parts->sum += value;
    parts->count++;
    parts->nonzero += value != 0;
}

/* A sheet shows a mean rounded or cut, to a whole number or to a decimal or two. */
static double evidence_at(Parts parts, double whole, bool as_mean) {
    const double hundredth = 0.011, tenth = 0.1;
    if (!as_mean)
        return fabs(parts.sum - whole) > hundredth ? -1
               : parts.nonzero < 2                 ? 0
                                                   : log2(fabs(whole) + 1);
    double slack = whole == floor(whole) ? 1 : tenth;
    if (fabs(parts.sum / (double)MAX(parts.count, 1) - whole) >= slack)
        return -1;
    return log2(MAX((parts.greatest - parts.least) / (4 * slack), 1));
}

static double evidence_of_run(Sample sample, size_t line, size_t far, const bool *passed_over,
                              bool as_mean) {
    double bits = 0;
    for (size_t i = 0; i < sample.length; i++) {
        Parts parts = {0};
        double whole = sample_at(sample, line, i);
        for (size_t part = MIN(line, far); part <= MAX(line, far); part++)
            if (part != line && !passed_over[part])
                add_part(&parts, sample_at(sample, part, i));
        double more = isnan(whole) ? 0 : evidence_at(parts, whole, as_mean);
        if (more < 0)
            return -1;
        bits += more;
    }
    return bits;
}

/* A run is tried in full only if it fits where the line is largest. */
double evidence_of_subtotal(Sample sample, size_t line, const bool *passed_over, bool means) {
    size_t largest = 0;
    for (size_t i = 0; i < sample.length; i++)
        if (isnan(sample_at(sample, line, largest)) ||
            fabs(sample_at(sample, line, i)) > fabs(sample_at(sample, line, largest)))
            largest = i;
    double whole = sample_at(sample, line, largest), best = -1;
    for (int step = -1; step <= 1 && !isnan(whole); step += 2) {
        Parts parts = {0};
        for (size_t far = line + (size_t)step; far < sample.lines; far += (size_t)step) {
            if (passed_over[far])
                continue;
            add_part(&parts, sample_at(sample, far, largest));
            for (int as_mean = 0; as_mean <= means; as_mean++)
                if (evidence_at(parts, whole, as_mean) >= 0)
                    best = fmax(best, evidence_of_run(sample, line, far, passed_over, as_mean));
        }
    }
    return best;
}
