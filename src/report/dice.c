#include "report/dice.h"

#include "report/figures.h"
#include "report/json.h"

enum { NAME_WIDTH = 24, LONGEST_LIST = 60, LISTED_OF_LONG = 24 };
enum { SHOWN_FIRST = 8, SHOWN_LAST = 2 };

const char *die_typed_name(const Pool *pool, size_t die) {
    return pool->dice[die].name || !pool->typed.dice ? pool->dice[die].name : pool->typed.dice[die];
}

/* Notation that had to be cut short might not tell two dice apart. */
const char *die_caption(const Pool *pool, size_t die) {
    const char *typed = die_typed_name(pool, die);
    return pool->dice[die].name || (typed && strlen(typed) <= NAME_WIDTH) ? typed : NULL;
}

Label die_label(const Pool *pool, size_t die) {
    Label label = {"#"};
    Text name = {0};
    if (die_caption(pool, die))
        text_add_shortened(&name, die_caption(pool, die), NAME_WIDTH);
    if (name.length > 0 && name.length < sizeof label.text && !name.failed)
        memcpy(label.text, text_string(&name), name.length + 1);
    else
        memcpy(label.text + 1, numeral(die + 1).text, sizeof(Numeral));
    text_free(&name);
    return label;
}

bool pool_has_names(const Pool *pool) {
    for (size_t die = 0; die < pool->count; die++)
        if (pool->dice[die].name)
            return true;
    return false;
}

bool pool_has_captions(const Pool *pool) {
    for (size_t die = 0; die < pool->count; die++)
        if (die_caption(pool, die))
            return true;
    return false;
}

static bool is_long_run(const Die *die, int decimals) {
    enum { LONGEST_SPELLED_RUN = 8 };
    int64_t unit = decimal_unit(decimals);
    return die->face_count > LONGEST_SPELLED_RUN && die->sides == die->face_count &&
           die_min(die) % unit == 0 && die_step(die) == unit &&
           (die_max(die) - die_min(die)) / unit == (int64_t)die->face_count - 1;
}

static void add_face(Text *text, Face face, int decimals, bool repeats) {
    Numeral value = numeral_decimal(face.value, decimals);
    text_add(text, value.text);
    for (uint64_t copy = 1; repeats && copy < face.weight; copy++) {
        text_add_char(text, ' ');
        text_add(text, value.text);
    }
    if (!repeats && face.weight > 1) {
        text_add_char(text, ':');
        text_add_whole(text, face.weight);
    }
}

void text_add_faces(Text *text, const Die *die, int decimals, size_t width) {
    enum { MOST_SPELLED_SIDES = 20 };
    if (is_long_run(die, decimals)) {
        text_add(text, numeral_decimal(die_min(die), decimals).text);
        text_add(text, "..");
        text_add(text, numeral_decimal(die_max(die), decimals).text);
        return;
    }
    size_t start = text->length;
    for (size_t i = 0; i < die->face_count; i++) {
        size_t before = text->length;
        text_add(text, i > 0 ? " " : "");
        add_face(text, die->faces[i], decimals, die->sides <= MOST_SPELLED_SIDES);
        size_t room_for_ellipsis = i + 1 < die->face_count ? 2 : 0;
        if (i > 0 && text->length - start + room_for_ellipsis > width) {
            text->length = before;
            text_add(text, " …");
            return;
        }
    }
}

static bool is_standard(const Die *die, int decimals) {
    int64_t unit = decimal_unit(decimals);
    return die_min(die) == unit && die->sides == die->face_count && die_step(die) == unit &&
           die_max(die) / unit == (int64_t)die->face_count;
}

