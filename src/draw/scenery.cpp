#include "draw/scenery.hpp"

#include <cmath>

#include "core/grid_geometry.hpp"
#include "core/random.hpp"
#include "draw/pictures.hpp"

namespace tetris {
namespace {

/// As far as a stage can go without bringing the next picture.
constexpr double all_built = 0.999;
constexpr Milliseconds time_to_admire{1600};
constexpr Milliseconds building_interval{50};
constexpr double pictures_a_second = 0.45;

/// Twelve tetrominoes, which are repeated across and up. The lowest row is first.
constexpr std::array<std::string_view, 6> tiling{"hlllljjj", "hhkkkiij", "hgggkiif",
                                                 "dddgeeff", "adbbeefc", "aaabbccc"};
/// Each piece comes up to so many rows late, which makes the top of the building ragged.
constexpr int most_rows_late = 5;
/// So many rows stand from the start.
constexpr int first_rows = 9;
/// The top rows of the building are lit while it rises.
constexpr int fresh_rows = 3;

/// Dimming turns pale colours grey, so they are first made stronger.
Color deepened(Color color) {
    Hsv hsv = to_hsv(color);
    hsv[1] = std::pow(hsv[1], 0.62);
    return from_hsv(hsv);
}

std::size_t picture_number(double stage) {
    return static_cast<std::size_t>(std::max(0.0, stage)) % landscapes().size();
}

}  // namespace

double scenery_stage_of(std::uint64_t picture, int done, int all) {
    return static_cast<double>(picture % landscapes().size()) + std::min(all_built, 1.0 * done / std::max(1, all));
}

double scenery_stage_of(const Match& match) {
    const Game& game = match.game();
    const Rules& rules = game.rules();
    const std::optional<int> goal = game.position().goal();
    const int lines = game.position().progress();
    const double first = scenery_stage_of(match.setup().seed, 0, 1);
    if (rules.lines_per_level == 0)
        return goal ? scenery_stage_of(match.setup().seed, lines, *goal) : first + lines / 20.0;
    // A game that starts on a high level stays there until its lines have earned the next.
    const double first_length = rules.lines_per_level * rules.first_level;
    const auto after = [&](int count) {
        return count < first_length ? count / first_length : 1 + (count - first_length) / rules.lines_per_level;
    };
    return game.ending() == Ending::lines ? first + std::floor(after(*goal - 1)) + all_built : first + after(lines);
}

void Scenery::follow(double stage, Milliseconds passed, bool is_still) {
    if (stage < shown_ || stage > shown_ + 2 || shown_ < 0) shown_ = stage;
    const double finished = std::floor(shown_) + all_built;
    if (shown_ < finished || stage <= finished) {
        const double step = is_still ? 1 : pictures_a_second * std::chrono::duration<double>(passed).count();
        shown_ = std::min({stage, finished, shown_ + step});
        admired_ = {};
    } else {
        admired_ += passed;
        if (admired_ >= time_to_admire) shown_ = std::floor(shown_) + 1;
    }
    is_building_ = shown_ < stage && !is_still;
}

std::optional<Milliseconds> Scenery::next_update(double stage) const {
    if (shown_ == stage) return std::nullopt;
    return shown_ == std::floor(shown_) + all_built && stage > shown_ ? time_to_admire - admired_ : building_interval;
}

Color Scenery::key_color() const { return landscapes()[picture_number(shown_)].key_color; }

Scenery::Brick Scenery::brick_at(const Picture& picture, Point cell) {
    const Point size{static_cast<int>(tiling[0].size()), static_cast<int>(tiling.size())};
    const char piece = tiling[cell.y % size.y][cell.x % size.x];
    int lowest = 0;
    while (tiling[lowest].find(piece) == std::string_view::npos) ++lowest;
    const std::uint64_t chance = scrambled(hash_of({piece, cell.x / size.x, cell.y / size.y}));
    const Color color = deepened(*picture[cell]);
    return {.color = color,
            .lightness = to_oklab(color).lightness,
            .due_at_row = cell.y / size.y * size.y + lowest + static_cast<int>(chance % (most_rows_late + 1)),
            .shade = static_cast<int>((chance >> 16U) % 3) - 1};
}

void Scenery::draw(Frame& frame, Rect area) {
    area_ = area;
    if (const std::size_t number = picture_number(shown_); bricks_picture_ != number) {
        const Picture& picture = landscapes()[number].cells;
        bricks_picture_ = number;
        bricks_ = {picture.width(), picture.height()};
        picture.for_each([&](Point cell, const auto&) { bricks_[cell] = brick_at(picture, cell); });
    }
    const Color ground = frame.theme().background;
    const bool is_finished = shown_ >= std::floor(shown_) + all_built;
    // Dark words need a paler picture than light words need a dim one.
    const int built = (is_finished ? 88 : 64) * (frame.theme().is_dark ? 3 : 2) / 3;
    draw_rows(frame.canvas(), area, ground, {built, 20, is_building_ ? 30 : 0});
    Theme theme(mix(ground, key_color(), 9));
    // Captions now stand on a picture.
    theme.muted = mix(theme.muted, theme.text, 55);
    theme.shadow = theme.well;
    frame.set_theme(theme);
}

void Scenery::draw_through(Frame& frame, Rect part, Color glass) const {
    draw_rows(frame.canvas(), part.within(area_), glass, {14, 5, 0});
}

void Scenery::draw_rows(Canvas& canvas, Rect part, Color ground, Strength strength) const {
    const int cell = std::max({1, divide_up(area_.w, bricks_.width()), divide_up(area_.h, bricks_.height())});
    const Rect whole = area_.centred(cell * bricks_.width(), cell * bricks_.height());
    const int last_row = bricks_.height() + most_rows_late + fresh_rows;
    const int built =
        first_rows + static_cast<int>((shown_ - std::floor(shown_)) / all_built * (last_row - first_rows));
    const float ground_lightness = to_oklab(ground).lightness;
    const auto row_sprite = [&](int y, int height, int fresh) {
        Surface surface = make_surface(bricks_.width(), 1);
        for (int x = 0; x < bricks_.width(); ++x) {
            const auto& [color, lightness, due_at_row, shade] = bricks_[{x, y}];
            int percent = due_at_row < height ? strength.built + shade * strength.built / 18 : strength.unbuilt;
            if (due_at_row < height && due_at_row >= height - fresh_rows) percent += fresh;
            // What is most like the text is dimmed most.
            percent -= percent * static_cast<int>(45 * std::abs(lightness - ground_lightness)) / 100;
            pixel_row(*surface, 0)[x] = mix(ground, color, percent).hex();
        }
        return surface;
    };
    for (int y = 0; y < bricks_.height(); ++y) {
        // Only the rows near the top of the building change with it, and so only they are painted again.
        const int height = std::clamp(built, y - 3, y + most_rows_late + fresh_rows + 1);
        const int fresh = height == built ? strength.fresh : 0;
        const std::uint64_t key =
            hash_of({'s', static_cast<std::int64_t>(*bricks_picture_), y, height, fresh, strength.built, ground.hex()});
        canvas.draw_enlarged(canvas.sprite(key, [&] { return row_sprite(y, height, fresh); }),
                             {whole.x, whole.bottom() - (y + 1) * cell}, cell, part);
    }
}

}  // namespace tetris
