#include "paint/repair/faults.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "art/layout.hpp"
#include "art/palette_reduction.hpp"
#include "paint/field_limits.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::paint {
namespace {

bool has_room_for_colors(const Picture& picture) {
    const Histogram colors = histogram_of(picture);
    if (std::ssize(colors) != field_colors + 1) return std::ssize(colors) <= field_colors;
    return std::ranges::any_of(colors, [&](const auto& entry) { return comes_in_pairs(picture, entry.first); });
}

int first_row_to_lose_a_color(const Picture& picture) {
    const Picture reduced = with_fewer_colors(picture, field_colors);
    int y = picture.height() - 1;
    while (std::ranges::equal(picture.row(y), reduced.row(y))) --y;
    return y;
}

}  // namespace

std::vector<Fault> find_faults(const Picture& picture, const PaintOptions& options) {
    using enum Fault::Kind;
    std::vector<Fault> faults;
    const std::optional<Palette>& palette = options.palette;
    const bool o_is_alone = palette && std::ranges::count(palette->values, (*palette)[Tetromino::O]) == 1;
    const int height = stack_height(picture);
    for (int y = height - 1; y >= 0; --y) {
        if (cells_in_row(picture, y) == art_field_width) faults.push_back({full_row, y});
        if (cells_in_row(picture, y) == 0) faults.push_back({empty_row, y});
        if (o_is_alone && !comes_in_pairs(picture.part({0, y}, art_field_width, 1), (*palette)[Tetromino::O])) {
            faults.push_back({lone_o, y});
        }
    }
    if (!palette && !options.free_colors && !has_room_for_colors(picture)) {
        faults.push_back({too_many_colors, first_row_to_lose_a_color(picture)});
    }
    if (cell_count(picture) % 2 != 0) faults.push_back({odd_count, height - 1});
    return faults;
}

std::string describe(const Picture& picture, const Fault& fault, const SourcePlace& place) {
    const int row = place.row(fault.y);
    switch (fault.kind) {
        case Fault::Kind::full_row: return tr("row {0} is full, and a full row clears", row);
        case Fault::Kind::empty_row: return tr("row {0} is empty, and an empty row cannot lie under a filled one", row);
        case Fault::Kind::lone_o: return tr("row {0} has a lone O cell (5), and an O leaves cells only in pairs", row);
        case Fault::Kind::too_many_colors:
            return tr("row {0} has a seventh colour: a field holds six, and the picture has {1}", row,
                      histogram_of(picture).size());
        case Fault::Kind::odd_count: break;
    }
    return tr(
        "the count of cells is odd ({0}), and pieces leave an even count: add or remove one in row {1} or any other",
        cell_count(picture), row);
}

void refuse_faults(const Picture& picture, const SourcePlace& place, const PaintOptions& options) {
    std::vector<std::string> lines;
    for (const Fault& fault : find_faults(picture, options)) lines.push_back(describe(picture, fault, place));
    if (!lines.empty()) throw Error(tr("the picture cannot exist: {0}", fmt::format("{}", fmt::join(lines, "; "))));
}

}  // namespace tetris::paint
