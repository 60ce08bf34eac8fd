#include "game/player.hpp"
#include "io/along_bests.hpp"
#include "io/gallery.hpp"
#include "ui/desk.hpp"

using namespace tetris;
using namespace tetris::ui;
using namespace std::chrono_literals;

namespace {

struct ArtGameDesk : Desk {
    GameScreen& screen() { return top<GameScreen>(); }
    int pieces() { return screen().loop().game().tally().pieces; }

    /// Drops each piece where the tip shows it, until the game is over.
    void follow_tips() {
        const auto is_over_the_outline = [this] {
            const Position& position = screen().loop().game().position();
            return std::ranges::is_permutation(position.rules().rotation->cells(position.ghost()),
                                               screen().tip().place.value());
        };
        for (int piece = 0; piece < 150 && !screen().loop().is_over(); ++piece) {
            if (!screen().tip().place) tap({SDL_SCANCODE_C});
            for (int move = 0; move < 100 && !is_over_the_outline(); ++move) {
                press(static_cast<SDL_Scancode>(settings.keys[static_cast<std::size_t>(test::sweeping(move))][0]));
            }
            tap({SDL_SCANCODE_SPACE});
        }
        REQUIRE(screen().loop().is_over());
    }
};

}  // namespace

TEST_CASE_METHOD(ArtGameDesk, "One key in the gallery paints from a fresh deal, which can be paused and dealt again") {
    open_gallery(shell);
    tap({SDL_SCANCODE_F});
    const auto pieces_after = [&](int steps) {
        for (int i = 0; i < steps; ++i, settle()) app.update(75ms);
        app.draw();
        return pieces();
    };
    const int placed = pieces_after(12);
    CHECK(placed >= 2);
    tap({SDL_SCANCODE_SPACE});
    CHECK(pieces_after(4) == placed);
    tap({SDL_SCANCODE_R});
    CHECK(pieces_after(0) == 0);
}

TEST_CASE_METHOD(ArtGameDesk, "Painting along takes any drop, undoes it, and counts only the hints that are shown") {
    open_along_gallery(shell);
    // Keys that are pressed while the colours are being chosen are not lost.
    press(SDL_SCANCODE_RETURN);
    tap({SDL_SCANCODE_RETURN});
    CHECK_SAYS(screen().tip().words, "Hold");
    tap({SDL_SCANCODE_C});
    CHECK(screen().tip().place);
    tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_H, SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE});
    CHECK_FALSE(screen().tip().place);
    CHECK(pieces() == 3);
    tap({SDL_SCANCODE_BACKSPACE});
    CHECK(pieces() == 2);
    CHECK(value_under("HINTS") == "2");

    tap({SDL_SCANCODE_P});
    app.update(1s);
    CHECK(screen().loop().time_played() == 0s);
}

TEST_CASE_METHOD(ArtGameDesk, "A picture that is painted to its end keeps a best, and can be exported") {
    open_along_gallery(shell);
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    follow_tips();
    const AlongBests bests = load_along_bests(user);
    REQUIRE(bests.size() == 1);
    CHECK(bests.begin()->second.pieces == pieces());
    CHECK_SAYS(screen().card().remark, "A new best");

    remember_export_choices({.format = ClipFormat::cover}, user, shell.messages);
    // The Enter comes before the page is there.
    press(SDL_SCANCODE_V);
    tap({SDL_SCANCODE_RETURN});
    CHECK_SAYS(shell.exporter.status(), "-cover.png");
}

TEST_CASE_METHOD(ArtGameDesk, "A painted picture leads on to the next, whose aim stays in view") {
    open_along_gallery(shell);
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    follow_tips();
    tap({SDL_SCANCODE_RETURN});
    CHECK(shows("Watermelon"));
    tap({SDL_SCANCODE_RETURN});
    CHECK(shows("PICTURE"));
}

TEST_CASE_METHOD(ArtGameDesk, "A shipped picture can be traced to its end") {
    open_gallery(shell);
    tap({SDL_SCANCODE_T});
    app.update(5s);
    CHECK(value_under("TIME") == "0:00");
    follow_tips();
    CHECK(pieces() == thumbnail_of(art_files_in(shell.folders.shipped_art).front()).pieces);
    tap({SDL_SCANCODE_RETURN});
    CHECK(pieces() == 0);
}
