#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <string_view>

// All weights stand in one array. A table is a stretch of it, with a weight for each combination of a few small
// numbers.

namespace tetris::paint {

/// A string that can be a template argument.
struct AxisName {
    std::array<char, 32> letters{};

    // NOLINTNEXTLINE(google-explicit-constructor): so that a literal will do.
    consteval AxisName(const char* text) { std::ranges::copy(std::string_view(text), letters.begin()); }
};

/// One of the numbers that pick a weight from a table: 0 to `Size` - 1, and anything larger counts as the last. Each
/// axis is a type of its own, so that numbers in the wrong order do not compile.
template <AxisName Name, int Size>
struct Axis {
    static constexpr std::string_view name = Name.letters.data();
    static constexpr int size = Size;

    int value;

    template <class Number>
    explicit constexpr Axis(Number number) : value(std::min(static_cast<int>(number), Size - 1)) {
        assert(value >= 0);
    }
};

/// The size and the fingerprint of all tables that have been laid out so far.
struct Layout {
    int size = 0;
    /// An FNV-1a hash of the name and size of each table and axis, in order. Fitted weights record theirs.
    std::uint64_t fingerprint = 0xCBF29CE484222325U;

    constexpr void record(std::string_view name, int count) {
        const auto mix = [&](int number) { fingerprint = (fingerprint ^ number) * 0x100000001B3U; };
        for (const char letter : name) mix(letter);
        mix(count);
    }
};

template <class... Axes>
struct Table {
    int first;
    Layout end;  ///< Where the next table starts.

    constexpr Table(std::string_view name, Layout before) : first(before.size), end(before) {
        end.size += (Axes::size * ...);
        end.record(name, end.size);
        (end.record(Axes::name, Axes::size), ...);
    }

    /// The feature: the index of its weight.
    constexpr int operator()(Axes... numbers) const {
        int index = 0;
        ((index = index * Axes::size + numbers.value), ...);
        return first + index;
    }
};

}  // namespace tetris::paint
