#pragma once

#include <cstdint>
#include <vector>

#include "tetris/game/tally.hpp"

namespace tetris {

/// What garbage is made of. Its type means nothing.
inline constexpr Block garbage_block{.own_color = rgb(0x7C8496)};

/// The rows that a clear attacks with, before any are cancelled.
int attack_of(const Clear& clear);

/// The rows that enter a field from below, each full but for one hole: an opponent's attacks, and those of Dig.
class Garbage {
public:
    /// What one lock did.
    struct Exchange {
        int sent = 0;  ///< The attack, less what it cancelled.
        int risen = 0;
        bool overflowed = false;  ///< Cells were pushed out of the top.
    };

    Garbage(const Rules& rules, std::uint64_t seed) : holes_(seed), undealt_(rules.dig_rows) {}

    /// Brings in Dig's rows until the field has its share of them. Returns how many.
    int top_up(const Rules& rules, Playfield& field);
    void receive(int rows) { waiting_.push_back(rows); }
    /// A clear cancels waiting rows, oldest first, and any other lock lets them all in.
    Exchange settle(const Rules& rules, const Clear& clear, Playfield& field);
    /// For a copy to think ahead on, which must not know where the holes will be.
    void forget_holes() { holes_ = 0; }

    [[nodiscard]] int waiting() const;
    /// The rows of attack that all clears so far have made.
    [[nodiscard]] int attack() const { return attack_; }
    [[nodiscard]] int left_to_dig() const { return undealt_ + on_field_; }

private:
    friend struct Members;
    static constexpr int member_count = 6;

    /// Pushes the field up by rows that share one hole. Returns whether there was room.
    bool raise(Playfield& field, int rows);

    std::uint64_t holes_;  ///< The state of a small generator for holes. A `Random` would triple a position's size.
    int last_hole_ = 0;
    std::vector<int> waiting_;  ///< The rows of each attack.
    int attack_ = 0;
    int undealt_;       ///< How many of Dig's rows have yet to enter.
    int on_field_ = 0;  ///< How many of Dig's rows are on the field. They are always the lowest.
};

}  // namespace tetris
