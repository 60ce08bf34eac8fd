#pragma once

#include <array>
#include <string>
#include <vector>

#include "draw/game_view.hpp"
#include "game/series.hpp"

namespace tetris {

/// "Player 1", or the name of a bot.
std::string seat_name(const Setup& setup, std::size_t seat);

/// Shows a game of any mode: one field with its figures, or two side by side.
class SeriesView {
public:
    void on_event(const Event& event, const Series& series, std::size_t seat, const Look& look);
    void update(Milliseconds passed);
    [[nodiscard]] std::optional<Milliseconds> next_update() const;

    /// Returns the rectangle of each seat's field.
    std::vector<Rect> draw(Frame& frame, Rect area, const Series& series, const Look& look, GameExtras extras,
                           bool is_upright = false) const;

    /// Only the fields, as the game has left them.
    void draw_boards(Frame& frame, Rect area, const Series& series, const Look& look) const;
    [[nodiscard]] GameView& first_seat() { return views_[0]; }

private:
    /// Rows on their way from one field to the other.
    struct Flight {
        std::size_t from_seat = 0;
        int from_row = 0;
        int rows = 0;
        Milliseconds time{};
    };

    static void draw_flight(Frame& frame, const Flight& flight, const FieldView& from, const FieldView& to, Rect area);

    std::array<GameView, 2> views_;
    std::vector<Flight> flights_;
    int last_lock_row_ = 0;
};

}  // namespace tetris
