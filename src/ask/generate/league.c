#include "ask/generate/league.h"

#include "base/integer.h"

/* The figures were fitted roughly to one season of Fantasy Premier League. Chances are in percent.
 */
static const struct {
    const char *name;
    int64_t share, never_plays;
    int64_t goal_chance, assist_chance; /* at each attempt, for the greatest talent */
    int64_t goal_points, clean_sheet_points;
    int64_t least_price, talent_price;
} positions[POSITION_COUNT] = {
    [GOALKEEPER] = {"GK", 11, 52, 0, 0, 6, 5, 38, 10},
    [DEFENDER] = {"DEF", 34, 24, 4, 8, 6, 4, 38, 28},
    [MIDFIELDER] = {"MID", 43, 20, 17, 13, 5, 1, 42, 75},
    [FORWARD] = {"FWD", 12, 24, 27, 10, 4, 0, 44, 75},
};

const char *position_name(PlayerPosition position) {
    return positions[position].name;
}

static bool happens(Random *random, int64_t percent) {
    return random_between(random, 0, 99) < percent;
}

static PlayerPosition draw_position(Random *random) {
    PlayerPosition position = GOALKEEPER;
    for (int64_t left = random_between(random, 0, 99); left >= positions[position].share;)
        left -= positions[position++].share;
    return position;
}

/* Each runs from 0 to 100. */
typedef struct {
    int64_t plays, talent, defence;
} Form;

static Form draw_form(Random *random, const Player *player) {
    Form form = {.defence = 15 + 25 * (int64_t)player->club / (LEAGUE_CLUBS - 1)};
    if (!happens(random, positions[player->position].never_plays)) {
        int64_t favour = random_between(random, 0, 112); /* some play every game that they can */
        form.plays = MIN(favour, 97);
    }
    int64_t gift = random_between(random, 0, 100);
    form.talent = gift * gift * gift * (50 + form.plays) / (100 * 100 * 150);
    return form;
}

static int64_t attacking_points(Random *random, PlayerPosition position, Form form) {
    enum { ATTEMPTS = 3, ASSIST_POINTS = 3, MOST_BONUS = 3 };
    int64_t points = 0, sharpness = 19 + form.talent;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (happens(random, positions[position].goal_chance * sharpness / 100))
            points += positions[position].goal_points;
        if (happens(random, positions[position].assist_chance * sharpness / 100))
            points += ASSIST_POINTS;
    }
    return points > 0 ? points + random_between(random, 0, MOST_BONUS) : 0;
}

static int64_t draw_score(Random *random, PlayerPosition position, Form form) {
    enum { PENALTY_CHANCE = 22 };
    if (!happens(random, form.plays))
        return 0;
    bool starts = position == GOALKEEPER || happens(random, 20 + 3 * form.plays / 4);
    int64_t score = starts ? 2 + attacking_points(random, position, form) : 1;
    if (starts && happens(random, form.defence))
        return score + positions[position].clean_sheet_points;
    while (happens(random, PENALTY_CHANCE)) /* cards, and goals let in */
        score--;
    return score;
}

static int64_t draw_price(Random *random, PlayerPosition position, Form form) {
    int64_t reputation = form.talent * form.talent * random_between(random, 50, 150) / (100 * 100);
    return positions[position].least_price + form.plays / 15 + random_between(random, 0, 5) +
           positions[position].talent_price * reputation / 100;
}

void league_draw(Random *random, Player *players, DrawnDie *scores, size_t count) {
    enum { JOINS_LATE = 26 };
    for (size_t i = 0; i < count; i++) {
        Player *player = &players[i];
        player->position = draw_position(random);
        player->club = (size_t)random_below(random, LEAGUE_CLUBS);
        Form form = draw_form(random, player);
        player->price = draw_price(random, player->position, form);
        scores[i].sides = LEAGUE_ROUNDS;
        if (happens(random, JOINS_LATE))
            scores[i].sides = (size_t)random_between(random, 7, LEAGUE_ROUNDS - 1);
        for (size_t round = 0; round < scores[i].sides; round++)
            scores[i].faces[round] = draw_score(random, player->position, form);
    }
}
