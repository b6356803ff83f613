#include "api/option_table.h"

#include "base/numeral.h"
#include "base/threads.h"
#include "report/json.h"
#include "report/report.h"

#define OPTION(field, name, value_name, section, ...)                                              \
    {{name, value_name, DICEPICK_SECTION_##section, __VA_ARGS__},                                  \
     offsetof(Options, field),                                                                     \
     sizeof default_options.field},

#define READERS "pick versus odds balance draft matrix show explain"
#define ALL READERS " gen check"

#define KIND(name) .kind = DICEPICK_KIND_##name
#define DEFAULT(value) .default_value = (value)
#define CHOICES(first, ...)                                                                        \
    .choices = ((const char *const[]){first, __VA_ARGS__, NULL}), DEFAULT(first)
#define SWITCH KIND(SWITCH), CHOICES("no", "yes")
#define ONE_OF(...) KIND(CHOICE), CHOICES(__VA_ARGS__)
#define SUCH_AS(...) KIND(TEXT), CHOICES(__VA_ARGS__)
#define WHOLE(from, to) KIND(WHOLE), .least = (from), .most = (to)
#define HELP(english, korean) .help = {english, korean}

const Option option_table[] = {
#include "catalogue/option_table.def"
    {.offset = 0},
};

enum { OPTION_COUNT = LENGTH(option_table) - 1 };
_Static_assert(LENGTH(option_table) <= MAX_OPTIONS, "raise MAX_OPTIONS");

const dicepick_option *dicepick_option_at(size_t index) {
    return index < OPTION_COUNT ? &option_table[index].about : NULL;
}

const Option *option_named(const char *name) {
    for (const Option *option = option_table; option->about.name; option++)
        if (strcmp(name, option->about.name) == 0)
            return option;
    return NULL;
}

/* The length of the word that `*words` starts with, which it moves past. */
static size_t take_word(const char **words) {
    size_t length = strcspn(*words, " ");
    *words += length + ((*words)[length] == ' ');
    return length;
}

bool dicepick_option_applies(const dicepick_option *option, const char *question) {
    size_t length = strlen(question);
    for (const char *word = option->questions, *rest = word; *word; word = rest)
        if (take_word(&rest) == length && memcmp(word, question, length) == 0)
            return true;
    return false;
}

static bool is_set(const Option *option, const Options *options) {
    return memcmp((const char *)options + option->offset,
                  (const char *)&default_options + option->offset, option->size) != 0;
}

bool note_ignored_options(Answer *answer, const Options *options, Error *error) {
    const char *question = answer->report->command;
    for (const Option *option = option_table; option->about.name; option++)
        if (option->about.section == DICEPICK_SECTION_GAME && is_set(option, options) &&
            !dicepick_option_applies(&option->about, question) &&
            !NOTE(&answer->notes, error, MSG_OPTION_IGNORED, option->about.name, question))
            return false;
    return true;
}

static void put_lists(Text *json, const dicepick_option *option) {
    json_begin_array(json, "questions");
    for (const char *word = option->questions, *rest = word; *word; word = rest) {
        char question[16] = "";
        memcpy(question, word, take_word(&rest));
        json_put_string(json, NULL, question);
    }
    json_end_array(json);
    json_begin_array(json, "choices");
    for (const char *const *choice = option->choices; choice && *choice; choice++)
        json_put_string(json, NULL, *choice);
    json_end_array(json);
}

static void put_option(Text *json, const dicepick_option *option) {
    static const char *const sections[] = {"game", "reading", "columns", "limits", "output"};
    static const char *const kinds[] = {"switch", "choice", "whole",      "amount", "seconds",
                                        "share",  "size",   "text",       "hand",   "label",
                                        "labels", "dice",   "dice-lists", "roles"};
    _Static_assert(LENGTH(kinds) == DICEPICK_KIND_ROLES + 1, "a word for each kind");
    bool is_whole = option->kind == DICEPICK_KIND_WHOLE;
    Numeral least = numeral(option->least), most = numeral(option->most);
    json_begin_object(json, NULL);
    json_put_string(json, "name", option->name);
    json_put_string(json, "value_name", option->value_name);
    json_put_string(json, "section", sections[option->section]);
    json_put_string(json, "kind", kinds[option->kind]);
    put_lists(json, option);
    json_put_string(json, "least", is_whole ? least.text : NULL);
    json_put_string(json, "most", is_whole ? most.text : NULL);
    json_put_string(json, "default_value", option->default_value);
    json_begin_object(json, "help");
    json_put_string(json, "en", option->help[LANGUAGE_ENGLISH]);
    json_put_string(json, "ko", option->help[LANGUAGE_KOREAN]);
    json_end_object(json);
    json_end_object(json);
}

char *dicepick_option_table_json(void) {
    Text json = {0};
    json_begin_array(&json, NULL);
    for (size_t i = 0; i < OPTION_COUNT; i++)
        put_option(&json, &option_table[i].about);
    json_end_array(&json);
    Error ignored;
    return text_finish(&json, &ignored);
}
