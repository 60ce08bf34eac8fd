#pragma once

#include <vector>

#include "ui/shell.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// The rows of the Play page: the lessons, each mode with its own choice, and then the rules. What is chosen is
/// remembered.
class GameChooser {
public:
    explicit GameChooser(Shell& shell) : shell_(shell) {}

    std::vector<MenuItem> items();

    /// The game that was last started, with the choices as they now are.
    [[nodiscard]] Setup chosen() const { return choices_.game_of(setup_.mode); }
    /// Its place among the rows.
    [[nodiscard]] std::size_t chosen_row() const {
        return 1 + static_cast<std::size_t>(&chosen().mode.row() - modes.data());
    }
    [[nodiscard]] std::size_t rules_row() const { return 1 + games_by(setup_).size(); }

private:
    MenuItem lessons_item();
    MenuItem game_item(Mode mode);
    void cycle_rules(int step);

    Shell& shell_;
    PlayChoices& choices_ = shell_.progress.choices;
    Setup& setup_ = choices_.game;
};

}  // namespace tetris::ui
