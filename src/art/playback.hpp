#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "tetris/art/art_player.hpp"
#include "tetris/art/picture.hpp"
#include "tetris/art/script.hpp"

namespace tetris {

/// What is in the hold box of a fair game once so many entries have been played. Empty if the script has no deal, or
/// they cannot have come from it.
inline std::optional<Tetromino> held_after(const Script& script, int entries) {
    if (entries >= std::ssize(script.deal) || entries > script.length()) return std::nullopt;
    Tetromino held = script.deal.front();
    for (int i = 0; i < entries; ++i) {
        const Tetromino played = script.entries[i].type;
        if (played == script.deal[i + 1]) continue;
        if (played != held) return std::nullopt;
        held = script.deal[i + 1];
    }
    return held;
}

struct PlaybackOptions {
    int contest_level = 1;
    Milliseconds step{1000};
    Limits limits;
    std::uint64_t seed = 0;  ///< Art has no chance in it, but the result file repeats what was asked for.
};

inline constexpr Milliseconds usual_art_step{100};
/// A speed at which the artwork is good to watch.
Milliseconds suitable_step(const Artwork& artwork);

/// The rows that a motion completes, before it is played on `stack`.
RowSet rows_filled_by(const Motion& motion, Stack stack);

/// An artwork playing against time, all panels in step. Its position counts the pieces of the longest panel.
class Playback {
public:
    /// Hears of each step, with the index of its panel.
    using Listener = std::function<void(std::size_t, const Motion&)>;

    Playback(Artwork artwork, const PlaybackOptions& options);

    void advance(Milliseconds time, const Listener& listener = {});
    /// Plays on with no waiting.
    void finish(const Listener& listener = {});
    /// Plays everything once to keep checkpoints, after which any seek is quick.
    void prepare_seeking();
    /// Goes to where `pieces` have locked.
    void seek(int pieces);
    void set_step(Milliseconds step);

    [[nodiscard]] bool finished() const;
    [[nodiscard]] int position() const;
    [[nodiscard]] int length() const;
    /// The position at which the picture is complete and only padding follows.
    [[nodiscard]] int picture_length() const { return picture_length_; }
    /// How much of the current step has passed, from 0 to 1.
    [[nodiscard]] double progress() const { return std::chrono::duration<double>(into_step_) / options_.step; }
    [[nodiscard]] Milliseconds elapsed() const { return elapsed_; }
    [[nodiscard]] const PlaybackOptions& options() const { return options_; }
    [[nodiscard]] const Artwork& artwork() const { return *artwork_; }
    [[nodiscard]] const std::vector<ArtPlayer>& players() const { return players_; }
    /// Whether a panel still has steps to play.
    [[nodiscard]] bool is_running(const ArtPlayer& player) const;
    /// The fields as they stand, joined.
    [[nodiscard]] Picture picture() const;

private:
    std::unique_ptr<const Artwork> artwork_;  ///< On the heap, because the players point into it.
    PlaybackOptions options_;
    std::vector<ArtPlayer> players_;
    std::vector<std::vector<ArtPlayer>> checkpoints_;  ///< For each panel.
    int picture_length_ = 0;
    Milliseconds elapsed_{};
    Milliseconds into_step_{};
};

}  // namespace tetris
