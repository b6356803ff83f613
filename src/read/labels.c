#include "read/labels.h"

#include "read/number.h"

#include <string.h>
#include <utf8proc.h>

/* Each word stands between bars, in lower case and without spaces, which headings are padded
 * with: 합 계. */
static const char *const vocabulary[] = {
    [MEANS_NAME] = "|name|names|die|dice|diename|dicename|playername|teamname|fullname|label|"
                   "nickname|nombre|nom|nome|이름|성명|주사위|주사위이름|주사위명|주사위번호|"
                   "선수명|선수이름|학생명|회원명|팀명|닉네임|구분|항목|名前|姓名|",
    [MEANS_OWNER] = "|player|players|team|member|student|person|user|character|athlete|color|"
                    "colour|item|spieler|joueur|jugador|선수|팀|참가자|학생|회원|플레이어|색|색상|",
    [MEANS_INDEX] = "|#|no|nr|num|number|id|index|idx|row|unnamed:0|playerid|번호|순번|연번|학번|"
                    "사번|등번호|",
    [MEANS_FACE] = "|face|side|roll|round|game|match|week|day|date|month|year|season|trial|score|"
                   "면|눈|회|회차|차|주|주차|경기|라운드|게임|날짜|일자|월|연도|시즌|점수|",
    [MEANS_FACES] = "|faces|sides|values|scores|rolls|pips|notation|구성|눈금|",
    [MEANS_FACT] = "|max|min|maximum|minimum|best|worst|highest|lowest|range|tot|ave|sd|ev|age|"
                   "class|grade|handicap|hcp|qty|quantity|copies|최대|최소|에버|나이|학년|반|조|"
                   "등급|핸디|핸디캡|개수|수량|",
    [MEANS_SUMMARY] = "|mean|meanscore|median|stdev|stddev|std|variance|rank|count|overall|summe|"
                      "gesamt|∑|Σ|계|합|소계|총계|누계|합산|전체|순위|등수|석차|중앙값|표준편차|"
                      "최고|최저|최고점|최저점|최댓값|최솟값|최대값|최소값|기댓값|weight|"
                      "probability|frequency|가중치|확률|빈도|合計|平均|",
};

/* These mark a summary wherever they stand in a label, as in "Season total" or "평균 점수". */
static const char *const summary_words[] = {"total", "totals",  "subtotal", "sum",
                                            "avg",   "average", "averages", NULL};
static const char *const summary_parts[] = {"합계", "평균", "총점", "총합", NULL};

/* Consumes letters, as far as the next hump of TotalScore. */
static Span take_plain_word(Span *text) {
    Span word = {text->at, text->at};
    for (bool after_small = false; is_letter(peek(*text)) && peek(*text) != '_';) {
        bool is_capital = lower(peek(*text)) != peek(*text);
        if (is_capital && after_small)
            break;
        after_small = !is_capital;
        next(text);
    }
    word.end = text->at;
    return word;
}

static bool has_word(Span text, const char *const *words) {
    while (!is_empty(text)) {
        Span word = take_plain_word(&text);
        if (span_is_any(word, words))
            return true;
        if (span_length(word) == 0)
            next(&text);
    }
    return false;
}

static bool has_part(const char *text, const char *const *parts) {
    while (*parts && !strstr(text, *parts))
        parts++;
    return *parts;
}

static Meaning meaning_in_vocabulary(const char *word, size_t length, Meaning first) {
    enum { LONGEST_WORD = 24 };
    while (length > 0 && is_one_of(word[length - 1], ".:"))
        length--;
    if (length == 0 || length > LONGEST_WORD || strcspn(word, "|123456789") < length)
        return MEANS_NOTHING;
    char key[LONGEST_WORD + sizeof "||"] = "|";
    memcpy(key + 1, word, length);
    key[length + 1] = '|';
    for (Meaning meaning = first; meaning <= MEANS_SUMMARY; meaning++)
        if (strstr(vocabulary[meaning], key))
            return meaning;
    return MEANS_NOTHING;
}

static Meaning meaning_of_name(const char *name) {
    Name squeezed;
    char *end = squeezed.text;
    for (const char *byte = name; *byte; byte++)
        if (!is_one_of(*byte, " _"))
            *end++ = (char)lower(*byte);
    *end = '\0';
    if (has_part(squeezed.text, summary_parts) || has_word(span_of(name), summary_words))
        return MEANS_SUMMARY;
    /* A figure may have its unit after it, as 계(점) has, but `Die (red)` is some die's name. */
    size_t length = strcspn(squeezed.text, "(");
    return meaning_in_vocabulary(squeezed.text, length,
                                 squeezed.text[length] ? MEANS_FACT : MEANS_NAME);
}

Meaning meaning_of(Label label) {
    Name name;
    return name_of(label, &name) ? meaning_of_name(name.text) : MEANS_NOTHING;
}

