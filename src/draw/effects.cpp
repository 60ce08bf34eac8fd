#include "draw/effects.hpp"

#include <algorithm>
#include <bit>

#include "core/random.hpp"

namespace tetris {
namespace {

constexpr Milliseconds going_time{190};
constexpr Milliseconds sparks_time{480};
constexpr Milliseconds trail_time{90};

int percent(Milliseconds part, Milliseconds whole) { return static_cast<int>(100 * part / whole); }

}  // namespace

void Effects::clear_rows(ClearedRows cleared, int feat) {
    going_left_ = cleared.rows == 0 ? Milliseconds::zero() : going_time;
    if (cleared.rows != 0 && feat > 0) {
        sparking_ = cleared;
        feat_ = feat;
        sparks_left_ = sparks_time;
    }
    going_ = std::move(cleared);
}

void Effects::on_event(const Event& event, const Game& game, int feat) {
    if (event.kind == Event::Kind::locked) clear_rows(event.cleared, feat);
    if (event.kind == Event::Kind::wiped) clear_rows({});
    if (event.kind != Event::Kind::hard_dropped) return;
    landed_ = game.rules().rotation->cells(event.piece);
    rows_dropped_ = event.rows;
    dropped_ = {event.piece.type};
    trail_left_ = trail_time;
}

void Effects::update(Milliseconds passed) {
    for (Milliseconds* left : {&going_left_, &sparks_left_, &trail_left_}) *left -= std::min(*left, passed);
}

std::optional<Milliseconds> Effects::next_update() const {
    if (going_left_.count() > 0) return Milliseconds::zero();
    // What only fades or flies needs fewer frames than what the eye follows.
    if (sparks_left_.count() > 0 || trail_left_.count() > 0) return Milliseconds(30);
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
        view.draw_field(field);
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

void Effects::draw_sparks(Frame& frame, const FieldView& view) const {
    const int left = percent(sparks_left_, sparks_time);
    const int gone = 100 - left;
    const int cell = view.cell_size();
    const int width = view.rect().w / cell;
    const int size = std::max(2, cell * (20 + 3 * feat_) * (left + 30) / 13'000);
    for (int spark = 0; spark < 7 * feat_; ++spark) {
        const std::uint64_t chance = scrambled(sparking_.rows + static_cast<std::uint64_t>(spark) * 7919);
        const auto between = [chance](unsigned shift, int low, int high) {
            return low + static_cast<int>((chance >> shift) % static_cast<std::uint64_t>(high - low + 1));
        };
        const int block = between(0, 0, static_cast<int>(sparking_.blocks.size()) - 1);
        const Point from = view.cell_rect({block % width, std::countr_zero(sparking_.rows) + block / width}).centre();
        const int reach = cell * (4 + feat_);
        const Rect place{from.x + reach * between(16, -30, 30) * gone / 10'000,
                         from.y - reach * (between(32, 40, 130) - gone * 6 / 10) * gone / 10'000, size, size};
        frame.fill(place.within(view.rect()), mix(view.color_of(sparking_.blocks[block]), rgb(0xFFFFFF), 45));
    }
}

void Effects::draw(Frame& frame, const FieldView& view) const {
    if (sparks_left_.count() > 0) draw_sparks(frame, view);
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
