/* JSON, written straight into a Text. `key` names a member, and is NULL in an array or at the top.
 *
 * Building and dumping a tree with jansson takes longer than all else that --batch does for a pool
 * of ten dice, and a ranking of a million picks would be held twice. */
#ifndef REPORT_JSON_H
#define REPORT_JSON_H

#include "base/integer.h"
#include "base/text.h"

void json_begin_object(Text *json, const char *key);
void json_end_object(Text *json);
void json_begin_array(Text *json, const char *key);
void json_end_array(Text *json);

void json_put_null(Text *json, const char *key);
void json_put_bool(Text *json, const char *key, bool value);
void json_put_whole(Text *json, const char *key, uint64_t value);

/* A face or a sum, exactly: `scaled` / 10^decimals. */
void json_put_decimal(Text *json, const char *key, int64_t scaled, int decimals);

/* Null unless it is finite. */
void json_put_real(Text *json, const char *key, double value);

/* Null for NULL. */
void json_put_string(Text *json, const char *key, const char *value);

/* As a string, since most readers round numbers past 2^53. */
void json_put_big(Text *json, const char *key, const mpz_t value);

#endif
