#pragma once

#include "game/game_loop.hpp"
#include "paint/fair/fair_adviser.hpp"

namespace tetris::paint {

/// Where the pieces come from: this order if it is not empty, and else the game's own bag with this seed.
struct Deal {
    std::uint64_t seed = 0;
    std::vector<Tetromino> order;
};

/// A modern game in which the fair painter plays one picture, thinking as it goes.
class FairGame {
public:
    static constexpr Milliseconds time_per_piece{300};

    FairGame(SharedPainter painter, Deal deal, JobRunner& runner = JobRunner::at_once());

    /// The game at its start, for a loop to run. Call it once.
    [[nodiscard]] Series series() const;
    /// The loop's listener must pass its events on to this.
    void on_event(const Event& event, GameLoop& loop);

    [[nodiscard]] const Picture& picture() const { return painter_->picture(); }
    [[nodiscard]] bool is_finished() const { return painter_->is_finished(adviser_->memory().field); }
    [[nodiscard]] int finished_rows() const { return painter_->finished_rows(adviser_->memory().field); }
    [[nodiscard]] Script script() const;

private:
    SharedPainter painter_;
    Deal deal_;
    std::shared_ptr<FairAdviser> adviser_;
};

}  // namespace tetris::paint
