#include "ui/open_link.hpp"

#include "paint/fit/auto_picture.hpp"
#include "paint/mural.hpp"
#include "paint/well/paint_well.hpp"
#include "ui/pages.hpp"
#include "ui/play/practice_request.hpp"
#include "ui/studio/playback_screen.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// The key that leads from what a link has opened to the menu for making such things.
Hint way_on_to(Shell& shell, TitlePage menu) {
    return shortcut(SDLK_n, menu == TitlePage::art ? tr("Make your own") : tr("Play your own"),
                    [&shell, menu] { open_title_page(shell, menu); });
}

void play_sent_art(Shell& shell, const Artwork& artwork) {
    open_playback(shell, {.artwork = artwork, .offers_copy = true, .way_on = way_on_to(shell, TitlePage::art)});
}

/// Shown while a picture is painted. That is a moment for a photo, but a stranger may send a mural that takes minutes.
class ArrivalScreen : public Screen {
public:
    ArrivalScreen(Shell& shell, SentPicture sent) : shell_(shell), painting_(shell.jobs) {
        painting_.start(paint_sent_picture, std::move(sent));
    }

    void draw(Frame& frame, Rect area) override {
        frame.text(area, tr("Painting… {0}%", static_cast<int>(100 * painting_.progress())),
                   {22, frame.theme().muted, Align::centre});
    }

    std::vector<Hint> hints() override {
        return {shortcut(SDLK_ESCAPE, tr("Cancel"), [this] { shell_.close(); })};
    }

    void update(Milliseconds /*passed*/) override {
        std::optional<Artwork> artwork;
        if (shell_.messages.attempt([&] { artwork = painting_.take(); }) && !artwork) return;
        shell_.dismiss(*this);
        if (artwork) play_sent_art(shell_, *artwork);
    }

    std::optional<Milliseconds> next_update() override { return Milliseconds(100); }

    void on_navigate(Navigation navigation) override {
        if (navigation == Navigation::back) shell_.close();
    }

private:
    Shell& shell_;
    Job<Artwork> painting_;
};

}  // namespace

Artwork paint_sent_picture(const SentPicture& sent, const ReportProgress& report) {
    const PaintOptions options{.free_colors = sent.is_mural && paint::needs_free_colors(sent.picture),
                               .on_progress = report};
    const Painting painting =
        sent.is_mural ? paint::paint_as_mural({sent.picture}, options) : paint::paint_well(sent.picture, options);
    return {sent.title, sent.author, sent.background, painting.artwork.panels};
}

void open_link(Shell& shell, std::string_view link) {
    const LinkedWork work = read_link(link);
    if (const auto* const picture = std::get_if<SentPicture>(&work)) {
        shell.open(std::make_unique<ArrivalScreen>(shell, *picture));
    } else if (const auto* const artwork = std::get_if<Artwork>(&work)) {
        play_sent_art(shell, *artwork);
    } else if (const auto* const replay = std::get_if<Replay>(&work)) {
        open_replay(shell, *replay, {}, way_on_to(shell, TitlePage::play));
    } else if (const auto* const board = std::get_if<SentBoard>(&work)) {
        open_practice(
            shell, {.setup = board->setup, .start = board->arrangement, .way_on = way_on_to(shell, TitlePage::play)});
    } else {
        PracticeRequest request = practice_on(parse_fumen(std::get<SentFumen>(work).text));
        request.way_on = way_on_to(shell, TitlePage::play);
        open_practice(shell, std::move(request));
    }
}

}  // namespace tetris::ui
