#include "draw/clip/clip_plan.hpp"

#include <algorithm>
#include <string>

#include "draw/clip/projector.hpp"
#include "game/match.hpp"
#include "io/fixtures.hpp"
#include "io/replay_file.hpp"
#include "support.hpp"

using namespace tetris;
using namespace std::chrono_literals;

namespace {

/// A piece is dropped half way through each second.
Timeline game_lasting(int seconds) {
    Match match({.mode = Mode("zen")});
    for (int second = 0; second < seconds; ++second) {
        match.apply({second * 1000ms + 500ms, Button::hard_drop, true});
        match.apply({second * 1000ms + 600ms, Button::hard_drop, false});
    }
    match.advance_to(seconds * 1000ms);
    return timeline_of(match.record());
}

std::string cover_of(const ClipContent& content, ClipOptions options) {
    options.size = {270, 480};
    Projector projector(plan_clip(content, ClipFormat::cover, options));
    projector.show(projector.last_frame());
    return encode_png(projector.surface());
}

}  // namespace

TEST_CASE("A range shows the pieces of that part of a game, and takes its length from it") {
    const ClipPlan plan = plan_clip(game_lasting(8), ClipFormat::video, {.from = 2s, .to = 5s});
    CHECK(plan.time.frames == 6 * 30);
    const std::unique_ptr<Scene> scene = plan.make_scene();
    std::ptrdiff_t drops = 0;
    for (int frame = 0; frame < scene->moving_frames(); ++frame)
        drops += std::ranges::count(scene->advance(), Sound::drop);
    CHECK(drops == 3);
    CHECK(cover_of(game_lasting(8), {.from = 2s, .to = 5s}) == cover_of(game_lasting(5), {}));
    CHECK(cover_of(game_lasting(5), {.to = 1h}) == cover_of(game_lasting(5), {}));
    CHECK_REFUSED(plan_clip(game_lasting(5), ClipFormat::video, {.from = 5s}), "ends at 0:05");
}

TEST_CASE("A game has no caption unless it is given one, and each choice of look shows") {
    const Timeline game = game_lasting(2);
    const std::string usual = cover_of(game, {});
    CHECK(cover_of(game, {.caption = ""}) == usual);
    CHECK(cover_of(game, {.caption = "My best"}) != usual);
    CHECK(cover_of(game, {.counters = false}) != usual);
    CHECK(cover_of(game, {.backdrop = rgb(0xFFFFFF)}) != usual);
}

TEST_CASE("A well stands upright unless its picture is half as wide again as it is high") {
    const auto size_for = [](int squares_high, ClipFormat format, const ClipOptions& options) {
        Panel panel{.width = 6, .height = 2 * squares_high};
        panel.script.well_width = 11;
        for (int i = 0; i < 3 * squares_high; ++i)
            panel.script.entries.push_back({.type = Tetromino::O, .x = i % 3 * 2});
        return plan_clip(Artwork{.panels = {panel}}, format, options).size;
    };
    CHECK(size_for(3, ClipFormat::video, {}) == Point{1080, 1920});
    CHECK(size_for(2, ClipFormat::cover, {}) == Point{1920, 1080});
    CHECK(size_for(2, ClipFormat::gif, {.shape = ClipShape::square}) == Point{540, 540});
}

TEST_CASE("Skipping to a frame of a game shows what playing up to it does") {
    const Timeline game = timeline_of(parse_replay(test::fixture("replay-bot-v3.replay")));
    for (const int seconds : {12, 30}) {
        const ClipPlan plan =
            plan_clip(game, ClipFormat::gif, {.size = Point{135, 240}, .seconds = seconds, .from = 1s});
        Projector played(plan);
        Projector skipped(plan);
        for (int frame = 0; frame <= played.last_frame(); frame += 37) {
            played.show(frame);
            skipped.show(0);
            skipped.show(frame);
            CAPTURE(seconds, frame);
            CHECK((encode_png(played.surface()) == encode_png(skipped.surface())));
        }
    }
}
