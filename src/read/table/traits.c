#include "read/table/traits.h"

#include "base/integer.h"
#include "base/numeral.h"
#include "read/number.h"
#include "read/table/choice.h"

#include <stdlib.h>
#include <utf8proc.h>

static bool is_currency(int character) {
    return character == u'원' ||
           (character > 0 && utf8proc_category(character) == UTF8PROC_CATEGORY_SC);
}

/* $7,200 and 7200원 are costs too. */
static Cell without_currency(const Grid *grid, Cell cell) {
    Span text = cell_text(grid, cell), rest = text;
    if (is_currency(next(&rest)))
        text = rest;
    for (rest = text; !is_empty(rest);) {
        const char *last = rest.at;
        if (is_currency(next(&rest)) && is_empty(rest))
            text.end = last;
    }
    return cell_of(grid, text);
}

void take_traits(const Grid *grid, const Row *row, Group *die) {
    for (Trait trait = 0; grid->aside && trait < TRAIT_COUNT; trait++) {
        Cell cell = grid->aside[row->aside + trait];
        if (cell.kind > CELL_ABSENT)
            die->traits[trait] =
                trait == TRAIT_COST && cell.kind == CELL_TEXT ? without_currency(grid, cell) : cell;
    }
}

static bool read_amount(Reader *reader, const Grid *grid, const Group *die, Trait trait, int mark,
                        int64_t *millionths) {
    Span text = cell_text(grid, die->traits[trait]);
    Number number;
    if (!is_sheet_number(text, mark, &number) || number.fit != NUMBER_EXACT)
        return REFUSE(reader, text.at, MSG_BAD_TRAIT, quote(text).text, trait_option(trait));
    *millionths = number.millionths;
    return true;
}

bool read_handicap(Reader *reader, const Grid *grid, const Group *die, int decimal_mark,
                   int64_t *handicap) {
    *handicap = 0;
    return is_no_face(grid, die->traits[TRAIT_HANDICAP]) ||
           read_amount(reader, grid, die, TRAIT_HANDICAP, decimal_mark, handicap);
}

static bool check_has(Reader *reader, const Group *die, Trait trait) {
    return die->traits[trait].kind != CELL_EMPTY ||
           REFUSE(reader, die->place, MSG_TRAIT_MISSING, trait_heading(reader->options, trait),
                  trait_option(trait));
}

static bool scale_costs(Reader *reader, Traits *traits, size_t count) {
    int64_t span = 0;
    for (size_t i = 0; i < count; i++) {
        traits->costs[i] /= decimal_unit(MAX_DECIMALS - traits->cost_decimals);
        span += llabs(traits->costs[i]);
        if (span >= MAX_SPAN)
            return REFUSE(reader, NULL, MSG_COSTS_OUT_OF_RANGE);
    }
    return true;
}

static bool read_costs(Reader *reader, const Grid *grid, const Groups *groups, int mark,
                       Pool *pool) {
    Traits *traits = &pool->traits;
    int64_t *cost = traits->costs = ARENA_ARRAY(&pool->arena, int64_t, pool->count, reader->error);
    if (!cost)
        return blame(reader, NULL);
    for (const Group *die = groups->dice; die < groups->dice + groups->count; die++) {
        if (!die->is_kept)
            continue;
        if (!check_has(reader, die, TRAIT_COST) ||
            !read_amount(reader, grid, die, TRAIT_COST, mark, cost))
            return false;
        traits->cost_decimals = MAX(traits->cost_decimals, decimals_of(*cost));
        cost++;
    }
    return scale_costs(reader, traits, pool->count);
}

static bool find_kind(Reader *reader, Label label, Names *known, Arena *arena, Kinds *kinds,
                      size_t *kind) {
    Name name;
    if (!read_name(reader, label, &name))
        return false;
    const size_t *found = names_find(known, name.text);
    *kind = found ? *found : kinds->count++;
    if (found)
        return true;
    kinds->names[*kind] = arena_copy_text(arena, name.text, strlen(name.text), reader->error);
    return (kinds->names[*kind] && names_add(known, name.text, *kind, reader->error)) ||
           blame(reader, NULL);
}

static bool read_kinds(Reader *reader, const Grid *grid, const Groups *groups, Trait trait,
                       Pool *pool) {
    Kinds *kinds = trait == TRAIT_ROLE ? &pool->traits.roles : &pool->traits.groups;
    size_t *kind = kinds->of = ARENA_ARRAY(&pool->arena, size_t, pool->count, reader->error);
    kinds->names = ARENA_ARRAY(&pool->arena, const char *, pool->count, reader->error);
    Names known = {0};
    bool read = !pool->arena.failed || blame(reader, NULL);
    for (const Group *die = groups->dice; read && die < groups->dice + groups->count; die++)
        read = !die->is_kept || (check_has(reader, die, trait) &&
                                 find_kind(reader, cell_label(grid, die->traits[trait]), &known,
                                           &pool->arena, kinds, kind++));
    names_free(&known);
    for (size_t i = 0; read && i < kinds->count; i++)
        read = note_respelling(reader, &known, kinds->names[i]);
    names_free(&known);
    return read;
}

bool read_traits(Reader *reader, const Grid *grid, const Groups *groups, int decimal_mark,
                 Pool *pool) {
    const Options *options = reader->options;
    return (!options->cost || read_costs(reader, grid, groups, decimal_mark, pool)) &&
           (!options->role || read_kinds(reader, grid, groups, TRAIT_ROLE, pool)) &&
           (!options->group || read_kinds(reader, grid, groups, TRAIT_GROUP, pool));
}
