#pragma once

// The program is built for any x86-64 processor, but most have AVX2, which works on eight numbers at once. So the few
// functions that take all the time are compiled twice. Both copies do the same sums in the same order, and so agree to
// the last bit.

namespace tetris {

#if defined(__x86_64__) && defined(__GNUC__)

/// A test may switch it off, to compare the two.
inline bool& uses_wide_instructions() {
    static bool uses = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    return uses;
}

template <class Work>
[[gnu::target("avx2,bmi,bmi2,lzcnt"), gnu::flatten]] auto with_wide_instructions(const Work& work) {
    return work();
}

#else

inline bool& uses_wide_instructions() {
    static bool uses = false;
    return uses;
}

template <class Work>
auto with_wide_instructions(const Work& work) {
    return work();
}

#endif

/// Returns `work()`, with all that it calls in the same file or its headers made into one function.
template <class Work>
[[gnu::flatten]] auto at_full_speed(const Work& work) {
    return uses_wide_instructions() ? with_wide_instructions(work) : work();
}

}  // namespace tetris
