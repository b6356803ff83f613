/* The steps that questions share. Each reports its own failure, and returns the exit status. */
#ifndef CLI_QUESTION_H
#define CLI_QUESTION_H

#include "command.h"

/* Reads the pool that the call's words give, asks, and prints the answer. */
int answer_about_pool(const Call *call, dicepick_question *question);

/* The same for a question whose words are hands. */
typedef dicepick_status HandsQuestion(const char *const *hands, size_t count,
                                      const dicepick_options *options, dicepick_answer **answer,
                                      dicepick_error **error);
int answer_about_hands(const Call *call, HandsQuestion *question);

/* The file that the call's words name, "-" for standard input, or NULL if they are dice. */
const char *pool_path(const Call *call);

/* Gives the options the dice of --dice, if any. */
int load_named_dice(const Call *call);

/* Prints what a question returned, its answer or its error, and frees it. */
int print_reply(const Call *call, dicepick_status status, dicepick_answer *answer,
                dicepick_error *error);

#endif
