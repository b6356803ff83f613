/* Debian 12's compiler-rt is built to check its stack, but its wasi-libc lacks what that calls. */
#include <stdint.h>

uintptr_t __stack_chk_guard = 0x9E3779B9U;
void __stack_chk_fail(void);

void __stack_chk_fail(void) {
    __builtin_trap();
}
