#include "read/literal/code.h"

static bool take_block_comment(Span *text) {
    Span rest = *text;
    if (!take_text(&rest, "/*"))
        return false;
    for (int character; (character = next(&rest)) != END_OF_TEXT;) {
        if (character == '*' && take(&rest, '/')) {
            *text = rest;
            return true;
        }
    }
    return false;
}

static bool skip_space_and_comments(Span *text, bool numbers_are_labels) {
    for (const char *start = text->at;;) {
        int character = peek(*text);
        if (is_blank(character) || character == '\n' ||
            (character == '\\' && peek_second(*text) == '\n'))
            next(text);
        else if ((character == '/' && peek_second(*text) == '/') ||
                 (character == '#' && !(numbers_are_labels && is_digit(peek_second(*text)))))
            take_line(text);
        else if (character != '/' || !take_block_comment(text))
            return text->at != start;
    }
}

bool skip_trivia(Span *text) {
    return skip_space_and_comments(text, false);
}

static bool take_import(Span *text) {
    static const char *const starts[] = {"import", "from", "using", "package", NULL};
    Span rest = head_of(*text);
    if (!span_is_any(take_word(&rest), starts) || !skip_blanks(&rest) || !is_letter(peek(rest)))
        return false;
    take_until(&rest, "\n;=:[{(");
    if (!is_one_of(peek(rest), "\n;"))
        return false;
    text->at = rest.at;
    return true;
}

void skip_to_statement(Span *text) {
    do
        skip_space_and_comments(text, true);
    while (take(text, ';') || take_text(text, ">>>") || take_import(text));
}

/* Consumes brackets that belong to a type, such as [4], <int, 6> or [list[int]]. */
static bool take_type_brackets(Span *text) {
    Span rest = *text;
    if (!is_one_of(peek(rest), "[<"))
        return false;
    for (int depth = 0, character; (character = next(&rest)) != END_OF_TEXT;) {
        depth += is_one_of(character, "[<") - is_one_of(character, "]>");
        if (depth == 0) {
            *text = rest;
            return true;
        }
        if (is_one_of(character, "\n{(="))
            break;
    }
    return false;
}

typedef struct {
    Span word;  /* the last */
    bool typed; /* it had a type's brackets */
} Head;

/* Consumes words and types, such as `std::vector<int> red`, `new int[]` or `np.array`. */
static Head take_head(Span *text) {
    Head head = {0};
    for (;;) {
        if (is_letter(peek(*text)))
            head.word = take_word(text);
        else if (take_type_brackets(text))
            head.typed = true;
        else if (is_one_of(peek(*text), " \t.*&$"))
            next(text);
        else if (!take_text(text, "::"))
            return head;
    }
}

static bool take_assignment(Span *text) {
    return take(text, '=') || take_text(text, ":=") || take_text(text, "<-");
}

/* Consumes what follows `dice:` if that is a type, as in `dice: list[int] =`. */
static void skip_annotation(Span *text, Label *name) {
    Span rest = *text;
    skip_blanks(&rest);
    bool starts_with_word = is_letter(peek(rest));
    Head type = take_head(&rest);
    bool is_faces = !starts_with_word && type.word.at;
    if (is_faces || !take_assignment(&rest))
        return;
    if (!type.typed && span_is(type.word, "dice")) /* Input: dice = */
        name->text = type.word;
    *text = rest;
}

/* In `const int red[]` the name is the last word, but `Dry Bones` and `Dr. Mario` are whole. */
static Span take_declared_name(Span *text) {
    static const char *const keywords[] = {"const",  "let",   "var",    "val",   "auto",
                                           "static", "final", "export", "local", NULL};
    Span whole = *text, first = whole;
    Head head = take_head(text);
    whole.end = text->at;
    bool is_code = head.typed || span_is_any(take_word(&first), keywords) ||
                   span_contains(whole, "*:") || (take(&first, '.') && !is_blank(peek(first)));
    return is_code ? head.word : trimmed(whole);
}

/* The judge prints a test as `입력값 〉 [[…]]` above `기댓값 〉 […]`. */
static bool take_judge_label(Span *text, Label *name) {
    Span rest = *text, word = take_word(&rest);
    if (!skip_blanks(&rest) || !(take(&rest, 0x3009) || take(&rest, 0x232A)))
        return false;
    name->text = word;
    *text = rest;
    return true;
}

bool take_declaration(Span *text, Label *name) {
    Span rest = head_of(*text), inside;
    Label label = {0};
    if (take_text(&rest, "return ") || take_text(&rest, "export default ") ||
        take_judge_label(&rest, name)) {
        text->at = rest.at;
        return true;
    }
    if (take_quoted(&rest, &inside))
        label = (Label){inside, ESCAPE_CODE};
    else if (is_letter(peek(rest)))
        label.text = take_declared_name(&rest);
    else
        return false;
    skip_blanks(&rest);
    if (!take_assignment(&rest)) {
        if (!take(&rest, ':'))
            return false;
        skip_annotation(&rest, &label);
    }
    *name = label;
    text->at = rest.at;
    return true;
}

static Opening opening_of_call(Span function) {
    static const char *const lists[] = {
        "of",          "aslist",        "listof",      "arrayof",       "intarrayof",
        "longarrayof", "mutablelistof", "arraylistof", "doublearrayof", "c",
        NULL};
    static const char *const wrappers[] = {
        "array", "asarray", "matrix", "tensor", "list", "tuple",    "arraylist", "vector",
        "from",  "freeze",  "dice",   "print",  "log",  "solution", "println",   NULL};
    static const char *const casts[] = {"int32", "int64", "float64", NULL};
    if (span_is_any(function, casts))
        return OPENS_CAST;
    if (span_is_any(function, lists))
        return OPENS_LIST;
    return span_is_any(function, wrappers) ? OPENS_WRAPPER : OPENS_NOTHING;
}

/* Consumes the type of a compound literal, (int[]){…}, or of a Go one, [][]int{…}. */
static bool take_leading_type(Span *text) {
    Span rest = *text;
    bool cast = take(&rest, '(');
    if (cast ? !is_letter(peek(rest)) : !is_one_of(peek_second(rest), "]."))
        return false;
    Head head = take_head(&rest);
    if (!head.typed || !head.word.at || (cast && !take(&rest, ')')))
        return false;
    skip_blanks(&rest);
    if (peek(rest) != '{')
        return false;
    text->at = rest.at;
    return true;
}

Opening take_constructor(Span *text) {
    Span rest = head_of(*text);
    Opening opening = OPENS_NOTHING;
    if (closer_of(peek(rest))) {
        take_leading_type(&rest);
        opening = OPENS_LIST;
    } else if (!is_letter(peek(rest))) {
        return OPENS_NOTHING;
    } else if (take_text(&rest, "vec!")) {
        opening = peek(rest) == '[' ? OPENS_LIST : OPENS_NOTHING;
    } else {
        Head head = take_head(&rest);
        if (peek(rest) == '(')
            opening = opening_of_call(head.word);
        while (head.typed && is_one_of(peek(rest), " \t\n"))
            next(&rest);
        if (head.typed && peek(rest) == '{')
            opening = OPENS_LIST;
    }
    if (opening != OPENS_NOTHING)
        text->at = rest.at;
    return opening;
}

void skip_element_type(Span *text) {
    Span rest = *text;
    if (!take(&rest, ','))
        return;
    skip_trivia(&rest);
    if (take_text(&rest, "dtype"))
        take_until(&rest, ",)");
    *text = rest;
}
