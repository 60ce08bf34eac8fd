#include "draw/effects.hpp"

#include "draw/cheers.hpp"
#include "draw/rewards.hpp"
#include "game/setup.hpp"
#include "support.hpp"

using namespace tetris;
using namespace std::chrono_literals;

TEST_CASE("A cleared row is seen going, and the blocks above sink onto it without being covered") {
    Playfield field = test::field_from({"#.......", "####...."}, 8);
    const Cells cells{{{4, 0}, {5, 0}, {6, 0}, {7, 0}}};
    Effects effects;
    effects.clear_rows(rows_cleared_by(field, cells, {}));
    field.lock(cells, {});

    Fonts fonts;
    const Color background = rgb(0x000000);
    const Color block = play_palette[Tetromino::I];
    const auto color_at = [&](Point cell) {
        Canvas canvas;
        canvas.begin({160, 160});
        Frame frame(canvas, fonts, Theme(background), 1, {});
        const FieldView view(canvas, {0, 0, 160, 160}, 8, 8, 20, {play_palette});
        frame.fill(view.rect(), background);
        effects.draw_field(frame, view, field);
        const Surface surface = make_surface(160, 160);
        canvas.finish(*surface);
        const Point at = view.cell_rect(cell).centre();
        return rgb(pixel_row(*surface, at.y)[at.x]);
    };
    CHECK(color_at({0, 1}) == block);
    CHECK(color_at({6, 0}) != background);
    effects.update(1s);
    CHECK(color_at({0, 0}) == block);
    CHECK(color_at({6, 0}) == background);
    CHECK_FALSE(effects.next_update());
}

TEST_CASE("The reward grows with the feat") {
    const std::array feats{Clear{.lines = 1},
                           Clear{.lines = 2},
                           Clear{.lines = 2, .combo = 3},
                           Clear{.lines = 4},
                           Clear{.lines = 2, .spin = Spin::full, .back_to_back = true},
                           Clear{.lines = 2, .perfect = true}};
    for (std::size_t i = 1; i < feats.size(); ++i) CHECK(feat_of(feats[i]) > feat_of(feats[i - 1]));
}

TEST_CASE("A ghost sinks with the blocks that it rests on, and is never drawn inside them") {
    Playfield field = test::field_from({"##......", "####....", "##......"}, 8);
    const Cells cells{{{4, 1}, {5, 1}, {6, 1}, {7, 1}}};
    Effects effects;
    effects.clear_rows(rows_cleared_by(field, cells, {}));
    field.lock(cells, {});
    Fonts fonts;
    const auto pixels = [&](bool with_ghost) {
        Canvas canvas;
        canvas.begin({160, 160});
        Frame frame(canvas, fonts, Theme(Color{}), 1, {});
        const FieldView view(canvas, {0, 0, 160, 160}, 8, 8, 20, {play_palette});
        frame.fill(view.rect(), Color{});
        effects.draw_field(frame, view, field);
        if (with_ghost) effects.draw_ghost(view, {{{1, 2}, {2, 2}, {2, 1}, {2, 0}}}, rgb(0xFF0000));
        const Surface surface = make_surface(160, 160);
        canvas.finish(*surface);
        std::vector<Color> all;
        for (int y = 0; y < 160; ++y) std::ranges::transform(pixel_row(*surface, y), std::back_inserter(all), rgb);
        return all;
    };
    for (int frame = 0; frame < 12; ++frame, effects.update(20ms)) {
        const std::vector<Color> without = pixels(false);
        const std::vector<Color> with = pixels(true);
        int on_nothing = 0;
        int on_blocks = 0;
        for (std::size_t i = 0; i < with.size(); ++i) {
            if (with[i] != without[i]) ++(without[i] == Color{} ? on_nothing : on_blocks);
        }
        CHECK(on_nothing == 4 * 20 * 20);
        CHECK(on_blocks == 0);
    }
}
