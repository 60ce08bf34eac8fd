#pragma once

#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// A box with a menu at its foot, for a pause or for results.
struct Card {
    struct Figure {
        std::string caption;
        std::string value;
        std::string second_value;  ///< The other player's, if there are two.
    };

    std::string title;
    std::string remark;
    std::vector<Figure> figures;
    std::string headline;                         ///< One large figure, above the rest.
    std::function<void(Frame&, Rect)> draw_side;  ///< Fills a second column, if there is one.
    bool is_triumph = false;                      ///< It is celebrated.
    std::optional<int> stars;                     ///< In place of the headline.
};

/// So many out of three, side by side in the middle of `place`.
void draw_stars(Frame& frame, Rect place, int stars, int side);

/// Makes room for the card beside boards that want to be so wide, or upright under them. Returns its place, and leaves
/// theirs in `area`. They stay in the middle if they can.
Rect cut_room_for_card(Frame& frame, Rect& area, int boards_width, const Card& card, std::size_t items);
/// In the middle of `over`.
void draw_card(Frame& frame, Rect over, const Card& card, Menu& menu, const std::vector<MenuItem>& items);

}  // namespace tetris::ui
