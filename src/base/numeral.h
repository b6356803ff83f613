/* Numbers as text, returned by value so that they can stand in a call: `numeral(n).text`. */
#ifndef BASE_NUMERAL_H
#define BASE_NUMERAL_H

#include <stdint.h>

typedef struct {
    char text[40];
} Numeral;

Numeral numeral(uint64_t number);         /* 1296 */
Numeral numeral_grouped(uint64_t number); /* 1,296 */
Numeral numeral_bytes(double bytes);      /* 1.5 GiB */

/* `scaled` / 10^decimals, exactly and without trailing zeros: -0.25 */
Numeral numeral_decimal(int64_t scaled, int decimals);

#endif
