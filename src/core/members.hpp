#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace tetris {

/// Lists the members of a struct, which C++20 cannot do by itself. A class with private members takes part by saying
///
///     friend struct Members;
///     static constexpr int member_count = 3;
///
/// If that count is wrong, `of` does not compile, so a new member cannot be forgotten.
struct Members {
    /// References to all of them, in order.
    template <class T>
    static auto of(T& value) {
        constexpr int count = count_of<std::remove_const_t<T>>();
        static_assert(count >= 1 && count <= 16, "a struct of this size needs a line below");
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names being declared.
#define TETRIS_TIE_IF(number, ...)    \
    if constexpr (count == number) {  \
        auto& [__VA_ARGS__] = value;  \
        return std::tie(__VA_ARGS__); \
    }
        // NOLINTEND(bugprone-macro-parentheses)
        TETRIS_TIE_IF(1, a)
        TETRIS_TIE_IF(2, a, b)
        TETRIS_TIE_IF(3, a, b, c)
        TETRIS_TIE_IF(4, a, b, c, d)
        TETRIS_TIE_IF(5, a, b, c, d, e)
        TETRIS_TIE_IF(6, a, b, c, d, e, f)
        TETRIS_TIE_IF(7, a, b, c, d, e, f, g)
        TETRIS_TIE_IF(8, a, b, c, d, e, f, g, h)
        TETRIS_TIE_IF(9, a, b, c, d, e, f, g, h, i)
        TETRIS_TIE_IF(10, a, b, c, d, e, f, g, h, i, j)
        TETRIS_TIE_IF(11, a, b, c, d, e, f, g, h, i, j, k)
        TETRIS_TIE_IF(12, a, b, c, d, e, f, g, h, i, j, k, l)
        TETRIS_TIE_IF(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
        TETRIS_TIE_IF(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
        TETRIS_TIE_IF(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
        TETRIS_TIE_IF(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
#undef TETRIS_TIE_IF
    }

private:
    /// Stands for a value of any type. It is only ever asked about, never made.
    template <std::size_t>
    struct Anything {
        template <class T>
        operator T() const;  // NOLINT(google-explicit-constructor)
    };

    template <class T, std::size_t... Index>
    static constexpr bool takes(std::index_sequence<Index...> /*values*/) {
        return requires { T{Anything<Index>()...}; };
    }

    /// For a plain struct, the most values that its braces take.
    template <class T, int Most = 17>
    static constexpr int count_of() {
        if constexpr (!std::is_aggregate_v<T>) {
            return T::member_count;
        } else if constexpr (Most == 0 || takes<T>(std::make_index_sequence<Most>())) {
            return Most;
        } else {
            return count_of<T, Most - 1>();
        }
    }
};

}  // namespace tetris
