#include "core/parcel.hpp"

#include "bot/bot.hpp"
#include "game/game_loop.hpp"
#include "paint/fair/fair_painter.hpp"
#include "support.hpp"
#include "ui/studio/opened_file.hpp"

namespace tetris {
namespace {

/// The two ends of a connection.
struct Wire {
    SharedValues near;
    SharedValues far;
    std::size_t last_size = 0;

    template <class T>
    T send(const T& value) {
        near.begin_job();
        far.begin_job();
        T arrived = carry(value, near, far);
        near.drop_unused();
        far.drop_unused();
        return arrived;
    }

    template <class T>
    T carry(const T& value, SharedValues& from, SharedValues& to) {
        Parcel parcel(from);
        parcel.put(value);
        last_size = parcel.bytes().size();
        return Parcel(to, parcel.bytes()).take<T>();
    }
};

TEST_CASE("A parcel carries structs of containers, and lists the paths in them") {
    ui::OpenedFile opened = ui::greeting("Hi");
    opened.source = "some/file.png";
    opened.artwork = {"題", "me", rgb(0x123456), {{{.entries = {{Tetromino::T, 1, 4, 1, rgb(7)}}, .seed = 9}}}};

    const ui::OpenedFile arrived = Wire().send(opened);
    CHECK(arrived.picture == opened.picture);
    CHECK(arrived.artwork == opened.artwork);
    CHECK(arrived.conversion->choices == opened.conversion->choices);
    CHECK(arrived.conversion->image == nullptr);

    SharedValues shared;
    Parcel parcel(shared);
    parcel.put(opened);
    CHECK(parcel.paths().front() == opened.source);
}

TEST_CASE("A timeline that has been through a parcel plays on as it would have") {
    const Setup setup{.mode = Mode("versus"), .changes = {.piece_limit = 12}, .seed = 5};
    const Replay replay = played_through(Series(setup, bot::seats_for(setup, true))).record();
    GameLoop loop(timeline_of(replay));
    loop.seek(replay.duration / 2);

    const Timeline arrived = Wire().send(Timeline{{loop.series()}, loop.timeline().stops});
    CHECK(arrived.stops == loop.timeline().stops);
    CHECK(played_through(arrived.checkpoints[0]).record() == replay);
}

TEST_CASE("A shared value crosses once, while each job in turn uses it") {
    Wire wire;
    const auto image = std::make_shared<const Image>(100, 100, Pixel{rgb(0xABCDEF), 255});
    const auto first = wire.send(image);
    CHECK(*first == *image);
    CHECK(wire.last_size > 40'000);

    CHECK(wire.send(std::pair(image, image)) == std::pair(first, first));
    CHECK(wire.last_size < 40);
    CHECK(wire.carry(first, wire.far, wire.near) == image);

    wire.send(0);
    CHECK(wire.send(image) != first);
}

TEST_CASE("A fair painter is made again from its recipe") {
    Picture picture(art_field_width, 2);
    for (const Point at : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}}) picture[at] = rgb(0xFF0000);
    const auto painter = std::make_shared<const paint::FairPainter>(picture, PaintOptions{.free_colors = true});

    const paint::SharedPainter arrived = Wire().send(painter);
    CHECK(arrived->picture() == picture);
    CHECK(arrived->palette() == painter->palette());
    CHECK(std::get<1>(arrived->recipe()).free_colors);
}

}  // namespace
}  // namespace tetris
