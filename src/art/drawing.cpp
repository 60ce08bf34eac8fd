#include "art/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "art/layout.hpp"
#include "core/color_spaces.hpp"
#include "core/grid_geometry.hpp"

namespace tetris {
namespace {

constexpr std::size_t most_undo_steps = 1000;
/// About 32 MiB, which is some hundred changes to the whole of the largest mural.
constexpr std::size_t most_history_size = 4'000'000;
constexpr std::array starting_colors{rgb(0x2B2D42), rgb(0xE0424D), rgb(0xFFC93C), rgb(0x4CAF62),
                                     rgb(0x3C7DD9), rgb(0xFFFFFF), rgb(0xF79AB8), rgb(0x8D5A3B)};

/// Greys and then each hue, from dark to light.
void sort_for_the_eye(std::vector<Color>& colors) {
    std::ranges::sort(colors, {}, [](Color color) {
        const auto [hue, saturation, brightness] = to_hsv(color);
        return std::tuple(saturation < 0.15 ? -1 : static_cast<int>(std::lround(hue * 12) % 12),
                          brightness - saturation / 2, color);
    });
}

/// The picture's colours, made up to a handful from `spare`. If that has them all, they keep their places in it.
std::vector<Color> palette_for(const Picture& picture, std::vector<Color> spare) {
    Histogram unseen = histogram_of(picture);
    std::vector<Color> palette;
    Histogram lacking = unseen;
    for (const Color color : spare) lacking.erase(color);
    if (lacking.empty()) return spare;

    for (const std::optional<Color>& cell : picture) {
        if (cell && unseen.erase(*cell) > 0) palette.push_back(*cell);
    }
    if (palette.size() > starting_colors.size()) sort_for_the_eye(palette);
    for (const Color color : spare) {
        if (palette.size() < starting_colors.size() && std::ranges::count(palette, color) == 0)
            palette.push_back(color);
    }
    return palette;
}

}  // namespace

Drawing::Kind Drawing::wide_kind(Point size, bool wants_mural) {
    return wants_mural || std::max(size.x, size.y) > max_well_picture_side ? Kind::mural : Kind::well;
}

Drawing::Drawing(const Picture& picture, Kind kind, Color background)
    : now_{.palette = {starting_colors.begin(), starting_colors.end()}, .background = background} {
    replace(picture, kind);
    before_step_.reset();
}

Drawing::State& Drawing::changing() {
    if (!before_step_) before_step_ = now_;
    picture_.reset();
    return now_;
}

void Drawing::draw(std::span<const Point> places, Ink ink) {
    Grid<Ink>& cells = changing().cells;
    for (const Point at : places) {
        if (cells.contains(at)) cells[at] = ink;
    }
}

void Drawing::flood(Point from, Ink ink) {
    if (!contains(from)) return;
    Grid<Ink>& cells = changing().cells;
    const Ink old = cells[from];
    const int ceiling = is_field() && from.y < art_picture_rows ? art_picture_rows : cells.height();
    for (std::vector<Point> waiting{from}; old != ink && !waiting.empty();) {
        const Point at = waiting.back();
        waiting.pop_back();
        if (!cells.contains(at) || at.y >= ceiling || cells[at] != old) continue;
        cells[at] = ink;
        for (const Point side : sides) waiting.push_back(at + side);
    }
}

void Drawing::set_cells(Grid<Ink> cells) { changing().cells = std::move(cells); }
void Drawing::set_color(std::size_t index, Color color) { changing().palette[index] = color; }
void Drawing::set_background(Color color) { changing().background = color; }

std::size_t Drawing::add_color(Color color) {
    changing().palette.push_back(color);
    return now_.palette.size() - 1;
}

Grid<Drawing::Ink> Drawing::inks_for(const Picture& picture) {
    std::map<Color, std::size_t> indices;
    for (std::size_t i = 0; i < now_.palette.size(); ++i) indices.emplace(now_.palette[i], i);
    Grid<Ink> inks(picture.width(), picture.height());
    picture.for_each([&](Point at, const std::optional<Color>& cell) {
        if (!cell) return;
        const auto [entry, is_new] = indices.emplace(*cell, now_.palette.size());
        if (is_new) add_color(*cell);
        inks[at] = static_cast<std::uint32_t>(entry->second);
    });
    return inks;
}

Point Drawing::corner_of(int width) const { return {divide_up(size().x, 2) - divide_up(width, 2), 0}; }

void Drawing::resize(Kind kind, Point size) {
    if (kind == Kind::field) size = {art_field_width, art_field_rows};
    State& state = changing();
    state.cells = state.cells.part(corner_of(size.x), size.x, size.y);
    state.kind = kind;
}

void Drawing::replace(const Picture& picture, Kind kind) {
    State& state = changing();
    state.palette = palette_for(picture, state.palette);
    state.cells = inks_for(picture);
    resize(kind, size());
}

const Picture& Drawing::picture() const {
    if (!picture_) picture_ = colors_of(now_.cells);
    return *picture_;
}

Picture Drawing::colors_of(const Grid<Ink>& inks) const {
    Picture picture(inks.width(), inks.height());
    std::ranges::transform(inks, picture.begin(),
                           [this](Ink ink) { return ink ? std::optional(now_.palette[*ink]) : std::nullopt; });
    return picture;
}

void Drawing::begin_step() {
    const std::optional<State> before = std::exchange(before_step_, std::nullopt);
    if (!before || *before == now_) return;
    redo_.clear();
    undo_.push_back(patch_between(now_, *before));
    while (undo_.size() > most_undo_steps || (undo_.size() > 1 && history_size() > most_history_size)) {
        undo_.pop_front();
    }
}

void Drawing::rewind_step() {
    if (before_step_) changing() = *before_step_;
}

std::size_t Drawing::history_size() const {
    std::size_t size = 0;
    for (const std::deque<Patch>* const patches : {&undo_, &redo_}) {
        for (const Patch& patch : *patches) size += std::ranges::size(patch.part.cells) + patch.part.palette.size();
    }
    return size;
}

Drawing::Patch Drawing::patch_between(const State& from, const State& to) {
    const Point size{to.cells.width(), to.cells.height()};
    Bounds changed{{}, size.x, size.y};
    if (size == Point{from.cells.width(), from.cells.height()}) {
        Grid<std::uint8_t> differs(size.x, size.y);
        std::ranges::transform(from.cells, to.cells, differs.begin(), [](Ink a, Ink b) { return a != b; });
        changed = bounds_of(differs, [](std::uint8_t cell) { return cell != 0; });
    }
    return {{to.cells.part(changed.corner, changed.width, changed.height),
             to.palette == from.palette ? std::vector<Color>() : to.palette, to.kind, to.background, to.origin},
            changed.corner,
            size};
}

void Drawing::move_between(std::deque<Patch>& from, std::deque<Patch>& to) {
    begin_step();
    if (from.empty()) return;
    const Patch& patch = from.back();
    State next{now_.cells.part({}, patch.size.x, patch.size.y),
               patch.part.palette.empty() ? now_.palette : patch.part.palette, patch.part.kind, patch.part.background,
               patch.part.origin};
    patch.part.cells.for_each([&](Point at, Ink ink) { next.cells[patch.corner + at] = ink; });
    to.push_back(patch_between(next, now_));
    now_ = std::move(next);
    picture_.reset();
    from.pop_back();
}

}  // namespace tetris
