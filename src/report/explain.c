#include "report/explain.h"

#include "search/teaching/teaching.h"

#include <math.h>

/* Below this, a double holds every whole number. */
static const double exact_limit = 0x1p53;

static bool has_exact_steps(const MethodCost *cost) {
    return cost->ran || (cost->method == METHOD_BRUTE && cost->steps < exact_limit);
}

/* 1,296, or 2.703×10^299, or a bound where even a double gives out. */
static Numeral figure_amount(double amount) {
    if (!isfinite(amount))
        return (Numeral){"> 10^308"};
    mpz_t whole;
    mpz_init_set_d(whole, amount);
    Numeral figure = figure_count(whole);
    mpz_clear(whole);
    return figure;
}

static void say_estimated_time(Page *page, double seconds) {
    static const struct {
        double seconds, from;
        Message message;
    } units[] = {{365.25 * 86400, 2, MSG_EXPLAIN_YEARS},
                 {86400, 2, MSG_EXPLAIN_DAYS},
                 {3600, 2, MSG_EXPLAIN_HOURS},
                 {60, 10, MSG_EXPLAIN_MINUTES}};
    if (!isfinite(seconds)) {
        SAY(page, MSG_EXPLAIN_YEARS, "> 10^292"); /* what 10^308 steps take */
        return;
    }
    text_add(&page->text, "≈ ");
    for (size_t i = 0; i < LENGTH(units); i++) {
        if (seconds >= units[i].from * units[i].seconds) {
            SAY(page, units[i].message, figure_amount(round(seconds / units[i].seconds)).text);
            return;
        }
    }
    text_add(&page->text, figure_seconds(seconds).text);
}

static void add_readable_cost(Table *table, const MethodCost *cost) {
    static const Message units[] = {[METHOD_BRUTE] = MSG_EXPLAIN_COMPARISONS,
                                    [METHOD_BISECT] = MSG_EXPLAIN_OPERATIONS,
                                    [METHOD_PAIRED] = MSG_EXPLAIN_OPERATIONS,
                                    [METHOD_MEMO] = MSG_EXPLAIN_OPERATIONS,
                                    [METHOD_HISTOGRAM] = MSG_EXPLAIN_ADDITIONS};
    Page steps = {.options = table->page->options}, time = steps;
    text_add(&steps.text, has_exact_steps(cost) || !isfinite(cost->steps) ? "" : "≈ ");
    text_add(&steps.text, figure_amount(cost->steps).text);
    if (cost->ran)
        text_add(&time.text, figure_seconds(cost->seconds).text);
    else
        say_estimated_time(&time, cost->seconds);
    table_figure(table, text_string(&steps.text));
    table_figure(table, page_word(table->page, units[cost->method]));
    table_figure(table, text_string(&time.text));
    table_figure(table,
                 page_word(table->page, cost->ran ? MSG_EXPLAIN_MEASURED : MSG_EXPLAIN_ESTIMATED));
    page_discard(table->page, &steps.text);
    page_discard(table->page, &time.text);
}

static Numeral figure_plain(double value) {
    if (!isfinite(value))
        return (Numeral){""};
    return value < exact_limit && value == floor(value) ? numeral((uint64_t)value)
                                                        : figure_real(value);
}

static void add_plain_cost(Table *table, const MethodCost *cost) {
    table_figure(table, figure_plain(cost->steps).text);
    table_figure(table, teaching_step_unit(cost->method));
    table_figure(table, figure_plain(cost->seconds).text);
    table_figure(table, cost->ran ? "true" : "false");
}

