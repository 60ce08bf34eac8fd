#include "ui/play/tip.hpp"

#include <fmt/ranges.h>

#include "game/finesse.hpp"
#include "ui/settings/settings.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

void draw_dots(Frame& frame, const FieldView& field, const Cells& cells, Color color) {
    for (const Point cell : cells) frame.rounded(field.cell_rect(cell).inset(field.cell_size() * 3 / 10), color, 3);
}

void draw_tip(Frame& frame, const FieldView& field, const Tip& tip, const Palette& palette, Color ink) {
    if (!tip.place) return;
    draw_dots(frame, field, *tip.place, palette[tip.type]);
    field.draw_ghost(*tip.place, ink);
}

std::string presses_text(const Route& route) {
    std::vector<std::string> names;
    for (const auto [button, to_the_wall] : route) {
        const std::string name = action_labels[static_cast<std::size_t>(button)].text();
        const std::string held =
            button == Button::soft_drop ? tr("{0} all the way", name) : tr("{0} to the wall", name);
        names.push_back(to_the_wall || button == Button::soft_drop ? held : name);
    }
    return fmt::format("{}", fmt::join(names, tr(", ")));
}

std::string finesse_advice(const Rules& rules, const Piece& landing) {
    const Route fewest = fewest_presses(rules, landing).value_or(Route());
    return fewest.empty() ? tr("Finesse: it needed only the drop.") : tr("Finesse: {0}.", presses_text(fewest));
}

}  // namespace tetris::ui
