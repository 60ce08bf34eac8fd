#include "draw/cheers.hpp"

#include <bit>
#include <cmath>
#include <numbers>

#include "core/random.hpp"
#include "game/setup.hpp"

namespace tetris {
namespace {

constexpr Milliseconds burst_time{520};
constexpr Milliseconds jolt_time{170};

/// Numbers that look random, but are the same in every frame of one spark.
class Luck {
public:
    explicit Luck(std::uint64_t spark) : bits_(scrambled(spark + 1)) {}

    int between(int low, int high) {
        bits_ = scrambled(bits_);
        return low + static_cast<int>(bits_ % static_cast<std::uint64_t>(high - low + 1));
    }

private:
    std::uint64_t bits_;
};

}  // namespace

int feat_of(const Clear& clear) {
    if (clear.perfect) return 8;
    constexpr std::array by_lines{0, 0, 1, 2, 4};
    const int for_lines = clear.spin == Spin::full ? 2 + clear.lines : by_lines[clear.lines];
    return std::min(7, for_lines + (clear.back_to_back ? 1 : 0) + (clear.combo + 1) / 2);
}

Color color_of_feat(const Clear& clear) {
    if (clear.perfect) return play_palette[Tetromino::O];
    if (clear.spin != Spin::none) return play_palette[Tetromino::T];
    if (clear.lines == 4) return play_palette[Tetromino::I];
    return play_palette[clear.combo > 0 ? Tetromino::L : Tetromino::S];
}

void draw_confetti(Frame& frame, Rect area, Milliseconds time) {
    constexpr int scraps = 110;
    const double gone = std::chrono::duration<double>(time) / confetti_time;
    for (int scrap = 0; scrap < scraps; ++scrap) {
        Luck luck(scrap);
        const int x = area.x + area.w * luck.between(0, 1000) / 1000;
        const double start = luck.between(0, 45) / 100.0;
        const double fallen = (gone - start) / (1 - start) * luck.between(105, 170) / 100;
        const double sway = std::sin(fallen * 14 + scrap);
        const int size = frame.px(luck.between(7, 13));
        const Rect place{x + static_cast<int>(sway * size), area.y - size + static_cast<int>(fallen * area.h), size,
                         std::max(1, static_cast<int>(size * (0.7 + 0.3 * sway)))};
        frame.fill(place.within(area), play_palette.values[scrap % play_palette.values.size()]);
    }
}

void Cheers::on_event(const Event& event) {
    if (event.kind != Event::Kind::locked || feat_of(event.clear) == 0) return;
    lock_ = event;
    time_ = {};
    length_ = event.clear.perfect ? confetti_time : burst_time;
}

std::optional<Milliseconds> Cheers::next_update() const {
    return time_ < length_ ? std::optional(cheer_interval) : std::nullopt;
}

int Cheers::gone_of(Milliseconds length) const {
    return time_ < std::min(length, length_) ? static_cast<int>(100 * time_ / length) : 100;
}

int Cheers::jolt(int cell_size) const {
    return feat_of(lock_.clear) < 4 ? 0 : cell_size * (100 - gone_of(jolt_time)) / 350;
}

Color Cheers::border(Color usual) const {
    // In a few steps, since each repaints all round the well.
    const int strength = feat_of(lock_.clear) < 2 ? 0 : 100 - gone_of(length_) / 25 * 25;
    return mix(usual, mix(color_of_feat(lock_.clear), rgb(0xFFFFFF), 35), strength);
}

void Cheers::draw_sparks(Frame& frame, const FieldView& field, Rect area) const {
    const ClearedRows& cleared = lock_.cleared;
    const int feat = feat_of(lock_.clear);
    const int gone = gone_of(burst_time);
    const int cell = field.cell_size();
    const int width = field.rect().w / cell;
    const int size = std::max(2, cell * (20 + 3 * feat) * (130 - gone) / 13'000);
    const int reach = cell * (4 + feat);
    for (int spark = 0; spark < 7 * feat; ++spark) {
        Luck luck(cleared.rows + static_cast<std::uint64_t>(spark) * 7919);
        const int block = luck.between(0, static_cast<int>(cleared.blocks.size()) - 1);
        const Point from = field.cell_rect({block % width, std::countr_zero(cleared.rows) + block / width}).centre();
        const Rect place{from.x + reach * luck.between(-45, 45) * gone / 10'000,
                         from.y - reach * (luck.between(40, 130) - gone * 6 / 10) * gone / 10'000, size, size};
        frame.fill(place.within(area), mix(field.color_of(cleared.blocks[block]), rgb(0xFFFFFF), 45));
    }
}

void Cheers::draw_beams(Frame& frame, const FieldView& field, Rect area) const {
    constexpr int tail = 5;
    const int cell = field.cell_size();
    const int gone = gone_of(burst_time);
    for (RowSet rows = lock_.clear.rows; rows != 0; rows &= rows - 1) {
        const Rect row = field.row_rect(std::countr_zero(rows));
        const int lead = std::popcount(rows) % 2 * cell;
        const int head = lead + (area.w / 2 + tail * cell) * gone / 100;
        for (int part = 0; part < tail && head >= part * cell; ++part) {
            const Color color = mix(rgb(0xFFFFFF), color_of_feat(lock_.clear), 30 + 70 * part / (tail - 1));
            const int out = head - part * cell;
            for (const int x : {row.x - out - cell, row.right() + out})
                frame.fill(Rect{x, row.y, cell, cell}.inset(0, cell * (1 + part) / 12).within(area), color);
        }
    }
}

void Cheers::draw_whirl(Frame& frame, const FieldView& field, Rect area) const {
    constexpr int blocks = 14;
    const double gone = gone_of(burst_time) / 100.0;
    const Point centre = field.cell_rect(lock_.piece.pivot).centre();
    const int size = std::max(2, static_cast<int>(field.cell_size() * 0.6 * (1 - gone)));
    // A ring for the spin, and one more for each line after the first.
    for (int ring = 0; ring < std::max(1, lock_.clear.lines); ++ring) {
        const double radius = field.cell_size() * (1 + (3.5 + 2 * ring) * gone * (2 - gone));
        for (int block = 0; block < blocks; ++block) {
            const double angle = 2 * std::numbers::pi * block / blocks + (ring % 2 == 0 ? 2 : -2) * gone;
            const Rect place{centre.x + static_cast<int>(radius * std::cos(angle)) - size / 2,
                             centre.y + static_cast<int>(radius * std::sin(angle)) - size / 2, size, size};
            frame.fill(place.within(area), mix(play_palette[Tetromino::T], rgb(0xFFFFFF), 35));
        }
    }
}

void Cheers::draw(Frame& frame, const FieldView& field, Rect area) const {
    if (lock_.clear.perfect && time_ < length_) draw_confetti(frame, area, time_);
    if (gone_of(burst_time) == 100) return;
    if (lock_.cleared.rows != 0) draw_sparks(frame, field, area);
    if (lock_.clear.lines == 4 || lock_.clear.perfect) draw_beams(frame, field, area);
    if (lock_.clear.spin != Spin::none) draw_whirl(frame, field, area);
}

}  // namespace tetris
