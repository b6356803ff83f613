/* The library's side of the catalogue. */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

typedef enum { LANGUAGE_ENGLISH, LANGUAGE_KOREAN, LANGUAGE_COUNT } Language;

typedef enum {
#define MESSAGE(id, english, korean) MSG_##id,
#define PROBLEM(id, code, english, korean) MSG_##id,
#include "catalogue/library.def"
#undef MESSAGE
#undef PROBLEM
    MESSAGE_COUNT
} Message;

enum { MESSAGE_MAX_VALUES = 9 };

const char *message_pattern(Message message, Language language);

/* NULL unless the message is an error or a note. */
const char *message_code(Message message);

#endif
