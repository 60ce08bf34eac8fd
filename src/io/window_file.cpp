#include "io/window_file.hpp"

#include "io/json/json.hpp"

namespace tetris {
namespace {

constexpr int window_format_version = 1;

}  // namespace

WindowState parse_window_state(std::string_view text) {
    Warnings ignored;
    const Json file = parse_json_object(text, ignored);
    check_format_version(file, window_format_version);
    const auto side = [&](std::string_view key) { return as_number(member(file, key), key, {1, 100'000}); };
    return {file.contains("width") ? std::optional(Point{side("width"), side("height")}) : std::nullopt,
            as_switch(member(file, "full_screen"), "full_screen")};
}

std::string format_window_state(const WindowState& state) {
    OrderedJson file{{"format_version", window_format_version}, {"full_screen", state.full_screen}};
    if (state.size) file.update({{"width", state.size->x}, {"height", state.size->y}});
    return json_text(file, 2) + "\n";
}

}  // namespace tetris
