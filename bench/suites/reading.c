/* Reading is linear: ten times the input takes about ten times as long, in every form. */
#include "bench.h"

#include "base/random.h"
#include "base/text.h"

/* What stands around the names and faces of a pool. A form with no `after_name` has no names. */
typedef struct {
    const char *title;
    const char *start, *before_die, *after_name, *between_faces, *after_die, *between_dice, *end;
} Form;

static const Form forms[] = {
    {"Plain JSON", "[", "[", NULL, ",", "]", ",", "]"},
    {"Java literal", "int[][] dice = {\n", "{", NULL, ", ", "}", ", // a die\n", "};"},
    {"JSON object", "{", "\"", "\": [", ", ", "]", ",\n", "}"},
    {"Named lines", "", "", ": ", " ", "", "\n", "\n"},
    {"Notation", "", "", ": d[", ",", "]", "\n", "\n"},
    {"CSV", "name,faces\n", "", ",", ",", "", "\n", "\n"},
    {"Markdown", "| name | faces |\n|---|---|\n", "| ", " | ", " | ", " |", "\n", "\n"},
};

static Text write_pool(const Form *form, size_t dice, size_t faces) {
    Random random = {1};
    Text text = {0};
    text_add(&text, form->start);
    for (size_t die = 0; die < dice; die++) {
        text_add(&text, die ? form->between_dice : "");
        text_add(&text, form->before_die);
        if (form->after_name)
            text_fill(&text, "p{1}", (const char *const[]){numeral(die).text, NULL});
        text_add(&text, form->after_name ? form->after_name : "");
        for (size_t face = 0; face < faces; face++) {
            text_add(&text, face ? form->between_faces : "");
            text_add(&text, numeral(1 + random_below(&random, 100)).text);
        }
        text_add(&text, form->after_die);
    }
    text_add(&text, form->end);
    bench_require(!text.failed, "the pool is written");
    return text;
}

static void read_once(void *context) {
    const Text *text = context;
    dicepick_pool *pool;
    dicepick_status status = dicepick_pool_read(text->bytes, text->length, NULL, &pool, NULL);
    bench_require(status == DICEPICK_OK, "the pool is read");
    dicepick_pool_free(pool);
}

static double seconds_to_read(const Form *form, size_t dice, size_t faces) {
    Text text = write_pool(form, dice, faces);
    double seconds = bench_seconds(read_once, &text);
    text_free(&text);
    return seconds;
}

void suite_reading(void) {
    TABLE("Reading", "`dicepick_pool_read` in process; dice of six faces from 1 to 100.", "Form",
          "10 dice", "1,000 dice", "10,000 dice", "Growth", "1,000 dice of 60 faces");
    for (const Form *form = forms; form < forms + LENGTH(forms); form++) {
        double usual = seconds_to_read(form, 1000, 6), tenfold = seconds_to_read(form, 10000, 6);
        ROW(form->title, numeral_seconds(seconds_to_read(form, 10, 6)).text,
            numeral_seconds(usual).text, numeral_seconds(tenfold).text,
            numeral_ratio(tenfold / usual).text,
            numeral_seconds(seconds_to_read(form, 1000, 60)).text);
    }
}
