#include "read/labels.h"

#include "read/number.h"

#include <string.h>

/* Each word stands between bars, in lower case. */
static const char *const vocabulary[] = {
    [ROLE_NAME] = "|name|names|die|dice|die name|dice name|player name|team name|full name|label|"
                  "nickname|nombre|nom|nome|이름|성명|주사위|주사위 이름|주사위명|주사위 번호|"
                  "선수명|선수 이름|팀명|닉네임|구분|항목|名前|姓名|",
    [ROLE_OWNER] = "|player|players|team|member|student|person|user|character|athlete|color|"
                   "colour|item|spieler|joueur|jugador|선수|팀|참가자|학생|회원|플레이어|색|색상|",
    [ROLE_INDEX] = "|#|no|nr|num|number|id|index|idx|row|unnamed: 0|player id|번호|순번|연번|학번|"
                   "등번호|",
    [ROLE_FACE] = "|face|side|roll|round|game|match|week|day|date|month|year|season|trial|score|"
                  "면|눈|회|회차|차|주|주차|경기|라운드|게임|날짜|일자|월|연도|시즌|점수|",
    [ROLE_FACES] = "|faces|sides|values|scores|rolls|pips|notation|구성|눈금|",
    [ROLE_SUMMARY] = "|mean|median|stdev|std|variance|rank|count|summe|gesamt|∑|Σ|계|합|소계|총계|"
                     "누계|순위|등수|중앙값|표준편차|최고|최저|최댓값|최솟값|weight|probability|"
                     "frequency|가중치|확률|빈도|",
};

/* These mark a summary wherever they stand in a label, as in "Season total" or "평균 점수". */
static const char *const summary_words[] = {"total", "totals",  "subtotal", "sum",
                                            "avg",   "average", "averages", NULL};
static const char *const summary_parts[] = {"합계", "평균", "총점", "총합"};

static bool has_summary_word(const char *name) {
    for (size_t i = 0; i < LENGTH(summary_parts); i++)
        if (strstr(name, summary_parts[i]))
            return true;
    for (Span rest = span_of(name); !is_empty(rest); next(&rest)) {
        Span word = {rest.at, rest.at};
        for (; is_letter(peek(rest)) && peek(rest) != '_'; word.end = rest.at)
            next(&rest);
        if (span_is_any(word, summary_words))
            return true;
    }
    return false;
}

static Role role_of_name(const char *name) {
    enum { LONGEST_WORD = 24 };
    if (has_summary_word(name))
        return ROLE_SUMMARY;
    size_t length = strlen(name);
    while (length > 0 && is_one_of(name[length - 1], ".: "))
        length--;
    if (length == 0 || length > LONGEST_WORD || strchr(name, '|'))
        return ROLE_NONE;
    char key[LONGEST_WORD + sizeof "||"] = "|";
    for (size_t i = 0; i < length; i++)
        key[i + 1] = (char)(name[i] == '_' ? ' ' : lower(name[i]));
    key[length + 1] = '|';
    for (Role role = ROLE_NAME; role <= ROLE_SUMMARY; role++)
        if (strstr(vocabulary[role], key))
            return role;
    return ROLE_NONE;
}

Role role_of(Label label) {
    Name name;
    return name_of(label, &name) ? role_of_name(name.text) : ROLE_NONE;
}

Role role_of_stem(Label label, Name *stem) {
    if (!name_of(label, stem))
        stem->text[0] = '\0';
    char *end = stem->text;
    for (const char *byte = stem->text; *byte; byte++)
        if (!is_digit(*byte) && !is_one_of(*byte, " _#-"))
            *end++ = *byte;
    *end = '\0';
    return role_of_name(stem->text);
}

bool is_own_number(Span label, size_t number) {
    uint64_t written;
    take(&label, '#');
    return is_count(label, &written) && written == number;
}
