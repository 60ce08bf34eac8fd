#pragma once

#include <cstdint>

#include "tetris/art/motion.hpp"
#include "tetris/art/script.hpp"
#include "tetris/game/tally.hpp"

namespace tetris {

/// Plays a script on a contest field, a step at a time. A copy is a checkpoint.
class ArtPlayer {
public:
    /// The script must outlive the player. The contest level only sets the bonus for an emptied field.
    explicit ArtPlayer(const Script& script, int contest_level = 1);
    explicit ArtPlayer(Script&& script, int contest_level = 1) = delete;

    /// What `step` will do. The script must not be finished.
    [[nodiscard]] Motion next_motion() const;
    Motion step();
    /// Steps until `pieces` have locked, or to the end of the script.
    void play_to(int pieces);

    [[nodiscard]] bool finished() const { return tally_.pieces == script_->length(); }
    /// The entry being played. The script must not be finished.
    [[nodiscard]] const Entry& entry() const { return script_->entries[tally_.pieces]; }
    [[nodiscard]] const Script& script() const { return *script_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Playfield& field() const { return field_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] std::int64_t steps() const { return steps_; }

private:
    const Script* script_;
    Rules rules_;
    Playfield field_;
    Tally tally_;
    std::optional<Piece> falling_;  ///< A slow piece between its steps.
    std::int64_t steps_ = 0;
};

}  // namespace tetris
