#include "draw/effects.hpp"

#include <algorithm>
#include <bit>

namespace tetris {
namespace {

constexpr Milliseconds going_time{190};
constexpr Milliseconds landing_time{150};
constexpr Milliseconds trail_time{90};

int percent(Milliseconds part, Milliseconds whole) { return static_cast<int>(100 * part / whole); }

}  // namespace

void Effects::clear_rows(ClearedRows cleared) {
    going_left_ = cleared.rows == 0 ? Milliseconds::zero() : going_time;
    going_ = std::move(cleared);
}

void Effects::on_event(const Event& event, const Game& game) {
    using enum Event::Kind;
    if (event.kind == wiped) clear_rows({});
    // Either moves the blocks from where the piece landed.
    if (event.kind == wiped || event.kind == garbage_rose) landing_left_ = {};
    if (event.kind == hard_dropped) {
        rows_dropped_ = event.rows;
        dropped_ = {event.piece.type};
        trail_left_ = trail_time;
    }
    if (event.kind != locked) return;
    clear_rows(event.cleared);
    landed_ = game.rules().rotation->cells(event.piece);
    if (trail_left_ != trail_time) rows_dropped_ = 0;
    landing_left_ = event.cleared.rows == 0 ? landing_time : Milliseconds::zero();
}

void Effects::update(Milliseconds passed) {
    for (Milliseconds* left : {&going_left_, &landing_left_, &trail_left_}) *left -= std::min(*left, passed);
}

std::optional<Milliseconds> Effects::next_update() const {
    if (going_left_.count() > 0) return Milliseconds::zero();
    // What only fades or flies needs fewer frames than what the eye follows.
    if (landing_left_.count() > 0 || trail_left_.count() > 0) return Milliseconds(30);
    return std::nullopt;
}

int Effects::going_height(const FieldView& view) const {
    // The rows light up where they are, and then flatten under the weight of those above.
    constexpr int flattening_percent = 70;
    return view.cell_size() * std::min(percent(going_left_, going_time), flattening_percent) / flattening_percent;
}

void Effects::draw_ghost(const FieldView& view, const Cells& cells, Color color) const {
    for (const Point cell : cells) {
        int going_below = 0;
        for (RowSet rows = going_.rows; rows != 0 && std::countr_zero(rows) <= cell.y + going_below; rows &= rows - 1)
            ++going_below;
        const FieldView lifted = view.raised(going_below * going_height(view));
        if (lifted.cell_rect(cell).y >= view.rect().y) lifted.draw_ghost_cell(cells, cell, color);
    }
}

void Effects::draw_field(Frame& frame, const FieldView& view, const Playfield& field) const {
    const int left = percent(going_left_, going_time);
    if (left == 0) {
        landing_left_.count() > 0 ? draw_pressed_field(view, field) : view.draw_field(field);
        return;
    }
    const int cell = view.cell_size();
    const int height = going_height(view);
    const int width = field.stack().width();
    auto going = going_.blocks.begin();
    int lift = 0;
    for (int y = 0, old_y = 0; y < field.stack().height() || going != going_.blocks.end(); ++old_y) {
        const bool goes = (going_.rows >> old_y & 1U) != 0;
        const FieldView lifted = view.raised(lift);
        for (int x = 0; x < width; ++x) {
            if (goes) {
                const Rect place = lifted.cell_rect({x, y}).cut_bottom(height);
                const Color glow = mix(view.color_of(*going++), rgb(0xFFFFFF), 90 - left / 2);
                if (place.y >= view.rect().y) frame.fill(place.inset(std::max(1, cell * (100 - left) / 400), 1), glow);
            } else if (const std::optional<Block>& block = field.blocks()[{x, y}]) {
                if (lifted.cell_rect({x, y}).y >= view.rect().y) lifted.draw_block({x, y}, *block);
            }
        }
        lift += goes ? height : 0;
        y += goes ? 0 : 1;
    }
}

void Effects::draw_pressed_field(const FieldView& view, const Playfield& field) const {
    const auto [leftmost, rightmost] = std::ranges::minmax(landed_, {}, &Point::x);
    const int top = std::ranges::max(landed_, {}, &Point::y).y;
    const int depth = view.cell_size() * std::min(rows_dropped_, 12) * percent(landing_left_, landing_time) / 4800;
    field.blocks().for_each([&, left = leftmost.x, right = rightmost.x](Point at, const std::optional<Block>& block) {
        const bool is_pressed = at.x >= left && at.x <= right && at.y <= top;
        // The floor does not give.
        if (block) view.raised(is_pressed ? -depth * at.y / std::max(1, top) : 0).draw_block(at, *block);
    });
}

void Effects::draw_landing(Frame& frame, const FieldView& view) const {
    const int left = percent(landing_left_, landing_time);
    for (const Point cell : landed_) frame.fill(view.cell_rect(cell).within(view.rect()), rgb(0xFFFFFF), left * 2 / 5);
    if (rows_dropped_ == 0) return;
    // Dust flies out from under it.
    const Rect foot = view.cell_rect(std::ranges::min(landed_, {}, &Point::y));
    const int size = std::max(2, view.cell_size() * (left + 60) / 700);
    for (const int way : {-5, -3, -2, 2, 3, 5}) {
        const int flown = view.cell_size() * (130 - left) / 100;
        const Rect speck{foot.centre().x + way * flown * 2 / 5, foot.bottom() - size - flown / std::abs(way), size,
                         size};
        frame.fill(speck.within(view.rect()), mix(view.color_of(dropped_), rgb(0xFFFFFF), 55));
    }
}

void Effects::draw(Frame& frame, const FieldView& view) const {
    if (landing_left_.count() > 0) draw_landing(frame, view);
    const int left = percent(trail_left_, trail_time);
    constexpr int longest = 5;
    for (const Point cell : landed_) {
        if (left == 0 || std::ranges::find(landed_, cell + Point{0, 1}) != landed_.end()) continue;
        for (int up = 1; up <= std::min(rows_dropped_, longest); ++up) {
            frame.fill(view.cell_rect(cell + Point{0, up}), view.color_of(dropped_), left * (longest + 1 - up) / 20);
        }
    }
}

}  // namespace tetris