static void add_term(Text *text, const Pool *hand, size_t first, size_t copies) {
    enum { FACES_WIDTH = 28 };
    const Die *die = &hand->dice[first];
    bool is_number = !die->name && die->sides == 1;
    if (copies > 1) {
        text_add_whole(text, copies);
        text_add(text, die->name || is_number ? "*" : "");
    }
    if (die->name) {
        text_add(text, die_label(hand, first).text);
    } else if (is_number) {
        text_add(text, numeral_decimal(die_min(die), hand->decimals).text);
    } else if (is_standard(die, hand->decimals)) {
        text_add_char(text, 'd');
        text_add_whole(text, die->sides);
    } else {
        text_add(text, "d[");
        text_add_faces(text, die, hand->decimals, FACES_WIDTH);
        text_add_char(text, ']');
    }
}

static bool is_copy(const Die *a, const Die *b) {
    return strcmp(a->name ? a->name : "", b->name ? b->name : "") == 0 && die_equals(a, b);
}

enum { LONG_HAND = 60 };

void text_add_hand(Text *text, const Pool *hand) {
    const char *typed = hand->typed.hand;
    if (typed && (hand->typed.is_tabletop || !strchr(typed, '#')))
        text_add_shortened(text, typed, LONG_HAND);
    else
        text_add_hand_as_read(text, hand);
}

void text_add_hand_as_read(Text *text, const Pool *hand) {
    if (hand->typed.is_tabletop) {
        text_add(text, hand->typed.hand);
        return;
    }
    size_t start = text->length;
    text_add(text, hand->count == 0 ? "0" : "");
    for (size_t first = 0, end = 0; first < hand->count; first = end) {
        while (end < hand->count && is_copy(&hand->dice[first], &hand->dice[end]))
            end++;
        text_add(text, first > 0 ? " + " : "");
        if (text->length - start > LONG_HAND) {
            text_add(text, "…");
            return;
        }
        add_term(text, hand, first, end - first);
    }
}

double pool_die_mean(const Pool *pool, size_t die) {
    return die_mean(&pool->dice[die]) / (double)decimal_unit(pool->decimals);
}

/* Quoted as in CSV if it could not be told from its neighbours otherwise. */
static void add_listed_name(Text *list, const char *name) {
    const char *quotes = strchr(name, ',') || *name == '"' ? "\"" : "";
    text_add(list, quotes);
    for (const char *quote; *quotes && (quote = strchr(name, '"')); name = quote + 1) {
        text_add_bytes(list, name, (size_t)(quote - name));
        text_add(list, "\"\"");
    }
    text_add(list, name);
    text_add(list, quotes);
}

void page_add_dice(Page *page, const Pool *pool, const bool *taken, bool side) {
    size_t count = 0, listed = 0;
    for (size_t die = 0; die < pool->count; die++)
        count += taken[die] == side;
    size_t wanted = count > LONGEST_LIST ? LISTED_OF_LONG : count;
    for (size_t die = 0; listed < wanted; die++) {
        if (taken[die] == side) {
            text_add(&page->text, listed++ > 0 ? ", " : "");
            add_listed_name(&page->text, die_label(pool, die).text);
        }
    }
    if (listed < count)
        SAY(page, MSG_LIST_GOES_ON, numeral_grouped(count - listed).text);
}

void page_dice_line(Page *page, Style style, Message message, const Pool *pool, const bool *taken,
                    bool side) {
    Page list = {.options = page->options};
    page_add_dice(&list, pool, taken, side);
    SAY_LINE(page, style, message, text_string(&list.text));
    page_discard(page, &list.text);
}

static void add_numbers(Text *text, const bool *taken, size_t count, bool side, char separator) {
    size_t start = text->length;
    for (size_t die = 0; die < count; die++) {
        if (taken[die] != side)
            continue;
        if (text->length > start)
            text_add_char(text, separator);
        text_add_whole(text, die + 1);
    }
}

void table_dice(Table *table, const Pool *pool, const bool *taken, bool side) {
    Page list = {.options = table->page->options};
    if (table_is_csv(table))
        add_numbers(&list.text, taken, pool->count, side, ' ');
    else
        page_add_dice(&list, pool, taken, side);
    table_text(table, text_string(&list.text));
    page_discard(table->page, &list.text);
}

