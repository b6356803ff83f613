/* Which vector instructions this machine has, asked at run time. */
#ifndef BASE_CPU_H
#define BASE_CPU_H

/* A machine that has one of these has all before it, so tests loop up to cpu_instructions(). */
typedef enum { INSTRUCTIONS_PORTABLE, INSTRUCTIONS_AVX2 } InstructionSet;

#ifdef __x86_64__

/* Files named *avx2.c are built with both extensions. */
static inline InstructionSet cpu_instructions(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? INSTRUCTIONS_AVX2
                                                                           : INSTRUCTIONS_PORTABLE;
}

#define KERNEL_FOR(instructions, portable, avx2)                                                   \
    ((instructions) == INSTRUCTIONS_AVX2 ? (avx2) : (portable))

#else

static inline InstructionSet cpu_instructions(void) {
    return INSTRUCTIONS_PORTABLE;
}

#define KERNEL_FOR(instructions, portable, avx2) ((void)(instructions), (portable))

#endif

#endif
