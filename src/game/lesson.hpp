#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/pattern.hpp"
#include "game/position.hpp"
#include "game/setup.hpp"

namespace tetris {

/// Where one piece belongs.
struct Outline {
    Block block;
    Cells cells{};
};

/// Outlines that may be filled in any order. They lie on the field as the steps before have left it.
using LessonStep = std::vector<Outline>;

/// A kind of clear that a goal asks for.
struct WantedClear {
    int lines = 0;
    Spin spin = Spin::none;
    bool is_perfect = false;  ///< Then any lines and any spin will do.

    [[nodiscard]] bool is_met_by(const Clear& clear) const {
        return is_perfect ? clear.perfect : clear.lines == lines && (spin == Spin::none || clear.spin == spin);
    }
};

/// All of it must be met.
struct LessonGoal {
    bool fills_outlines = false;  ///< A piece that goes anywhere else is taken back.
    bool needs_finesse = false;   ///< So is one that took more presses than it needed.
    bool paints_picture = false;  ///< The field must be the lesson's picture, colour for colour.
    int lines = 0;
    int combo = 0;
    int back_to_back = 0;
    std::vector<WantedClear> clears;  ///< In this order, with any others between.
};

inline constexpr int most_stars = 3;

/// A field, some pieces and a goal.
struct Lesson {
    /// What is shown without a hint. Each has what those before it have.
    enum class Help : std::uint8_t { none, outlines, keys };

    std::string title;
    std::string chapter;
    std::string text;
    RuleSet rule_set = RuleSet::modern;
    Arrangement start{modern_rules().empty_field()};  ///< No piece comes after its queue.
    Pattern bags;                                     ///< What a drill draws each queue from. Empty for any other.
    LessonGoal goal;
    std::vector<LessonStep> steps;
    bool may_be_mirrored = false;  ///< For a queue that suits only the mirror image.
    Help help = Help::outlines;
    int par = 0;  ///< The pieces that a good try takes.
    std::optional<Playfield> picture;
    std::optional<Palette> palette;
    std::optional<Color> background;

    [[nodiscard]] bool is_drill() const { return !bags.empty(); }
    [[nodiscard]] int pieces() const { return static_cast<int>(start.queue.size()) + (start.held ? 1 : 0); }
    [[nodiscard]] Setup setup() const;
};

/// Left for right, with S for Z and L for J on the field and in the outlines. The pieces come as before.
Lesson mirrored(Lesson lesson);

/// How far a try at a lesson has come. It knows no keys and no time, so a solver can try moves on a copy.
class LessonState {
public:
    explicit LessonState(std::shared_ptr<const Lesson> lesson);

    [[nodiscard]] const Lesson& lesson() const { return *lesson_; }

    /// The open outline that such a piece would fill, if any.
    [[nodiscard]] const Outline* outline_at(Tetromino type, const Cells& cells) const;
    void on_lock(Tetromino type, const Cells& cells, const Clear& clear);

    /// Those of the present step, where they now lie. None once a piece has gone elsewhere.
    [[nodiscard]] const LessonStep& open_outlines() const { return open_; }
    [[nodiscard]] bool has_strayed() const { return has_strayed_; }
    [[nodiscard]] int placed() const { return placed_; }
    [[nodiscard]] std::size_t clears_made() const { return clears_made_; }
    /// The lesson's pieces after the one in play. The dealer's own, which follow them, do not count.
    [[nodiscard]] int coming(const Position& position) const;
    /// If one of the dealer's own has come into play, what puts the held piece in its place.
    [[nodiscard]] std::optional<Arrangement> with_last_piece(const Position& position) const;
    [[nodiscard]] bool is_done(const Position& position) const;
    /// Whether there is no more to play: the pieces have run out, or the field was full.
    [[nodiscard]] bool is_at_end(const Position& position) const;

private:
    friend struct Members;
    static constexpr int member_count = 7;

    std::shared_ptr<const Lesson> lesson_;
    LessonStep open_;
    std::size_t steps_opened_ = 0;
    bool has_strayed_ = false;
    int placed_ = 0;
    std::size_t clears_made_ = 0;
    int back_to_backs_ = 0;
};

}  // namespace tetris
