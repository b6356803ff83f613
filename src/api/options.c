/* Setting an option: a reader for each kind of value. */
#include "api/api.h"
#include "api/option_table.h"

#include "base/numeral.h"
#include "base/suggest.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

/* Stores `value` in the option's field, which stays as it was on failure. */
typedef bool Setter(const Option *option, const char *value, void *field, Error *error);

static void store_whole(void *field, size_t size, uint64_t number) {
    uint32_t narrow = (uint32_t)number;
    if (size == sizeof(bool))
        *(bool *)field = number != 0;
    else
        memcpy(field, size == sizeof narrow ? (void *)&narrow : (void *)&number, size);
}

static bool refuse_choice(const Option *option, const char *value, Error *error) {
    Text list = {0};
    for (size_t i = 0; option->about.choices[i]; i++) {
        text_add(&list, i > 0 ? ", " : "");
        text_add(&list, option->about.choices[i]);
    }
    const char *meant = suggest(value, option->about.choices);
    error_set(error, meant ? MSG_CHOICE_MISTYPED : MSG_BAD_CHOICE, option->about.name, value,
              text_string(&list), meant, (const char *)NULL);
    text_free(&list);
    return false;
}

static bool set_choice(const Option *option, const char *value, void *field, Error *error) {
    for (size_t i = 0; option->about.choices[i]; i++) {
        if (strcmp(value, option->about.choices[i]) == 0) {
            store_whole(field, option->size, i);
            return true;
        }
    }
    return refuse_choice(option, value, error);
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool set_whole(const Option *option, const char *value, void *field, Error *error) {
    uint64_t number = 0;
    bool fits = *value != '\0';
    for (const char *digit = value; fits && *digit; digit++)
        fits = is_digit(*digit) && !__builtin_mul_overflow(number, 10, &number) &&
               !__builtin_add_overflow(number, *digit - '0', &number);
    if (!fits || number < option->about.least || number > option->about.most)
        return FAIL(error, MSG_BAD_WHOLE_NUMBER, option->about.name, value,
                    numeral_grouped(option->about.least).text,
                    numeral_grouped(option->about.most).text);
    store_whole(field, option->size, number);
    return true;
}

/* Reads 12, 0.5 or 1e-9, which strtod would not in a locale with a decimal comma. Returns what
 * follows, or NULL if there is no finite number. */
static const char *read_real(const char *text, double *real) {
    double digits = 0, exponent = 0;
    bool has_digit = false, has_point = false;
    for (; is_digit(*text) || (*text == '.' && !has_point); text++) {
        if (*text == '.') {
            has_point = true;
            continue;
        }
        has_digit = true;
        digits = 10 * digits + (*text - '0');
        exponent -= has_point;
    }
    if ((*text == 'e' || *text == 'E') && is_digit(text[1 + (text[1] == '-' || text[1] == '+')])) {
        char *end;
        exponent += (double)strtol(text + 1, &end, 10);
        text = end;
    }
    *real = exponent < 0 ? digits / pow(10, -exponent) : digits * pow(10, exponent);
    return has_digit && isfinite(*real) ? text : NULL;
}

static bool set_seconds(const Option *option, const char *value, void *field, Error *error) {
    double seconds;
    const char *unit = read_real(value, &seconds);
    if (!unit || (*unit && strcmp(unit, "s") != 0))
        return FAIL(error, MSG_BAD_SECONDS, option->about.name, value);
    *(double *)field = seconds;
    return true;
}

static bool set_share(const Option *option, const char *value, void *field, Error *error) {
    double share;
    const char *rest = read_real(value, &share);
    if (!rest || *rest || share > 1)
        return FAIL(error, MSG_BAD_SHARE, option->about.name, value);
    *(double *)field = share;
    return true;
}

/* 2G, 2GB and 2GiB are all 2 × 1024³ bytes; 0 if `unit` is none of that kind. */
static double bytes_in(const char *unit) {
    static const char *const prefixes[] = {"", "K", "M", "G", "T"};
    for (size_t power = 0; power < LENGTH(prefixes); power++) {
        size_t length = strlen(prefixes[power]);
        if (strncasecmp(unit, prefixes[power], length) != 0)
            continue;
        const char *rest = unit + length;
        if (!*rest || strcasecmp(rest, "B") == 0 || (power > 0 && strcasecmp(rest, "iB") == 0))
            return pow(1024, (double)power);
    }
    return 0;
}

static bool set_size(const Option *option, const char *value, void *field, Error *error) {
    double amount;
    const char *unit = read_real(value, &amount);
    double bytes = unit ? amount * bytes_in(unit) : 0;
    if (bytes < 1 || isinf(bytes))
        return FAIL(error, MSG_BAD_SIZE, option->about.name, value);
    *(double *)field = bytes;
    return true;
}

/* Exactly, as 83.5 or -2: a pick that costs just its budget must not be lost to rounding. */
static bool set_amount(const Option *option, const char *value, void *field, Error *error) {
    enum { MOST_WHOLE_DIGITS = 12 };
    const char *whole = value + (*value == '-');
    size_t whole_digits = strspn(whole, "0123456789");
    const char *fraction = whole + whole_digits + (whole[whole_digits] == '.');
    size_t decimals = strspn(fraction, "0123456789");
    if (fraction[decimals] || whole_digits + decimals == 0 || whole_digits > MOST_WHOLE_DIGITS ||
        decimals > MAX_DECIMALS)
        return FAIL(error, MSG_BAD_AMOUNT, option->about.name, value);
    int64_t size = 0;
    for (const char *digit = whole; *digit; digit++)
        size = *digit == '.' ? size : 10 * size + (*digit - '0');
    size *= decimal_unit(MAX_DECIMALS - (int)decimals);
    *(Amount *)field = (Amount){true, *value == '-' ? -size : size};
    return true;
}

static bool set_text(const Option *option, const char *value, void *field, Error *error) {
    if (!*value)
        return FAIL(error, MSG_EMPTY_VALUE, option->about.name);
    char *copy = strdup(value);
    if (!copy)
        return FAIL(error, MSG_OUT_OF_MEMORY);
    free(*(char **)field);
    *(char **)field = copy;
    return true;
}

/* The other kinds are kept as text, and read once the dice are known. */
static Setter *setter_of(const Option *option) {
    static Setter *const setters[] = {
        [DICEPICK_KIND_SWITCH] = set_choice,   [DICEPICK_KIND_CHOICE] = set_choice,
        [DICEPICK_KIND_WHOLE] = set_whole,     [DICEPICK_KIND_AMOUNT] = set_amount,
        [DICEPICK_KIND_SECONDS] = set_seconds, [DICEPICK_KIND_SHARE] = set_share,
        [DICEPICK_KIND_SIZE] = set_size};
    return option->about.kind < LENGTH(setters) ? setters[option->about.kind] : set_text;
}

static void *field_of(Options *options, const Option *option) {
    return (char *)options + option->offset;
}

static bool set_option(Options *options, const char *name, const char *value, Error *error) {
    const Option *option = option_named(name);
    if (option)
        return setter_of(option)(option, value, field_of(options, option), error);
    const char *names[MAX_OPTIONS] = {NULL};
    for (size_t i = 0; option_table[i].about.name; i++)
        names[i] = option_table[i].about.name;
    const char *meant = suggest(name, names);
    return FAIL(error, meant ? MSG_OPTION_MISTYPED : MSG_NO_SUCH_OPTION, name, meant);
}

dicepick_options *dicepick_options_new(void) {
    Options *options = malloc(sizeof *options);
    if (options)
        *options = default_options;
    return options;
}

dicepick_status dicepick_options_set(dicepick_options *options, const char *name, const char *value,
                                     dicepick_error **error) {
    Error failure;
    return set_option(options, name, value ? value : "", &failure)
               ? DICEPICK_OK
               : api_fail(&failure, options, error);
}

void dicepick_options_set_dice(dicepick_options *options, const dicepick_pool *dice) {
    Pool *before = options->named_dice;
    options->named_dice = pool_retain(dice);
    pool_release(before);
}

void dicepick_options_set_progress(dicepick_options *options, dicepick_progress *progress,
                                   void *context) {
    options->limits.progress = progress;
    options->limits.progress_context = context;
}

void dicepick_options_free(dicepick_options *options) {
    if (!options)
        return;
    for (const Option *option = option_table; option->about.name; option++)
        if (setter_of(option) == set_text)
            free(*(char **)field_of(options, option));
    pool_release(options->named_dice);
    free(options);
}
