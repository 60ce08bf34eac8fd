#pragma once

#include <cstdint>
#include <vector>

#include "paint/fair/fair_pilot.hpp"

namespace tetris::paint {

/// Where the pieces come from: this order if it is not empty, and else the game's own bag with this seed.
struct Deal {
    std::uint64_t seed = 0;
    std::vector<Tetromino> order;
};

/// A modern game in which the fair painter plays one picture, thinking as it goes.
class FairGame {
public:
    /// The picture must be ten cells wide and have no faults.
    FairGame(const Picture& picture, const PaintOptions& options, const Deal& deal);

    /// Does nothing once it is over.
    void advance_to(Milliseconds time);
    /// Empty once it is over.
    [[nodiscard]] std::optional<Milliseconds> next_change();
    [[nodiscard]] bool is_over() const;
    [[nodiscard]] bool is_finished() const { return painter_.is_finished(pilot_->field()); }
    [[nodiscard]] int finished_rows() const { return painter_.finished_rows(pilot_->field()); }

    [[nodiscard]] Script script() const;
    [[nodiscard]] const Match& match() const { return match_; }
    std::vector<Event> take_events() { return match_.take_events(); }

private:
    FairPainter painter_;
    std::optional<std::uint64_t> seed_;
    FairPilot* pilot_ = nullptr;  ///< The match owns it.
    Match match_;
};

}  // namespace tetris::paint
