/* Tabletop dice, from the text of a hand to its odds. */
#include "bench.h"

typedef struct {
    const char *hand;
    const dicepick_options *options;
    bool renders;
} Ask;

static void ask_odds(void *context) {
    const Ask *ask = context;
    dicepick_answer *answer;
    char *json = NULL;
    bench_require(dicepick_odds(&ask->hand, 1, ask->options, &answer, NULL) == DICEPICK_OK,
                  ask->hand);
    bench_require(!ask->renders ||
                      dicepick_answer_render(answer, ask->options, &json, NULL) == DICEPICK_OK,
                  "render");
    dicepick_free(json);
    dicepick_answer_free(answer);
}

void suite_tabletop(void) {
    static const char *const hands[] = {
        "2d20kh1+5",     "4d6dl1",      "2d6ro<=2",  "6d10>=8",    "d6!",
        "max(d8!, d6!)", "8d6!",        "7d10!!kh3", "10d10!!kh5", "50d10kh25",
        "100d20kh50",    "200d100kh50", "1000d6dl1",
    };
    dicepick_options *options = BENCH_OPTIONS("threads", "1");
    TABLE("Tabletop dice",
          "dicepick_odds on one thread, from the text to every exact count; explosions 9 deep.",
          "Hand", "Odds", "With JSON");
    for (size_t i = 0; i < LENGTH(hands); i++)
        ROW(hands[i],
            numeral_seconds(bench_seconds(ask_odds, &(Ask){hands[i], options, false})).text,
            numeral_seconds(bench_seconds(ask_odds, &(Ask){hands[i], options, true})).text);
    dicepick_options_free(options);
}
