#pragma once

namespace bouncelab {

/// A library that has used the wide AVX registers may leave them marked as in use. The SSE
/// arithmetic of that thread then runs at under half its speed.
inline void releaseWideRegisters() {
#if defined(__GNUC__) && defined(__x86_64__) && !defined(__AVX__)
    if (__builtin_cpu_supports("avx")) {
        asm volatile("vzeroupper");
    }
#endif
}

} // namespace bouncelab
