#include "art/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/grid_geometry.hpp"

namespace tetris {
namespace {

constexpr std::size_t most_undo_steps = 1000;
constexpr std::array starting_colors{rgb(0x2B2D42), rgb(0xE0424D), rgb(0xFFC93C), rgb(0x4CAF62),
                                     rgb(0x3C7DD9), rgb(0xFFFFFF), rgb(0xF79AB8), rgb(0x8D5A3B)};

}  // namespace

Drawing::Drawing(const Picture& picture) : now_(state_of(picture, {starting_colors.begin(), starting_colors.end()})) {}

Drawing::State Drawing::state_of(const Picture& picture, std::vector<Color> spare_colors) {
    State state;
    const auto index_of = [&palette = state.palette](Color color) {
        if (std::ranges::count(palette, color) == 0) palette.push_back(color);
        return static_cast<std::uint8_t>(std::ranges::find(palette, color) - palette.begin());
    };
    const Picture field = picture.part({}, art_field_width, art_field_rows);
    // Colours keep their places in the palette if they all have one.
    if (std::ranges::all_of(field,
                            [&](const auto& cell) { return !cell || std::ranges::count(spare_colors, *cell) > 0; })) {
        state.palette = std::exchange(spare_colors, {});
    }
    field.for_each([&](Point at, const std::optional<Color>& cell) {
        if (cell) state.cells[at] = index_of(*cell);
    });
    for (const Color color : spare_colors) {
        if (state.palette.size() < starting_colors.size()) index_of(color);
    }
    return state;
}

void Drawing::draw_line(Point from, Point to, Ink ink) {
    State next = now_;
    const int steps = std::max({1, std::abs(to.x - from.x), std::abs(to.y - from.y)});
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int a, int b) {
            return static_cast<int>(std::lround(std::lerp(a, b, 1.0 * step / steps)));
        };
        const Point at{along(from.x, to.x), along(from.y, to.y)};
        if (next.cells.contains(at)) next.cells[at] = ink;
    }
    become(std::move(next));
}

void Drawing::flood(Point from, Ink ink) {
    State next = now_;
    const Ink old = ink_at(from);
    const int ceiling = from.y < art_picture_rows ? art_picture_rows : art_field_rows;
    for (std::vector<Point> waiting{from}; old != ink && !waiting.empty();) {
        const Point at = waiting.back();
        waiting.pop_back();
        if (!next.cells.contains(at) || at.y >= ceiling || next.cells[at] != old) continue;
        next.cells[at] = ink;
        for (const Point side : sides) waiting.push_back(at + side);
    }
    become(std::move(next));
}

void Drawing::set_color(std::size_t index, Color color) {
    State next = now_;
    next.palette[index] = color;
    become(std::move(next));
}

void Drawing::replace(const Picture& picture) {
    begin_step();
    become(state_of(picture, now_.palette));
    begin_step();
}

Picture Drawing::picture() const {
    Picture picture(art_field_width, art_field_rows);
    now_.cells.for_each([&](Point at, Ink ink) {
        if (ink) picture[at] = now_.palette[*ink];
    });
    return picture;
}

void Drawing::become(State next) {
    if (next == now_) return;
    if (std::exchange(step_is_new_, false)) undo_.push_back(now_);
    if (undo_.size() > most_undo_steps) undo_.pop_front();
    redo_.clear();
    now_ = std::move(next);
}

void Drawing::move_between(std::deque<State>& from, std::deque<State>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    step_is_new_ = true;
}

}  // namespace tetris
