#include "ui/screens/fair_screen.hpp"

#include "support.hpp"
#include "ui/desk.hpp"

using namespace tetris;
using namespace tetris::ui;

TEST_CASE_METHOD(Desk, "One key in the gallery paints from a fresh deal, which can be paused and dealt again") {
    screens.open_gallery();
    tap({SDL_SCANCODE_F});
    const auto pieces_after = [&](int steps) {
        for (int i = 0; i < steps; ++i) app.update(Milliseconds(150));
        app.draw();
        return top<FairScreen>().game().script().length();
    };
    const int pieces = pieces_after(4);
    CHECK(pieces >= 2);
    tap({SDL_SCANCODE_SPACE});
    CHECK(pieces_after(4) == pieces);
    tap({SDL_SCANCODE_R});
    CHECK(pieces_after(0) == 0);
}
