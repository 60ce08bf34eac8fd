#include "cli/picture_text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <vector>

#include <fmt/format.h>

#include "art/layout.hpp"
#include "core/color_spaces.hpp"
#include "core/grid_geometry.hpp"
#include "io/system/platform.hpp"
#include "tetris/art/script.hpp"

namespace tetris::cli {
namespace {

/// The mean of a block of cells, from its upper left one.
Color mean_color(const Picture& picture, Color background, Point from, Point size) {
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int i = 0; i < size.x * size.y; ++i) {
        const Color color = color_at(picture, from + Point{i % size.x, -(i / size.x)}).value_or(background);
        red += color.red;
        green += color.green;
        blue += color.blue;
    }
    const auto mean = [size](int sum) { return static_cast<std::uint8_t>(sum / (size.x * size.y)); };
    return {mean(red), mean(green), mean(blue)};
}

/// Calls `sign` with the upper left cell of each block, in the order of reading.
template <class Sign>
std::string lines_of_blocks(const Picture& picture, Point block, std::string_view line_end, const Sign& sign) {
    std::string text;
    for (int y = stack_height(picture) - 1; y >= 0; y -= block.y) {
        for (int x = 0; x < picture.width(); x += block.x) text += sign(Point{x, y});
        text += line_end;
    }
    return text;
}

// A character is about twice as high as wide. So a cell takes two of them, or if there is no room, half of one.

std::string in_color(const Picture& picture, Color background, int columns) {
    const int step = std::max(1, divide_up(picture.width(), columns));
    const auto code = [&](int layer, Point at) {
        const Color color = mean_color(picture, background, at, {step, step});
        return fmt::format("\x1b[{};2;{};{};{}m", layer, color.red, color.green, color.blue);
    };
    constexpr std::string_view line_end = "\x1b[0m\n";
    if (picture.width() <= 36 && 2 * picture.width() <= columns) {
        return lines_of_blocks(picture, {1, 1}, line_end, [&](Point at) { return code(48, at) + "  "; });
    }
    return lines_of_blocks(picture, {step, 2 * step}, line_end,
                           [&](Point at) { return code(48, at) + code(38, at + Point{0, -step}) + "▄"; });
}

/// What is left blank: a colour that takes much of the picture, such as its sky, or else the darkest.
Color blank_color(const Picture& picture, Color background) {
    std::map<Color, int> counts;
    picture.for_each([&](Point /*at*/, const std::optional<Color>& cell) { ++counts[cell.value_or(background)]; });
    if (counts.empty()) return background;
    const auto most = std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; });
    if (4 * most->second >= picture.width() * picture.height()) return most->first;
    return std::ranges::min_element(counts, {}, [](const auto& one) { return to_oklab(one.first).lightness; })->first;
}

std::string in_shades(const Picture& picture, Color background, int columns) {
    // Not a phrase: signs, by their weight.
    constexpr std::string_view shades = " .:-=+*#%@";
    const Color blank = blank_color(picture, background);
    float strongest = 0.01F;
    picture.for_each([&](Point /*at*/, const std::optional<Color>& cell) {
        strongest = std::max(strongest, difference(cell.value_or(background), blank));
    });
    const auto shade = [&](Point at, Point size) {
        const float weight = std::min(1.0F, difference(mean_color(picture, background, at, size), blank) / strongest);
        return shades[static_cast<std::size_t>(std::ceil(weight * (shades.size() - 1)))];
    };
    if (2 * picture.width() <= columns) {
        return lines_of_blocks(picture, {1, 1}, "\n", [&](Point at) { return std::string(2, shade(at, {1, 1})); });
    }
    const int step = divide_up(picture.width(), columns);
    return lines_of_blocks(picture, {step, 2 * step}, "\n", [&](Point at) { return shade(at, {step, 2 * step}); });
}

std::string in_signs(const Picture& picture) {
    constexpr std::string_view signs = "#o+x=%@*abcdefghijklmnpqrstuvwyz";
    std::vector<Color> colors;
    return lines_of_blocks(picture, {1, 1}, "\n", [&](Point at) {
        const std::optional<Color> cell = picture[at];
        if (cell && std::ranges::count(colors, *cell) == 0) colors.push_back(*cell);
        return cell ? signs[(std::ranges::find(colors, *cell) - colors.begin()) % signs.size()] : '.';
    });
}

}  // namespace

Page standard_output_page() {
    Page page;
    // Not a phrase: variables that terminal programs heed.
    page.has_color =
        is_terminal(stdout) && environment_variable("NO_COLOR").empty() && environment_variable("TERM") != "dumb";
    const long asked = std::strtol(environment_variable("COLUMNS").c_str(), nullptr, 10);
    const long columns = asked > 0 ? asked : terminal_columns(stdout);
    if (columns > 0) page.columns = static_cast<int>(std::min<long>(columns, 2L * max_mural_side));
    return page;
}

std::string picture_text(const Picture& picture, Color background, const Page& page) {
    if (page.has_color) return in_color(picture, background, page.columns);
    const bool is_one_field = picture.width() <= art_field_width && picture.height() <= art_field_rows;
    return is_one_field ? in_signs(picture) : in_shades(picture, background, page.columns);
}

std::string field_text(const Grid<std::optional<Block>>& blocks) {
    const Bounds stack = bounds_of(blocks, [](const std::optional<Block>& block) { return block.has_value(); });
    std::string text;
    for (int y = std::max(1, stack.corner.y + stack.height) - 1; y >= 0; --y) {
        for (const std::optional<Block>& block : blocks.row(y)) {
            text += block ? static_cast<char>('0' + number_of(block->type)) : '.';
        }
        text += '\n';
    }
    return text;
}

}  // namespace tetris::cli
