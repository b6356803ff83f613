#include "read/tabletop.h"

#include "base/numeral.h"

#include <math.h>

static bool fits_when_shallower(const Addends *addends, const Error *error) {
    return addends->explosion.happens &&
           (error->message == MSG_ROLL_TOO_HEAVY || error->message == MSG_ROLL_TOO_WIDE ||
            error->message == MSG_SUM_OUT_OF_RANGE);
}

/* From the working's depth down to 1. */
static bool work_out_deepest(const Formula *formula, Working *working, Addends *addends,
                             Error *error) {
    for (; !addends_of(formula, working, addends, error); working->depth--) {
        if (working->depth <= 1 || !fits_when_shallower(addends, error))
            return false;
        addends_clear(addends);
    }
    return true;
}

static bool blame_term(Reader *reader, Span text, const Term *culprit) {
    Message cause = reader->error->message;
    if (culprit)
        text = (Span){culprit->text, culprit->text_end};
    if (cause == MSG_ROLL_TOO_HEAVY || cause == MSG_ROLL_TOO_WIDE || cause == MSG_REROLLS_FOR_EVER)
        return REFUSE(reader, text.at, cause, quote(text).text);
    return blame(reader, text.at);
}

static void remember_explosion(Reader *reader, Span text, Explosion explosion) {
    LikeliestCut *known = &reader->cuts[MIN(explosion.depth, DEFAULT_EXPLOSIONS)];
    if (known->text.at)
        known->has_others |= !span_equals(known->text, text);
    if (!known->text.at || explosion.cut_off.log > known->explosion.cut_off.log)
        *known = (LikeliestCut){text, explosion, known->has_others};
}

bool read_addends(Reader *reader, Sum sum, Fit fit, Addends *addends) {
    Formula formula = {0};
    unsigned asked = reader->options->explode;
    Working working = {fit, asked == EXPLODE_AS_FITS ? DEFAULT_EXPLOSIONS : asked, reader->budget,
                       NULL};
    *addends = (Addends){0};
    bool done = read_formula(reader, sum, &formula) &&
                (work_out_deepest(&formula, &working, addends, reader->error) ||
                 blame_term(reader, sum.text, working.culprit));
    if (done && asked != EXPLODE_AS_FITS && working.depth < asked)
        done = REFUSE(reader, sum.text.at, MSG_EXPLODES_TOO_DEEP, quote(sum.text).text,
                      numeral(working.depth).text);
    if (done && addends->explosion.happens)
        remember_explosion(reader, sum.text, addends->explosion);
    pool_release(formula.dice);
    arena_free(&formula.arena);
    return done;
}

/* 2.8%, 0.077% or 1.7×10^-8. */
static void add_chance(Text *text, Chance chance) {
    double exponent = floor(chance.log / M_LN10 + 1e-3); /* so that no lead rounds up to 10 */
    if (exponent < -6) {
        text_add(text, numeral_decimal(llround(10 * exp(chance.log - exponent * M_LN10)), 1).text);
        text_add(text, "×10^");
        text_add(text, numeral_decimal((int64_t)exponent, 0).text);
        return;
    }
    int decimals = MAX(1, -1 - (int)exponent);
    double scaled = 100 * chance.value * (double)decimal_unit(decimals);
    text_add(text, numeral_decimal(llround(scaled), decimals).text);
    text_add_char(text, '%');
}

bool note_explosions(Reader *reader) {
    bool noted = true;
    for (size_t i = LENGTH(reader->cuts); noted && i-- > 0;) {
        const LikeliestCut *cut = &reader->cuts[i];
        if (!cut->text.at)
            continue;
        Text chance = {0};
        add_chance(&chance, cut->explosion.cut_off);
        noted =
            NOTE(&reader->notes, reader->error,
                 cut->has_others ? MSG_EXPLOSIONS_CUT_OFF : MSG_EXPLOSION_CUT_OFF,
                 quote(cut->text).text, numeral(cut->explosion.depth).text, text_string(&chance));
        text_free(&chance);
    }
    return noted || blame(reader, NULL);
}