void table_names(Table *table, const Pool *pool, const bool *taken, bool side) {
    Text list = {0};
    for (size_t die = 0, count = pool_has_names(pool) ? pool->count : 0; die < count; die++) {
        if (taken[die] == side) {
            text_add(&list, list.length > 0 ? ", " : "");
            add_listed_name(&list, pool->dice[die].name ? pool->dice[die].name
                                                        : die_label(pool, die).text);
        }
    }
    table_text(table, text_string(&list));
    page_discard(table->page, &list);
}

void table_typed_name(Table *table, const Pool *pool, size_t die) {
    const char *name = die_typed_name(pool, die);
    table_text(table, name ? name : "");
}

void table_kind(Table *table, const Kinds *kinds, size_t die) {
    if (kinds->of)
        table_text(table, kinds->names[kinds->of[die]]);
}

static void add_die_row(Table *table, const Pool *pool, size_t die, const bool *taken, bool named) {
    enum { OTHER_COLUMNS = 22, NARROWEST_FACES = 24 };
    size_t width = table->page->options->width, used = OTHER_COLUMNS + (named ? NAME_WIDTH / 2 : 0);
    Text faces = {0};
    text_add_faces(&faces, &pool->dice[die], pool->decimals,
                   MAX(width, used + NARROWEST_FACES) - used);
    table->style = taken && taken[die] ? STYLE_OWN : STYLE_PLAIN;
    if (taken)
        table_figure(table, taken[die] ? "*" : "");
    table_figure(table, numeral(die + 1).text);
    if (named)
        table_text(table, die_caption(pool, die) ? die_label(pool, die).text : "");
    table_figure(table, text_string(&faces));
    table_figure(table, figure_mean(pool_die_mean(pool, die), pool->decimals).text);
    page_discard(table->page, &faces);
}

static void add_gap_row(Table *table) {
    table->style = STYLE_FAINT;
    for (size_t column = 0; column < table->column_count; column++)
        table_figure(table, column + 2 == table->column_count ? "⋮" : "");
}

void page_pool(Page *page, const Pool *pool, const bool *taken) {
    bool named = pool_has_captions(pool), is_whole = pool->count <= LARGEST_WHOLE_POOL;
    Table table = table_on(page);
    if (taken)
        table_named_column(&table, "", ALIGN_LEFT);
    table_named_column(&table, "#", ALIGN_RIGHT);
    if (named)
        table_column(&table, "name", MSG_HEADING_NAME, ALIGN_LEFT);
    table_column(&table, "faces", MSG_HEADING_FACES, ALIGN_LEFT);
    table_column(&table, "mean", MSG_HEADING_MEAN, ALIGN_RIGHT);
    for (size_t die = 0; die < pool->count; die++) {
        if (is_whole || die < SHOWN_FIRST || die >= pool->count - SHOWN_LAST)
            add_die_row(&table, pool, die, taken, named);
        else if (die == SHOWN_FIRST)
            add_gap_row(&table);
    }
    table_finish(&table);
}

void json_put_dice(Text *json, const char *key, const bool *taken, size_t count, bool side) {
    json_begin_array(json, key);
    add_numbers(json, taken, count, side, ',');
    json_end_array(json);
}

void json_put_names(Text *json, const Pool *pool) {
    json_begin_array(json, "names");
    for (size_t die = 0; die < pool->count; die++)
        json_put_string(json, NULL, pool->dice[die].name);
    json_end_array(json);
    json_put_labels(json, pool);
}

void json_put_labels(Text *json, const Pool *pool) {
    if (!pool->typed.dice)
        return;
    json_begin_array(json, "labels");
    for (size_t die = 0; die < pool->count; die++)
        json_put_string(json, NULL, die_typed_name(pool, die));
    json_end_array(json);
}
