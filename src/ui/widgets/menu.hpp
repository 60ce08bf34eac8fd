#pragma once

#include <map>
#include <span>

#include "draw/frame.hpp"
#include "ui/input/controls.hpp"
#include "ui/widgets/icons.hpp"

namespace tetris::ui {

struct MenuItem {
    std::string label;
    std::function<void()> on_accept;
    std::string help;
    std::string value;
    std::function<void(int)> on_adjust;  ///< With -1 or 1.
    std::optional<Icon> icon;            ///< A row that has one is set larger.
    bool is_recommended = false;         ///< Its value stands out.
};

/// A list to choose from by keyboard, mouse, finger or controller. It keeps only the selection; the items are given
/// each time.
class Menu {
public:
    void navigate(const std::vector<MenuItem>& items, Navigation navigation);
    /// Cuts the rows from the top of `area`. If it has no room for all, they scroll.
    void draw(Frame& frame, Rect& area, const std::vector<MenuItem>& items, int row_height = 40);
    /// Only the items from `first` to before `end`, for a menu in columns.
    void draw_part(Frame& frame, Rect& area, const std::vector<MenuItem>& items, int row_height, std::size_t first,
                   std::size_t end);

    [[nodiscard]] std::size_t selected() const { return selected_; }
    /// The items may be fewer than when the selection was made, but not none.
    const MenuItem& selected_item(const std::vector<MenuItem>& items);
    void select(std::size_t index) { selected_ = index; }

private:
    /// Of the `count` rows from `first`, the first of the `room` to show.
    int scrolled(std::size_t first, int count, int room);

    std::size_t selected_ = 0;
    std::optional<std::size_t> followed_;     ///< The selection that was last scrolled into sight.
    std::map<std::size_t, int> rows_hidden_;  ///< Above each column, by its first item.
};

/// The next or previous of `count` choices, going round.
constexpr int cycled(int index, int step, int count) { return (index + step + count) % count; }

/// The same among given choices.
int next_among(std::span<const int> choices, int now, int step);
/// The nearest of `steps` beyond `now`, in the given way. Past the end there is none, which means automatic.
std::optional<int> step_from(int now, int way, std::span<const int> steps);
/// The value, marked as automatic unless the user chose it.
std::string chosen_or_auto(bool is_chosen, const std::string& value);

/// A value between two arrows that the mouse can step it with.
void draw_chooser(Frame& frame, Rect rect, std::string_view value, const TextStyle& style,
                  const std::function<void(int)>& adjust);

/// What the selected row is for, in one line, or on an upright screen in as many as fit.
void draw_help(Frame& frame, Rect place, std::string_view help, Align align = Align::left);
/// A heading cut from the top of `area`.
void draw_heading(Frame& frame, Rect& area, std::string_view title);

}  // namespace tetris::ui
