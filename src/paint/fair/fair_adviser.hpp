#pragma once

#include "core/jobs.hpp"
#include "game/adviser.hpp"
#include "paint/fair/fair_painter.hpp"

namespace tetris::paint {

/// The fair painter as an adviser, for one game. It remembers what a watchful player would, and thinks in a job.
class FairAdviser : public Adviser {
public:
    /// What it knows of the game so far. An undo puts an earlier one back.
    struct Memory {
        Script script;  ///< The pieces that went where it advised, with every piece that it has seen as the deal.
        Playfield field{art_field_width, art_field_rows};
        int pieces = 0;
        RowProgress progress;
        std::vector<MoveSequence> plans;  ///< The search goes on from these, if its last advice was followed.
    };

    FairAdviser(SharedPainter painter, JobRunner& runner);

    void ask(const Position& position) override;
    std::optional<Suggestion> poll() override;
    /// Takes note of the piece that has locked since the last question. `ask` does this itself.
    void catch_up(const Position& position);

    /// The whole of the last answer. Empty while it thinks, and if no piece has room to come in.
    [[nodiscard]] const std::optional<Advice>& advice() const { return advice_; }
    [[nodiscard]] const Memory& memory() const { return memory_; }
    void restore(const Memory& memory);

private:
    void note_pieces_in_view(const Position& position);

    SharedPainter painter_;
    Memory memory_;
    std::optional<Advice> advice_;
    bool fills_hold_box_ = false;
    bool has_nothing_to_think_about_ = false;
    Job<std::optional<Advice>> thinking_;
};

}  // namespace tetris::paint
