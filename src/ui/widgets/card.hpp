#pragma once

#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// A box over a field, for a pause or for results.
struct Card {
    std::string title;
    std::string remark;
    std::vector<std::pair<std::string, std::string>> figures;
};

void draw_card(Frame& frame, Rect over, const Card& card, Menu& menu, const std::vector<MenuItem>& items);

}  // namespace tetris::ui
