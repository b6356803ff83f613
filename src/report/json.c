#include "report/json.h"

#include "base/unicode.h"
#include "report/figures.h"

#include <math.h>
#include <stdio.h>

static void begin_value(Text *json, const char *key) {
    const char *last = json->length > 0 ? &json->bytes[json->length - 1] : "[";
    if (*last != '[' && *last != '{')
        text_add_char(json, ',');
    if (key) {
        text_add_char(json, '"');
        text_add(json, key);
        text_add(json, "\":");
    }
}

void json_begin_object(Text *json, const char *key) {
    begin_value(json, key);
    text_add_char(json, '{');
}

void json_end_object(Text *json) {
    text_add_char(json, '}');
}

void json_begin_array(Text *json, const char *key) {
    begin_value(json, key);
    text_add_char(json, '[');
}

void json_end_array(Text *json) {
    text_add_char(json, ']');
}

void json_put_null(Text *json, const char *key) {
    begin_value(json, key);
    text_add(json, "null");
}

void json_put_bool(Text *json, const char *key, bool value) {
    begin_value(json, key);
    text_add(json, value ? "true" : "false");
}

void json_put_whole(Text *json, const char *key, uint64_t value) {
    begin_value(json, key);
    text_add_whole(json, value);
}

void json_put_decimal(Text *json, const char *key, int64_t scaled, int decimals) {
    begin_value(json, key);
    text_add(json, numeral_decimal(scaled, decimals).text);
}

void json_put_real(Text *json, const char *key, double value) {
    begin_value(json, key);
    text_add(json, isfinite(value) ? figure_real(value).text : "null");
}

/* Escapes more than JSON asks for, so that an answer is safe to print on a terminal too. */
static void add_character(Text *json, const char *bytes, Character character) {
    if (character.code == '"' || character.code == '\\')
        text_add_char(json, '\\');
    if (character_is_printable(character)) {
        text_add_bytes(json, bytes, character.size);
        return;
    }
    char escape[16];
    snprintf(escape, sizeof escape, "\\u%04x",
             character.code < 0 ? 0xFFFDU : (unsigned)character.code);
    text_add(json, escape);
}

void json_put_string(Text *json, const char *key, const char *value) {
    if (!value) {
        json_put_null(json, key);
        return;
    }
    begin_value(json, key);
    text_add_char(json, '"');
    for (size_t at = 0, length = strlen(value); at < length;) {
        Character character = character_at(value + at, length - at);
        add_character(json, value + at, character);
        at += character.size;
    }
    text_add_char(json, '"');
}

void json_put_big(Text *json, const char *key, const mpz_t value) {
    begin_value(json, key);
    text_add_char(json, '"');
    text_add_big(json, value);
    text_add_char(json, '"');
}