static void write_table(Page *page, const Answer *answer) {
    const ExplainDetail *detail = answer->detail;
    Table table = table_on(page);
    table_column(&table, "method", MSG_EXPLAIN_HEADING_METHOD, ALIGN_LEFT);
    table_column(&table, "steps", MSG_EXPLAIN_HEADING_STEPS, ALIGN_RIGHT);
    table_column(&table, "step_unit", MSG_EXPLAIN_HEADING_UNIT, ALIGN_LEFT);
    table_column(&table, "seconds", MSG_EXPLAIN_HEADING_TIME, ALIGN_RIGHT);
    table_column(&table, "ran", MSG_EXPLAIN_HEADING_HOW, ALIGN_LEFT);
    for (size_t i = 0; i < TEACHING_METHODS; i++) {
        table_figure(&table, method_name(detail->methods[i].method));
        if (table_is_csv(&table))
            add_plain_cost(&table, &detail->methods[i]);
        else
            add_readable_cost(&table, &detail->methods[i]);
    }
    table_finish(&table);
}

static void page_opening(Page *page, const Pool *pool, const ExplainDetail *detail) {
    const Walk *walk = &detail->walk;
    Pool walked = {.dice = pool->dice, .count = walk->dice, .decimals = pool->decimals};
    SAY_LINE(page, STYLE_PLAIN, MSG_EXPLAIN_GAME, numeral_grouped(pool->count / 2).text,
             numeral_grouped(pool->count).text, figure_amount(detail->picks).text);
    if (walk->dice < pool->count)
        SAY_LINE(page, STYLE_WARNING, MSG_EXPLAIN_FIRST_DICE_ONLY, numeral(walk->dice).text);
    page_newline(page);
    page_pool(page, &walked, walk->best.taken);
    page_newline(page);
    SAY_LINE(page, STYLE_PLAIN, MSG_EXPLAIN_FOLLOW);
    page_dice_line(page, STYLE_OWN, MSG_EXPLAIN_A_TAKES, &walked, walk->best.taken, true);
    page_dice_line(page, STYLE_RIVAL, MSG_EXPLAIN_B_TAKES, &walked, walk->best.taken, false);
}

static void page_ideas(Page *page, const Walk *walk) {
    page_section(page, MSG_EXPLAIN_IDEAS);
    SAY_LINE(page, STYLE_PLAIN, MSG_EXPLAIN_IDEA_COMPLEMENT,
             figure_count(walk->best.outcomes.losses).text);
    SAY_LINE(page, STYLE_PLAIN, MSG_EXPLAIN_IDEA_AS_MADE);
    SAY_LINE(page, STYLE_PLAIN, MSG_EXPLAIN_IDEA_WINS_ONLY,
             figure_count(walk->best.outcomes.draws).text);
}

static void write_text(Page *page, const Answer *answer) {
    const ExplainDetail *detail = answer->detail;
    page_opening(page, answer->pool, detail);
    page_walk(page, answer->pool, &detail->walk);
    page_ideas(page, &detail->walk);
    page_section(page, MSG_EXPLAIN_COSTS);
    page_newline(page);
    write_table(page, answer);
    page_newline(page);
    SAY_LINE(page, STYLE_FAINT, MSG_EXPLAIN_COSTS_NOTE);
}

static void json_put_cost(Text *json, const MethodCost *cost) {
    json_begin_object(json, NULL);
    json_put_string(json, "method", method_name(cost->method));
    if (cost->steps < exact_limit)
        json_put_whole(json, "steps", (uint64_t)cost->steps);
    else
        json_put_real(json, "steps", cost->steps);
    json_put_string(json, "step_unit", teaching_step_unit(cost->method));
    json_put_bool(json, "ran", cost->ran);
    json_put_real(json, "seconds", cost->seconds);
    json_end_object(json);
}

static void write_json(Text *json, const Answer *answer) {
    const ExplainDetail *detail = answer->detail;
    if (answer->ranking.count > 0)
        json_put_pick(json, answer, &answer->ranking.results[0]);
    else
        json_put_null(json, "pick");
    json_put_walk(json, answer->pool, &detail->walk);
    json_begin_array(json, "methods");
    for (size_t i = 0; i < TEACHING_METHODS; i++)
        json_put_cost(json, &detail->methods[i]);
    json_end_array(json);
}

const Report explain_report = {"explain", write_json, write_text, write_table};
