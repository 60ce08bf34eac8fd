#pragma once

#include <functional>
#include <map>
#include <vector>

#include "game/setup.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// The rows of the Play page: each mode with its own choice, and then the rules.
class GameChooser {
public:
    GameChooser(const Setup& first_chosen, std::function<void(const Setup&)> start);

    std::vector<MenuItem> items();

    /// The game that was last started, with the choices as they now are.
    [[nodiscard]] Setup chosen() const { return setup_for(setup_.mode); }
    /// Its place among the rows.
    [[nodiscard]] std::size_t chosen_row() const {
        return static_cast<std::size_t>(&chosen().mode.row() - modes.data());
    }

    [[nodiscard]] std::size_t rules_row() const { return games_by(setup_).size(); }

private:
    [[nodiscard]] Setup setup_for(Mode mode) const;
    MenuItem game_item(Mode mode);
    void cycle_rules(int step);

    Setup setup_;
    std::map<Mode, int> goals_;  ///< Those that are not the usual ones.
    std::function<void(const Setup&)> start_;
};

}  // namespace tetris::ui
