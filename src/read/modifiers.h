/* What may follow a roll's dice, in any order and with spaces between:
 *
 *     modifier  = ("ro" | "rr") (number | condition) | "!" | "!!"
 *               | ("k" | "kh" | "kl" | "dh" | "dl") [count] | condition
 *     condition = ("<" | "<=" | "=" | ">=" | ">") number
 */
#ifndef READ_MODIFIERS_H
#define READ_MODIFIERS_H

#include "model/formula.h"
#include "read/builder.h"

bool starts_modifier(Span text);
bool starts_condition(Span text);

/* Consumes them from `rest`, for a roll of `dice` dice like the open one, which starts at `roll`.
 * Refuses the suffixes of other tools, which dropping would silently change. */
bool read_modifiers(Builder *builder, const char *roll, uint64_t dice, Span *rest,
                    Modifiers *modifiers);

#endif