Meaning meaning_of_stem(Label label, Name *stem) {
    if (!name_of(label, stem))
        stem->text[0] = '\0';
    char *end = stem->text;
    for (const char *byte = stem->text; *byte; byte++)
        if (!is_digit(*byte) && !is_one_of(*byte, " _#-"))
            *end++ = *byte;
    *end = '\0';
    return meaning_of_name(stem->text);
}

bool heads_amount(Label label) {
    Name name;
    return name_of(label, &name) &&
           (has_part(name.text, summary_parts) || has_word(label.text, summary_words) ||
            span_is(label.text, "mean"));
}

bool heads_scores(Label label) {
    static const char *const words[] = {"score",  "scores", "points", "pts", "fpts",
                                        "rating", "점수",   "득점",   NULL};
    return has_word(label.text, words);
}

bool heads_weights(Label label) {
    static const char *const words[] = {"weight", "probability", "chance", "frequency", "count",
                                        "%",      "가중치",      "확률",   "빈도",      NULL};
    return span_is_any(label.text, words);
}

/* 5/1, 2024-05 and 1.5.24 are dates, but 1-2 may be a school class. */
static bool is_date_in_digits(Span text) {
    size_t parts = 0;
    bool has_year = false, has_slash = span_contains(text, "/");
    if (!has_only(text, DIGITS "/-.: "))
        return false;
    while (!is_empty(text)) {
        size_t digits = span_length(take_word(&text));
        parts += digits > 0;
        has_year |= digits == 4;
        next(&text);
    }
    return parts > 2 || (parts == 2 && (has_year || has_slash));
}

static bool is_date(Label label) {
    static const char *const date_words[] = {
        "january", "february",  "march",   "april",    "may",      "june", "july",
        "august",  "september", "october", "november", "december", "jan",  "feb",
        "mar",     "apr",       "jun",     "jul",      "aug",      "sep",  "sept",
        "oct",     "nov",       "dec",     "년",       "월",       "일",   NULL};
    Name name;
    if (!name_of(label, &name) || !span_contains(span_of(name.text), DIGITS))
        return false;
    if (is_date_in_digits(span_of(name.text)))
        return true;
    Span text = span_of(name.text);
    while (!is_empty(text) && !is_letter(peek(text)))
        next(&text);
    return span_is_any(take_plain_word(&text), date_words);
}

bool series_of(Label label, Name *stem) {
    static const char *const ordinals[] = {"st", "nd", "rd", "th", NULL};
    Name name;
    char *end = stem->text;
    *end = '\0';
    if (!name_of(label, &name) || !name.text[0])
        return false;
    bool is_lettered = !name.text[1] && is_letter(name.text[0]) && lower(name.text[0]) <= 'f';
    if (is_lettered || is_date(label)) {
        memcpy(stem->text, is_lettered ? LETTERED : "/", sizeof "/");
        return true;
    }
    for (const char *byte = name.text; *byte; byte++) {
        if (is_digit(byte[0]) && byte[1] && byte[2] && !is_letter(byte[3]) &&
            span_is_any((Span){byte + 1, byte + 3}, ordinals))
            byte += 2;
        else if (!is_one_of(*byte, DIGITS " _#-."))
            *end++ = (char)lower(*byte);
    }
    *end = '\0';
    return span_contains(label.text, DIGITS);
}

bool is_occasion(Label label) {
    Name stem;
    return is_date(label) ||
           (span_contains(label.text, DIGITS) && meaning_of_stem(label, &stem) == MEANS_FACE);
}

/* Not X or F, which stand for points in bowling and in marks. */
bool is_absence(Span word) {
    static const char absences[] =
        "|dnp|dnp-cd|dns|dnf|dnq|dnb|dq|dsq|wd|w/d|mc|cut|ret|bye|abs|absent|excused|inj|injured|"
        "inactive|susp|ppd|didnotplay|na|#n/a|nan|null|none|--|---|결석|결시|결장|결근|병결|공결|"
        "불참|미참가|미참석|미출전|미응시|미제출|기권|실격|부상|휴식|없음|";
    enum { LONGEST = sizeof "미참가" + sizeof "|" };
    char key[LONGEST + sizeof "...." + sizeof "|"] = "|";
    size_t length = 1;
    for (int character; (character = next(&word)) != END_OF_TEXT;) {
        if (length >= LONGEST || character == '|')
            return false;
        if (!is_one_of(character, " .()"))
            length += (size_t)utf8proc_encode_char(lower(character), (uint8_t *)key + length);
    }
    key[length] = '|';
    return strstr(absences, key);
}

bool is_own_number(Span label, size_t number) {
    uint64_t written;
    take(&label, '#');
    return is_count(label, &written) && written == number;
}
