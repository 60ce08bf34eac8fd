#pragma once

#include <deque>
#include <vector>

#include "game/match.hpp"
#include "paint/fair/fair_painter.hpp"

namespace tetris::paint {

/// Plays a modern game as a `FairPainter` advises, by pressing the buttons that a person would, and writes down the
/// script. It lets go of them once the picture is finished.
class FairPilot : public Pilot {
public:
    static constexpr Milliseconds step{300};

    /// The painter must outlive it.
    explicit FairPilot(const FairPainter& painter) : painter_(painter), script_{.palette = painter.palette()} {}

    std::optional<Input> next_input(const Game& game) override;
    void on_input_made() override;

    /// With every piece that has been seen as its deal.
    [[nodiscard]] const Script& script() const { return script_; }
    [[nodiscard]] const Playfield& field() const { return field_; }
    [[nodiscard]] bool has_stopped() const { return has_stopped_; }

private:
    void note_pieces(const Position& position);
    void plan(const Game& game);
    void tap(Milliseconds time, Button button);

    const FairPainter& painter_;
    Script script_;
    Playfield field_{art_field_width, art_field_rows};
    std::deque<Input> inputs_;
    Entry planned_;
    Cells landing_{};
    Patience patience_;
    std::vector<Line> plans_;
    bool has_stopped_ = false;
};

}  // namespace tetris::paint
