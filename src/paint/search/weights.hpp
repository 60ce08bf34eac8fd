#pragma once

#include <array>

#include "paint/search/features.hpp"

namespace tetris::paint {

template <class Number>
struct alignas(64) LanesOf : std::array<Number, lane_count> {};
using Lanes = LanesOf<float>;
/// In `Weights::unit`. A feature's weights are one line of the processor's cache.
using WholeLanes = LanesOf<std::int16_t>;

/// tests/paint/fitting finds them.
struct Weights {
    static constexpr float unit = 1.0F / 256;
    /// Changes with the name, size or order of any table or axis.
    static constexpr std::uint64_t layout =
        cell_tables::all.fingerprint ^ quick_tables::all.fingerprint ^ network_tables::all.fingerprint;

    std::array<float, cell_tables::all.size> cells{};
    std::array<float, quick_tables::all.size> quick{};
    std::array<WholeLanes, network_tables::mixing.first> inputs{};
    std::array<Lanes, network_tables::all.size - network_tables::mixing.first> upper{};
};

/// For a painter that chooses its pieces.
const Weights& free_weights();
/// For a fair game, where the piece that is needed may be long in coming.
const Weights& fair_weights();
/// For the last rows of a tall picture in a fair game, where one poor drop can lose it.
const Weights& ceiling_weights();

}  // namespace tetris::paint
