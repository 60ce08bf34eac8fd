#include "tetris/io/art_file.hpp"
#include "ui/desk.hpp"
#include "ui/input/gesture.hpp"

using namespace tetris;
using namespace tetris::ui;
using namespace std::chrono_literals;

namespace {

class PhoneScreen : public Window {
public:
    [[nodiscard]] Point size_in_pixels() const override { return {surface_->w, surface_->h}; }
    void show(Canvas& canvas) override { canvas.finish(*surface_); }
    void place_text_box(const std::optional<TextBox>& /*box*/, const Theme& /*theme*/) override {}
    void toggle_full_screen() override {}
    void hold_off_screen_saver(bool /*hold_off*/) override {}

private:
    Surface surface_ = make_surface(390, 844);
};

struct Phone : Desk {
    Phone() : Desk(1, std::make_unique<PhoneScreen>()) {
        shell.controls.set_source(Press::Source::touch);
        open_title(shell, {});
    }

    void finger(Uint32 type, Point at, SDL_FingerID which = 1) {
        app.handle({.tfinger = {.type = type,
                                .fingerId = which,
                                .x = static_cast<float>(at.x) / 390,
                                .y = static_cast<float>(at.y) / 844}});
    }

    Point place_of(const std::string& words) {
        const std::vector<Label> labels = app.labels();
        const auto found = std::ranges::find(labels.rbegin(), labels.rend(), words, &Label::words);
        CAPTURE(words);
        REQUIRE(found != labels.rend());
        return found->rect.centre();
    }

    void touch(const std::string& words) {
        const Point at = place_of(words);
        finger(SDL_FINGERDOWN, at);
        finger(SDL_FINGERUP, at);
        settle();
    }
};

using Buttons = std::vector<Button>;

}  // namespace

TEST_CASE("A drag moves a cell at a time, a tap turns, and a flick drops or holds") {
    constexpr int cell = 20;
    Gesture drag({100, 100}, 0ms, cell);
    CHECK(drag.move_to({59, 104}, 200ms) == Buttons{Button::left, Button::left});
    CHECK(drag.move_to({64, 126}, 600ms) == Buttons{Button::soft_drop});
    CHECK(drag.lift({64, 126}, 700ms).empty());
    CHECK(Gesture({100, 100}, 0ms, cell).lift({103, 98}, 90ms) == Buttons{Button::turn});
    CHECK(Gesture({100, 100}, 0ms, cell).lift({100, 100}, 900ms).empty());
    CHECK(Gesture({100, 100}, 0ms, cell).lift({110, 180}, 60ms).back() == Button::hard_drop);
    CHECK(Gesture({100, 100}, 0ms, cell).lift({95, 20}, 60ms) == Buttons{Button::hold});
}

TEST_CASE_METHOD(Phone, "Two thumbs work the buttons at once") {
    touch("Play");
    touch("Marathon");
    count_down();
    const Game& game = top<GameScreen>().loop().game();
    finger(SDL_FINGERDOWN, place_of(action_labels[static_cast<std::size_t>(Button::left)].text()), 2);
    app.update(1s);
    touch("Hard drop");
    CHECK(game.tally().pieces == 1);
    CHECK(std::ranges::any_of(test::rows_of(game.field()), [](const std::string& row) { return row[0] != '.'; }));
}

TEST_CASE_METHOD(Phone, "On a phone every screen keeps its words in view, and its targets as wide as a finger") {
    shell.preferences.settings.language = GENERATE(Language::english, Language::japanese);
    shell.preferences.apply_language();
    const Artwork artwork = load_art(test::source_file("tests/fixtures/art-script-v1.json")).artwork;
    const auto file = [this](const char* name) { open_file(shell, test::source_file(name)); };
    const std::map<std::string, std::function<void()>> screens{
        {"title", [&] { open_title(shell, {}); }},
        {"play", [&] { open_title_page(shell, TitlePage::play); }},
        {"art", [&] { open_title_page(shell, TitlePage::art); }},
        {"settings", [&] { open_settings(shell); }},
        {"scores", [&] { open_scores(shell, {}); }},
        {"marathon", [&] { open_game(shell, {}, ui::Player::person); }},
        {"versus", [&] { open_game(shell, {.mode = Mode("versus")}, ui::Player::person); }},
        {"practice", [&] { open_game(shell, {.mode = Mode("practice")}, ui::Player::person); }},
        {"ladder", [&] { open_ladder(shell); }},
        {"lessons", [&] { open_lessons(shell); }},
        {"lesson", [&] { file("config/lessons/32-dt-cannon.lesson"); }},
        {"puzzle", [&] { file("config/lessons/41-cat.lesson"); }},
        {"gallery", [&] { open_gallery(shell); }},
        {"trace", [&] { open_trace(shell, artwork); }},
        {"export", [&] { open_export(shell, artwork); }},
        {"greeting", [&] { open_greeting(shell); }},
        {"editor", [&] { file("tests/fixtures/draft-v1.draft"); }},
        {"preview", [&] { file("assets/icon.svg"); }},
        {"playback", [&] { file("tests/fixtures/art-well-v3.json"); }},
        {"replay", [&] { file("tests/fixtures/replay-modern-v2.replay"); }}};
    for (const auto& [name, open] : screens) {
        CAPTURE(name);
        open();
        settle();
        for (const auto& [rect, words] : app.labels()) {
            CAPTURE(words);
            CHECK(Rect{0, 0, 390, 844}.contains(rect.centre()));
        }
        REQUIRE(!app.hotspots().empty());
        for (const Hotspot& spot : app.hotspots()) {
            CAPTURE(spot.rect.x, spot.rect.y, spot.rect.w, spot.rect.h);
            // A line of ten swatches is narrower, as a phone's own keys are.
            CHECK(std::min(spot.rect.w, spot.rect.h) >= finger_size * 3 / 4);
            CHECK(std::max(spot.rect.w, spot.rect.h) >= finger_size);
        }
        shell.dismiss(shell.top());
    }
    use_language(Language::english);
}
