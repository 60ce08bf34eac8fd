#pragma once

#include <bitset>
#include <optional>

#include "game/input.hpp"
#include "game/timers.hpp"

namespace tetris {

/// Which buttons are down, and when the side keys (DAS and ARR) and the soft drop repeat.
class HeldButtons {
public:
    /// A rule set's `side_step` takes the place of the player's delay and rate.
    explicit HeldButtons(const Handling& handling, std::optional<Microseconds> side_step = std::nullopt);

    /// Repeats that are already due keep their times.
    void set_handling(const Handling& handling, std::optional<Microseconds> side_step);

    void press(Button button, Microseconds now);
    void release(Button button, Microseconds now);
    /// Charges DAS: the side key that has just been pressed skips its delay.
    void charge(Microseconds now) { side_.due = now + side_.interval; }
    /// Call when a piece appears, to start the DAS cut delay.
    void pause_side(Microseconds now);
    /// Initial hold and rotation (IHS and IRS): the buttons that are down and act on a piece as it appears.
    [[nodiscard]] bool holds_early() const { return handling_.early_hold && is_down(Button::hold); }
    [[nodiscard]] std::optional<Button> early_turn() const;
    [[nodiscard]] bool is_down(Button button) const { return down_[static_cast<std::size_t>(button)]; }

    [[nodiscard]] std::optional<Microseconds> next_repeat() const { return earliest(side_.due, drop_.due); }
    /// Call when `next_repeat()` has come. Returns the button that repeats.
    Button repeat(Microseconds now);

    /// A repeat with an interval of zero goes all the way at once: this calls `move(button)` until that returns false.
    template <class Move>
    void repeat_at_once(const Move& move) const {
        while ((side_.at_once && move(side_button_)) || (drop_.at_once && move(Button::soft_drop))) {
        }
    }

private:
    struct Repeat {
        Microseconds delay{};
        Microseconds interval{};
        std::optional<Microseconds> due;
        bool at_once = false;

        void start(Microseconds now) { *this = {delay, interval, now + delay}; }
        void stop() { *this = {delay, interval}; }
    };

    Handling handling_;
    std::bitset<button_count> down_;
    Button side_button_ = Button::right;  ///< If both side keys are held, the later one moves the piece.
    Repeat side_;
    Repeat drop_;
};

}  // namespace tetris
