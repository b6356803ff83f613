#include "ask/generate.h"

#include "ask/generate/judge.h"
#include "ask/generate/league.h"
#include "ask/generate/sets.h"
#include "base/numeral.h"
#include "base/text.h"
#include "search/search.h"

#include <stdlib.h>

/* The family whose dice are players, with a position, a club and a price. */
static const char league[] = "league";

const char *family_name(size_t index) {
    const Family *family = family_at(index);
    return family ? family->name : NULL;
}

static bool fail_unknown(const char *name, Error *error) {
    Text general = {0}, kinds = {0};
    for (size_t i = 0; family_name(i); i++) {
        text_add(&general, family_name(i));
        text_add(&general, ", ");
    }
    text_add(&general, league);
    text_add(&kinds, EVERY_JUDGE_KIND);
    for (size_t i = 0; judge_kind_name(i); i++) {
        text_add(&kinds, ", ");
        text_add(&kinds, judge_kind_name(i));
    }
    error_set(error, MSG_UNKNOWN_FAMILY, name, text_string(&kinds), text_string(&general),
              (const char *)NULL);
    text_free(&general);
    text_free(&kinds);
    return false;
}

typedef struct {
    const char *family;
    size_t count;
    uint64_t seed, index;
} Recipe;

typedef struct {
    size_t count;
    DrawnDie *dice;
    Player *players; /* only in a league */
} Drawn;

static void drawn_free(Drawn *drawn) {
    free(drawn->dice);
    free(drawn->players);
}

static bool draw_league(Random *random, Drawn *drawn, Error *error) {
    drawn->players = allocate(drawn->count, sizeof *drawn->players, error);
    if (drawn->players)
        league_draw(random, drawn->players, drawn->dice, drawn->count);
    return drawn->players != NULL;
}

static bool draw_family(const Recipe *recipe, Drawn *drawn, Error *error) {
    DrawnDie *dice = drawn->dice;
    Random random = random_for_case(recipe->seed, recipe->index);
    if (strcmp(recipe->family, league) == 0)
        return draw_league(&random, drawn, error);
    const CaseSet *set = case_set_named(recipe->family);
    if (set && recipe->index >= case_set_size(set))
        return FAIL(error, MSG_PAST_THE_SET, recipe->family, numeral(case_set_size(set)).text);
    if (set)
        return case_set_draw(set, (size_t)recipe->index, dice, &drawn->count, error);
    size_t kind = judge_kind(recipe->family, recipe->index);
    if (judge_kind_name(kind))
        return judge_draw(kind, &random, dice, recipe->count, error);
    for (size_t i = 0; family_name(i); i++) {
        if (strcmp(recipe->family, family_name(i)) == 0) {
            family_draw(family_at(i), &random, dice, recipe->count);
            return true;
        }
    }
    return fail_unknown(recipe->family, error);
}

static bool check_count(size_t count, Error *error) {
    if (count == 0)
        return FAIL(error, MSG_NO_DICE);
    return count <= MAX_DICE || FAIL(error, MSG_TOO_MANY_DICE, numeral_grouped(MAX_DICE).text);
}

/* The caller frees `drawn`, even on failure. */
static bool draw(const Recipe *recipe, Drawn *drawn, Error *error) {
    *drawn = (Drawn){.count = recipe->count};
    if (!check_count(recipe->count, error))
        return false;
    drawn->dice = allocate(recipe->count, sizeof *drawn->dice, error);
    return drawn->dice && draw_family(recipe, drawn, error);
}

Pool *generate_pool(const char *family, size_t count, uint64_t seed, Error *error) {
    Drawn drawn;
    bool is_drawn = draw(&(Recipe){family, count, seed, 0}, &drawn, error);
    Pool *pool = is_drawn ? pool_of_drawn(drawn.dice, drawn.count, error) : NULL;
    drawn_free(&drawn);
    return pool;
}

static void add_faces(Text *line, const DrawnDie *die) {
    for (size_t side = 0; side < die->sides; side++) {
        text_add(line, side > 0 ? "," : "[");
        text_add(line, numeral_decimal(die->faces[side], 0).text);
    }
    text_add(line, "]");
}

static void add_dice(Text *line, const DrawnDie *dice, size_t count) {
    for (size_t i = 0; i < count; i++) {
        text_add(line, i > 0 ? "," : "[");
        add_faces(line, &dice[i]);
    }
    text_add(line, "]");
}

static void add_players(Text *line, const Drawn *drawn) {
    for (size_t i = 0; i < drawn->count; i++) {
        const Player *player = &drawn->players[i];
        const char club[] = {(char)('A' + player->club), '\0'};
        text_add(line, i > 0 ? "," : "[");
        text_fill(
            line,
            "{\"name\":\"p{1}\",\"position\":\"{2}\",\"club\":\"{3}\",\"price\":{4},\"faces\":",
            (const char *const[]){numeral(i + 1).text, position_name(player->position), club,
                                  numeral_decimal(player->price, 0).text, NULL});
        add_faces(line, &drawn->dice[i]);
        text_add(line, "}");
    }
    text_add(line, "]");
}

static void add_pick(Text *line, const bool *taken, size_t count) {
    const char *before = "[";
    for (size_t i = 0; i < count; i++) {
        if (taken[i]) {
            text_add(line, before);
            text_add(line, numeral(i + 1).text);
            before = ",";
        }
    }
    text_add(line, "]");
}

static bool add_best_pick(Text *line, const Pool *pool, const Limits *limits, Error *error) {
    if (pool->count % 2 == 1)
        return FAIL(error, MSG_NO_ANSWER_FOR_ODD, numeral(pool->count).text);
    Game game = {.dice = pool->dice, .count = pool->count, .take = pool->count / 2};
    Budget budget;
    budget_start(&budget, limits);
    Ranking ranking = ranking_of(1);
    Search search = {.game = &game, .budget = &budget, .ranking = &ranking};
    bool proved =
        search_run(&search, METHOD_AUTO, error) && (search.proved || FAIL(error, MSG_STOPPED));
    if (proved)
        add_pick(line, ranking.results[0].taken, pool->count);
    ranking_clear(&ranking);
    return proved;
}

static bool add_answered(Text *line, const DrawnDie *dice, size_t count, const Limits *limits,
                         Error *error) {
    text_add(line, "{\"dice\":");
    add_dice(line, dice, count);
    text_add(line, ",\"expected\":");
    Pool *pool = pool_of_drawn(dice, count, error);
    bool answered = pool && add_best_pick(line, pool, limits, error);
    pool_release(pool);
    text_add(line, "}");
    return answered;
}

char *generate_line(const Options *options, uint64_t index, Error *error) {
    Recipe recipe = {.family = options->family ? options->family : EVERY_JUDGE_KIND,
                     .count = options->n ? options->n : JUDGE_MOST_DICE,
                     .seed = options->seed,
                     .index = index};
    if (options->n && case_set_named(recipe.family)) {
        error_set(error, MSG_SET_HAS_ITS_SIZES, recipe.family, (const char *)NULL);
        return NULL;
    }
    Drawn drawn;
    Text line = {0};
    bool written = draw(&recipe, &drawn, error);
    if (written && options->answers)
        written = add_answered(&line, drawn.dice, drawn.count, &options->limits, error);
    else if (written && drawn.players)
        add_players(&line, &drawn);
    else if (written)
        add_dice(&line, drawn.dice, drawn.count);
    drawn_free(&drawn);
    text_add(&line, "\n");
    if (written)
        return text_finish(&line, error);
    text_free(&line);
    return NULL;
}
