#include "search/balance/teams.h"

static bool is_forcing(const TeamRule *rule) {
    return rule->kind == RULE_WITH || rule->kind == RULE_WITHOUT;
}

static bool is_quota(const TeamRule *rule) {
    return rule->kind == RULE_APART || rule->kind == RULE_ROLE;
}

static void set_kinds(const Roster *roster, Teams *teams) {
    size_t forcing = 0;
    for (size_t i = 0; i < roster->rule_count; i++)
        forcing += is_forcing(&roster->rules[i]);
    size_t size = roster->take, larger = roster->count % roster->team_count;
    Kind *kinds = teams->kinds;
    if (roster->team_count == 2 && (forcing > 0 || 2 * size != roster->count)) {
        kinds[0] = (Kind){size, 1, 1};
        kinds[1] = (Kind){roster->count - size, 1, 1};
        teams->a_leads = forcing == roster->rule_count;
    } else {
        kinds[0] = (Kind){size, roster->team_count - larger, 1};
        kinds[1] = (Kind){size + (larger > 0), larger, 1};
    }
    int64_t common = gcd((int64_t)kinds[0].size, (int64_t)kinds[1].size);
    for (size_t kind = 0; roster->by_mean && kind < KINDS; kind++)
        kinds[kind].scale = (int64_t)kinds[1 - kind].size / common;
}

static size_t first_of_block(const size_t *earlier, size_t die) {
    while (earlier[die] != die)
        die = earlier[die];
    return die;
}

/* Lists that share a die are one block. Sets `block_of` and the sizes. */
static void find_blocks(const Roster *roster, Teams *teams) {
    size_t *earlier = teams->block_of; /* for now: a die of the same block, or itself if first */
    for (size_t die = 0; die < teams->count; die++)
        earlier[die] = die;
    for (size_t next = 0; next < roster->rule_count; next++) {
        const TeamRule *rule = &roster->rules[next];

        for (size_t i = 1; rule->kind == RULE_TOGETHER && i < rule->count; i++) {
            size_t a = first_of_block(earlier, rule->dice[0]);
            size_t b = first_of_block(earlier, rule->dice[i]);
            earlier[MAX(a, b)] = MIN(a, b);
        }
    }
    for (size_t die = 0; die < teams->count; die++) {
        teams->block_of[die] =
            earlier[die] == die ? teams->block_count++ : teams->block_of[earlier[die]];
        teams->blocks[teams->block_of[die]].size++;
    }
}

static bool fill_blocks(const Roster *roster, Teams *teams, Arena *arena, Error *error) {
    for (size_t next = 0; next < roster->rule_count; next++) {
        const TeamRule *rule = &roster->rules[next];

        for (size_t i = 0; is_quota(rule) && i < rule->count; i++)
            teams->blocks[teams->block_of[rule->dice[i]]].quota_count++;
    }
    for (Block *block = teams->blocks; block < teams->blocks + teams->block_count; block++)
        *block = (Block){.dice = ARENA_ARRAY(arena, size_t, block->size, error),
                         .quotas = ARENA_ARRAY(arena, size_t, block->quota_count, error),
                         .is_loose = block->size == 1};
    for (size_t die = 0; !arena->failed && die < teams->count; die++) {
        Block *block = &teams->blocks[teams->block_of[die]];
        block->dice[block->size++] = die;
    }
    return !arena->failed;
}

static void apply_rule(const TeamRule *rule, Teams *teams) {
    for (size_t i = 0; i < rule->count; i++) {
        Block *block = &teams->blocks[teams->block_of[rule->dice[i]]];
        block->is_loose &= rule->kind == RULE_ROLE;
        if (is_forcing(rule))
            block->is_barred[rule->kind == RULE_WITH] = true;
        if (is_quota(rule))
            block->quotas[block->quota_count++] = teams->quota_count;
    }
    size_t least = rule->count / teams->team_count;
    size_t most = least + (rule->count % teams->team_count > 0);
    if (is_quota(rule))
        teams->quotas[teams->quota_count++] = rule->kind == RULE_ROLE
                                                  ? (Quota){rule->count, least, most, true}
                                                  : (Quota){rule->count, 0, 1, false};
}

bool teams_of(const Roster *roster, Arena *arena, Teams *teams, Error *error) {
    *teams = (Teams){.dice = roster->dice,
                     .count = roster->count,
                     .team_count = roster->team_count,
                     .blocks = ARENA_ARRAY(arena, Block, roster->count, error)};
    teams->block_of = ARENA_ARRAY(arena, size_t, roster->count, error);
    teams->quotas = ARENA_ARRAY(arena, Quota, roster->rule_count, error);
    if (arena->failed)
        return false;
    set_kinds(roster, teams);
    find_blocks(roster, teams);
    if (!fill_blocks(roster, teams, arena, error))
        return false;
    for (size_t i = 0; i < roster->rule_count; i++)
        apply_rule(&roster->rules[i], teams);
    return true;
}

void split_renumber(const Teams *teams, const Team *slot_of, Team *team_of) {
    for (size_t die = 0; die < teams->count; die++)
        team_of[die] = teams->a_leads ? slot_of[die] : NO_TEAM;
    Team team = 0;
    for (size_t first = 0; first < teams->count; first++) {
        if (team_of[first] != NO_TEAM)
            continue;
        for (size_t die = first; die < teams->count; die++)
            team_of[die] = slot_of[die] == slot_of[first] ? team : team_of[die];
        team++;
    }
}

int split_order(const Team *a, const Team *b, size_t count, size_t end) {
    size_t team = end,
           first = 0; /* the first team that differs, and the first die that it does in */
    for (size_t die = 0; die < count; die++) {
        if (a[die] != b[die] && MIN(a[die], b[die]) < team) {
            team = MIN(a[die], b[die]);
            first = die;
        }
    }
    if (team == end)
        return 0;
    /* The list with that die is the smaller, unless the other has ended. */
    const Team *other = a[first] == team ? b : a;
    bool goes_on = false;
    for (size_t die = first; die < count && !goes_on; die++)
        goes_on = other[die] == team;
    return (other == b) == goes_on ? -1 : 1;
}

double teams_split_count(const Teams *teams) {
    double splits = binomial(teams->count, teams->kinds[0].size * teams->kinds[0].number);
    for (const Kind *kind = teams->kinds; kind < teams->kinds + KINDS; kind++)
        for (size_t left = kind->number; left > 0; left--)
            splits *= binomial(left * kind->size - 1, kind->size - 1);
    return splits;
}
