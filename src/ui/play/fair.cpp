// The fair painter at work on a picture, live, from a deal that nobody has seen before.

#include "io/gallery.hpp"
#include "paint/fair/fair_painting.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/play/game_screen.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

class FairScreen : public GameScreen {
public:
    FairScreen(Shell& shell, Artwork artwork, std::filesystem::path file, paint::SharedPainter painter)
        : GameScreen(shell, {.kind = Kind::watched, .people = 0, .is_silent = true}),
          artwork_(std::move(artwork)),
          file_(std::move(file)),
          painter_(std::move(painter)) {
        deal();
    }

private:
    void deal() {
        // A picture takes some hundreds of pieces, so it starts at twice the true speed.
        const double speed = loop_ ? loop_->speed() : 2;
        fair_.emplace(painter_, paint::fresh_deal(), shell_.jobs);
        begin(GameLoop(fair_->series()));
        while (loop_->speed() != speed) loop_->change_speed(loop_->speed() < speed ? 1 : -1);
        view_.first_seat().show_goal(painter_->picture());
    }

    void restart() override { deal(); }
    void on_event(const Event& event) override { fair_->on_event(event, *loop_); }

    [[nodiscard]] std::string status() const {
        const std::string pieces = pieces_text(game().tally().pieces);
        if (fair_->is_finished()) return tr("Picture complete  ·  {0}", pieces);
        if (loop_->is_over()) return tr("The game is lost  ·  {0}", pieces);
        const int rows = painter_->picture().height();
        return tr("Row {0} of {1}  ·  {2}", std::min(fair_->finished_rows() + 1, rows), rows, pieces);
    }

    std::vector<Rect> draw_game(Frame& frame, Rect area) override {
        draw_transport_header(frame, area, title_of(artwork_, file_), status(), fair_->is_finished());
        // The next piece would hang over the finished picture.
        const FullRows alone{game().field()};
        return view_.draw(frame, area, loop_->series(), look(), {fair_->is_finished() ? &alone : nullptr});
    }

    std::vector<Hint> game_hints() override {
        std::vector<Hint> hints{shortcut(SDLK_r, tr("New deal"), [this] { deal(); })};
        const auto export_clip = [this] {
            // A file's name makes no caption.
            const std::string title = artwork_.title.empty() ? "" : title_of(artwork_, file_);
            open_export(shell_, Artwork{title, artwork_.author, artwork_.background, {{fair_->script()}}},
                        file_.stem());
        };
        if (fair_->is_finished()) hints.push_back(shortcut(SDLK_v, tr("Video"), export_clip));
        return hints;
    }

    Artwork artwork_;
    std::filesystem::path file_;
    paint::SharedPainter painter_;
    std::optional<paint::FairGame> fair_;
};

}  // namespace

void open_fair_game(Shell& shell, const std::filesystem::path& file) {
    const Artwork artwork = load_art(file).artwork;
    const auto show = [&shell, artwork, file](paint::SharedPainter painter) {
        shell.open(std::make_unique<FairScreen>(shell, artwork, file, std::move(painter)));
    };
    shell.wait_for<paint::SharedPainter>(show, paint::live_painter_for, artwork);
}

}  // namespace tetris::ui
