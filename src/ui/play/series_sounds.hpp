#pragma once

#include "game/series.hpp"
#include "ui/speaker.hpp"

namespace tetris::ui {

/// What is heard of a game as it goes: its events, and the warnings.
class SeriesSounds {
public:
    explicit SeriesSounds(Speaker& speaker) : speaker_(speaker) {}

    void on_event(const Event& event, const Series& series, std::size_t seat);
    /// Each warning sounds once, as it begins.
    void warn(const Game& game);

private:
    Speaker& speaker_;
    bool was_near_top_ = false;
    std::optional<int> last_second_;
};

}  // namespace tetris::ui
