#include "ui/editor/tool_panel.hpp"

#include <algorithm>
#include <vector>

#include <SDL_keyboard.h>

#include "core/grid_geometry.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

void draw_tool_panel(Frame& frame, Rect& column, std::span<const ToolButton> buttons) {
    constexpr int across = 4;
    const Theme& theme = frame.theme();
    const Rect name_line = column.cut_top(frame.px(22));
    const Rect key_line = column.cut_top(frame.px(22));
    const int width = column.w / across;
    const int height = frame.px(36);
    const Rect grid = column.cut_top(height * divide_up(static_cast<int>(buttons.size()), across));
    column.cut_top(frame.px(14));

    const ToolButton* named = nullptr;
    for (int i = 0; i < std::ssize(buttons); ++i) {
        const ToolButton& button = buttons[i];
        const Rect rect{grid.x + i % across * width, grid.y + i / across * height, width, height};
        if (frame.hovers(rect) || (named == nullptr && button.is_on)) named = &button;
        if (button.is_on || frame.hovers(rect)) frame.rounded(rect.inset(1), button.is_on ? theme.raised : theme.panel);
        const Color color = button.is_on ? theme.accent : theme.text;
        draw_icon(frame, rect, button.icon, button.action ? color : theme.raised);
        frame.add({.rect = rect, .on_click = button.action});
    }
    if (named == nullptr) return;
    const std::string key = SDL_GetKeyName(named->key);
    frame.text(name_line, named->name, {16, named->is_on ? theme.accent : theme.text});
    frame.text(key_line, named->shift ? tr("Key: Shift+{0}", key) : tr("Key: {0}", key), {13, theme.muted});
}

bool press_tool_button(std::span<const ToolButton> buttons, const Press& press) {
    std::vector<const ToolButton*> sharing;
    for (const ToolButton& button : buttons) {
        if (button.action && button.key == press.key && button.shift == press.shift) sharing.push_back(&button);
    }
    if (sharing.empty()) return false;
    const auto on = std::ranges::find_if(sharing, &ToolButton::is_on);
    if (!press.repeat) (on == sharing.end() || on + 1 == sharing.end() ? sharing.front() : *(on + 1))->action();
    return true;
}

}  // namespace tetris::ui
