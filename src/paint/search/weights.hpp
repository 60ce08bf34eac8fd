#pragma once

#include <array>

#include "paint/search/features.hpp"

namespace tetris::paint {

/// A number for each neuron of a layer.
template <class Number>
struct alignas(64) LanesOf : std::array<Number, lane_count> {};
using Lanes = LanesOf<float>;
/// Fixed-point lanes, in `Weights::unit`. A feature's weights are then one line of the processor's cache.
using WholeLanes = LanesOf<std::int16_t>;

/// The learnt numbers of all three parts of the score. The program in tests/paint/fitting learns them.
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

/// The weights for a painter that chooses its pieces.
const Weights& free_weights();
/// The weights for a fair game, where the piece that is needed may be long in coming.
const Weights& fair_weights();
/// The weights for the last rows of a tall picture in a fair game, where one poor drop can lose it.
const Weights& ceiling_weights();

}  // namespace tetris::paint
