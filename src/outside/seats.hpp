#pragma once

#include "core/jobs.hpp"
#include "game/series.hpp"
#include "outside/outside_bot.hpp"

namespace tetris::outside {

/// The outside bot at each seat, if there is one.
using Guests = std::array<std::optional<BotProgram>, 2>;

/// Whether a contest level usually has seed 0, which deals the pieces in order.
constexpr bool deals_in_order(int contest_level) { return contest_level <= 1; }

/// A contest level as seigot/tetris sets it up for a controller.
Setup by_steps(Setup level, std::optional<std::uint64_t> seed);

/// Starts a game. Seats with no guest go as `bot::seats_for` gives them. Throws `Error` if a guest cannot be started.
Series game_with(const Guests& guests, Setup setup, bool bot_has_first_seat, JobRunner& runner = JobRunner::at_once(),
                 const std::optional<Waiting>& waiting = std::nullopt);

}  // namespace tetris::outside
