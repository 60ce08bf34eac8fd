#pragma once

#include <cstdint>
#include <memory>

#include "tetris/art/motion.hpp"
#include "tetris/art/picture.hpp"
#include "tetris/art/script.hpp"
#include "tetris/game/tally.hpp"

namespace tetris {

class Well;

/// Plays a script on a contest field or in its well, a step at a time. A copy is a checkpoint.
class ArtPlayer {
public:
    /// The script must outlive the player. The contest level only sets the bonus for an emptied field. Throws
    /// `Error` for a well that cannot be played.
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
    /// A well is too large for a `Playfield`, and leaves this empty. `blocks` and `picture` serve both.
    [[nodiscard]] const Playfield& field() const { return field_; }
    [[nodiscard]] Grid<std::optional<Block>> blocks() const;
    [[nodiscard]] Picture picture() const;
    /// Null on a field.
    [[nodiscard]] const Well* well() const { return well_.get(); }
    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] std::int64_t steps() const { return steps_; }

private:
    const Script* script_;
    Rules rules_;
    Playfield field_;
    Tally tally_;
    std::optional<Piece> falling_;  ///< A slow piece between its steps.
    std::int64_t steps_ = 0;
    std::shared_ptr<const Well> well_;  ///< Never changed, so checkpoints share it.
};

}  // namespace tetris
