#include "read/line.h"

bool starts_comment(Span text) {
    int first = next(&text), second = peek(text);
    if (first == '#' && second == ' ' && is_one_of(peek_second(text), ",;|"))
        return false; /* the heading of a column of numbers */
    return (first == '#' && (second == END_OF_TEXT || is_one_of(second, " \n#!"))) ||
           (first == '/' && second == '/');
}

static Span without_comment(Span line) {
    if (!span_contains(line, "#/"))
        return line;
    Span rest = line, quoted;
    take_quoted(&rest, &quoted);
    for (bool after_blank = rest.at == line.at; !is_empty(rest);) {
        if (after_blank && starts_comment(rest))
            return trimmed((Span){line.at, rest.at});
        after_blank = is_blank(next(&rest));
    }
    return line;
}

bool is_rule(Span line) {
    size_t run = 0, longest = 0;
    for (int character; (character = next(&line)) != END_OF_TEXT;) {
        if (!is_one_of(character, "-=_*+|:,; \t"))
            return false;
        run = is_one_of(character, "-=_*:") ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    return longest >= 3;
}

bool next_line(Span *text, Span *line) {
    while (text->at < text->end) {
        if (take(text, '\n'))
            continue;
        *line = without_comment(take_line(text));
        if (!is_empty(*line) && !is_rule(*line))
            return true;
    }
    return false;
}

/* `#2`, `2.`, `2)` or `2:`. Without the blank after it, 2.5 and 12:30 would have labels. */
static bool take_numbering(Span *line, Label *label) {
    Span rest = *line;
    uint64_t number;
    bool hashed = take(&rest, '#');
    if (!take_count(&rest, &number))
        return false;
    Span text = {line->at, rest.at};
    bool closed = take(&rest, ':') || take(&rest, '.') || take(&rest, ')');
    if (!(hashed || closed) || !(skip_blanks(&rest) || (hashed && closed)))
        return false;
    *label = (Label){.text = text};
    *line = rest;
    return true;
}

static bool has_letter(Span text) {
    for (int character; (character = next(&text)) != END_OF_TEXT;)
        if (is_letter(character))
            return true;
    return false;
}

/* Whether the `=` that `rest` starts with belongs to notation, as in 6d10>=8, 4d6==6 and d6ro=1.
 * Any other follows a die's name, even one such as `2d6=7`. */
static bool compares_faces(Span before, Span rest) {
    if (!take(&rest, '=') || !holds_roll(before))
        return false;
    Span ending = {MAX(before.at, before.end - 3), before.end};
    bool rerolls = is_one_of(next(&ending), "0123456789]%") && lower(next(&ending)) == 'r' &&
                   is_one_of(next(&ending), "oOrR");
    return rerolls || is_one_of(before.end[-1], "<>") || peek(rest) == '=';
}

static bool take_name(Span *line, Label *label) {
    Span rest = *line;
    bool bold = take_text(&rest, "**");
    Label name = take_label(&rest, bold ? "*:" : ":=[{,;|");
    bold = bold && !take_text(&rest, "**"); /* it may end after the colon */
    skip_blanks(&rest);
    if (name.escapes == ESCAPE_NONE && compares_faces(name.text, rest))
        return false;
    if (!is_one_of(next(&rest), ":=") || (name.escapes == ESCAPE_NONE && !has_letter(name.text)))
        return false;
    if (bold && !take_text(&rest, "**"))
        return false;
    skip_blanks(&rest);
    *label = name;
    *line = rest;
    return true;
}

static bool starts_with_name(Span line) {
    return take_name(&line, &(Label){0});
}

static void take_copies(Span *line, uint64_t *copies) {
    Span rest = *line;
    uint64_t count;
    if (!take_count(&rest, &count))
        return;
    skip_blanks(&rest);
    int sign = lower(next(&rest));
    bool spaced = skip_blanks(&rest);
    if (sign == TIMES_SIGN || (sign == 'x' && (spaced || starts_notation(rest))) ||
        (sign == '*' && !starts_notation(rest) && starts_with_name(rest))) {
        *copies = count;
        *line = rest;
    }
}

static bool is_bullet(int mark) {
    /* Word's bullets are private characters of its symbol fonts. */
    static const int bullets[] = {'*',  '>',  u'·',  u'•',   u'‣',  u'∙',
                                  u'▪', u'◦', u'ㆍ', 0xF0A7, 0xF0B7};
    for (size_t i = 0; i < LENGTH(bullets); i++)
        if (mark == bullets[i])
            return true;
    return false;
}

/* A dash is a bullet only before a name or a list: `- d6` may be a negative die. */
static void skip_bullet(Span *line) {
    Span rest = *line;
    int mark = next(&rest);
    if (!skip_blanks(&rest))
        return;
    if (is_bullet(mark) || (mark == '-' && (peek(rest) == '[' || starts_with_name(rest))))
        *line = rest;
}

Entry entry_of(Span line) {
    Entry entry = {.copies = 1};
    skip_bullet(&line);
    bool numbered = take_numbering(&line, &entry.label);
    take_copies(&line, &entry.copies);
    entry.one_die = take_name(&line, &entry.label) || numbered;
    entry.text = line;
    return entry;
}

/* As in `d6,1,2,3`, where the notation is the row's name. */
static bool names_a_row(Span text) {
    Number number;
    take_until(&text, ",;| \t([{");
    if (!is_one_of(peek(text), ",;| \t"))
        return false;
    while (is_one_of(peek(text), ",;| \t"))
        next(&text);
    return peek(text) != '+' && take_number(&text, &number) &&
           (is_empty(text) || is_one_of(peek(text), ",;| \t"));
}

bool is_marked_line(Span line) {
    line = head_of(line);
    Entry entry = entry_of(line);
    if (!entry.one_die && entry.text.at == line.at)
        return starts_notation(line) && !names_a_row(line);
    bool heads_row = peek(line) == '#' && span_contains(line, "\t");
    return !heads_row && (starts_notation(entry.text) || starts_number(entry.text));
}

typedef struct {
    size_t numbers, words;
} Tokens;

static Tokens tokens_of(Span line) {
    Tokens tokens = {0};
    for (; !is_empty(line); next(&line)) {
        Span token = take_until(&line, " \t\n,;|");
        Number number;
        if (take_number(&token, &number) && is_empty(token))
            tokens.numbers++;
        else
            tokens.words += has_letter(token);
    }
    return tokens;
}

bool is_prose(Span line) {
    line = head_of(line);
    if (starts_notation(entry_of(line).text))
        return false;
    Tokens tokens = tokens_of(line);
    return tokens.numbers == 0 || (tokens.numbers == 1 && tokens.words > 0) ||
           tokens.words > tokens.numbers;
}

bool is_row_of_headings(Span line) {
    line = head_of(line);
    Tokens tokens = tokens_of(line);
    return tokens.numbers == 0 && tokens.words > 1 && span_contains(line, ",;|\t") &&
           !span_contains(line, "[{:=") && !starts_notation(line);
}
