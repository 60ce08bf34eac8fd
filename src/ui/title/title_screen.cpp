#include <algorithm>
#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "art/layout.hpp"
#include "core/random.hpp"
#include "draw/effects.hpp"
#include "draw/field_view.hpp"
#include "draw/frame.hpp"
#include "draw/game_view.hpp"
#include "draw/stage.hpp"
#include "game/setup.hpp"
#include "io/gallery.hpp"
#include "paint/fair/fair_game.hpp"
#include "paint/fair/fair_painting.hpp"
#include "tetris/core/error.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/input/controls.hpp"
#include "ui/pages.hpp"
#include "ui/settings/settings.hpp"
#include "ui/studio/opened_file.hpp"
#include "ui/title/game_chooser.hpp"
#include "ui/widgets/menu.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// What plays beside the title: one shipped picture after another, each painted in a fair game.
class TitleDemo {
public:
    TitleDemo(std::filesystem::path art_folder, JobRunner& runner)
        : art_folder_(std::move(art_folder)), runner_(runner) {}

    /// The first picture is chosen here, so that the first frame need not wait for it. If `is_still`, it is only shown.
    void update(Milliseconds passed, bool is_still) {
        if (!has_begun_) begin_another();
        if (is_still || !game_) return;
        effects_.update(passed);
        if (loop_->is_over()) rest_left_ -= passed;
        loop_->run_for(passed);
        if (rest_left_ <= Milliseconds::zero()) begin_another();
    }

    [[nodiscard]] std::optional<Milliseconds> next_update(bool is_still) {
        if (!has_begun_) return Milliseconds::zero();
        if (is_still || !game_) return std::nullopt;
        if (effects_.next_update()) return Milliseconds::zero();
        return loop_->is_over() ? rest_left_ : loop_->time_to_next_change();
    }

    void draw(Frame& frame, Rect area, bool is_still) const {
        constexpr int rows = 20;
        if (area.w >= frame.px(560)) draw_source(frame, area.cut_left(area.w - frame.px(310)));
        const Rect caption = area.cut_bottom(frame.px(34));
        const Palette palette = game_ ? artwork_.panels[0].script.palette : Palette{};
        const FieldView field(frame.canvas(), area, art_field_width, rows, frame.px(28), {palette, art_relief});
        // Dimmed, so that the menu is what the eye goes to.
        const Color well = game_ ? mix(artwork_.background, frame.theme().well, 22) : frame.theme().well;
        draw_well(frame, field, rows, well, false);
        if (!game_) return;
        if (is_still || game_->is_finished()) {
            field.draw_picture(picture_);
        } else {
            draw_faintly(frame.canvas(), field, picture_, well);
            draw_game_field(frame, field, loop_->game(), effects_, std::nullopt);
        }
        frame.text(caption, tr("{0}, from a random bag", shipped_title(artwork_.title)),
                   {14, frame.theme().muted, Align::centre});
    }

private:
    void begin_another() {
        has_begun_ = true;
        rest_left_ = std::chrono::seconds(5);
        game_.reset();
        const paint::Deal deal = paint::fresh_deal();
        std::vector<std::filesystem::path> files = art_files_in(art_folder_);
        Random(deal.seed).shuffle(files);
        for (const std::filesystem::path& file : files) {
            try {
                artwork_ = load_art(file).artwork;
            } catch (const Error&) {
                continue;
            }
            picture_ = finished_picture(artwork_);
            if (!artwork_.is_one_field() || !paint::suits_one_fair_game(picture_, {})) continue;
            // One that is hard even with a free choice of pieces would be a long wait.
            if (artwork_.picture_length() > cell_count(picture_)) continue;
            // The pieces keep the script's colours, since rehearsing others would hold up the menu.
            const Palette& palette = artwork_.panels[0].script.palette;
            const PaintOptions options{.effort = Effort::fast, .palette = palette, .threads = 1};
            game_.emplace(std::make_shared<const paint::FairPainter>(picture_, options), deal, runner_);
            loop_.emplace(game_->series()).listen([this](const Event& event, std::size_t /*seat*/) {
                game_->on_event(event, *loop_);
                if (event.kind == Event::Kind::locked) effects_.clear_rows(event.cleared);
            });
            return;
        }
    }

    /// In a wide window, the picture stands beside the field that it is being painted on.
    void draw_source(Frame& frame, Rect area) const {
        if (!game_) return;
        frame.arrow(area.cut_right(frame.px(60)).centre(), Arrow::right, frame.theme().muted);
        const Rect card = area.centred(frame.px(220), frame.px(300));
        frame.rounded(card, artwork_.background, 12);
        draw_picture_within(frame.canvas(), card.inset(frame.px(20)), picture_, frame.px(18), {});
    }

    std::filesystem::path art_folder_;
    JobRunner& runner_;
    bool has_begun_ = false;
    Artwork artwork_;
    Picture picture_;
    std::optional<paint::FairGame> game_;  ///< Empty if no picture could be found.
    std::optional<GameLoop> loop_;
    Milliseconds rest_left_{};
    Effects effects_;
};

/// The game's name in blocks, as large as fits.
void draw_logo(Frame& frame, Rect area) {
    // Not a phrase: each letter is a block of that piece's colour.
    constexpr std::array<std::string_view, 7> rows{
        ".I.......O......J....", ".I.......O...........", "III.TTT.OOO.SSS.J.LLL", ".I..T.T..O..S...J.L..",
        ".I..TTT..O..S...J.LLL", ".I..T....O..S...J...L", ".II.TTT..OO.S...J.LLL",
    };
    const FieldView view(frame.canvas(), area, static_cast<int>(rows[0].size()), rows.size(), area.h, {play_palette});
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[0]); ++x) {
            const auto type = std::ranges::find(all_tetrominoes, rows[rows.size() - 1 - y][x], letter_of);
            if (type != all_tetrominoes.end()) view.draw_block({x, y}, {*type});
        }
    }
}

/// The main menu, with a picture being painted beside it.
class TitleScreen : public Screen {
public:
    /// Back goes no further up than `first_page`.
    TitleScreen(Shell& shell, TitlePage first_page)
        : shell_(shell),
          first_page_(first_page),
          page_(first_page),
          games_(shell),
          demo_(shell.folders.shipped_art, shell.jobs) {
        if (first_page == Page::play) show(first_page);
    }

    void draw(Frame& frame, Rect area) override {
        if (frame.is_upright()) return draw_upright(frame, area.inset(frame.px(14), frame.px(10)));
        const Theme& theme = frame.theme();
        Rect page = area.centred(std::min(area.w - frame.px(100), frame.px(1140)), frame.px(640));
        Rect column = page.cut_left(frame.px(400));
        page.cut_left(frame.px(70));
        demo_.draw(frame, page, shell_.settings().reduced_motion);

        column.cut_top(frame.px(18));
        draw_logo(frame, column.cut_top(frame.px(120)));
        frame.text(column.cut_top(frame.px(48)), tr("Play it. Watch it. Paint with it."),
                   {18, theme.muted, Align::centre});
        column.cut_top(frame.px(page_ == Page::play ? 6 : 40));
        const std::vector<MenuItem> all = items();
        column.h -= frame.px(46);
        menu_.draw(frame, column, all, page_ == Page::play ? 39 : 58);
        frame.text(column.cut_top(frame.px(46)).inset(frame.px(16), 0), menu_.selected_item(all).help,
                   {14, theme.muted});
    }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints{{{Arrow::up, Arrow::down}, tr("Choose")}};
        if (page_ == Page::play) hints.push_back({{Arrow::left, Arrow::right}, tr("Change")});
        hints.insert(hints.end(), {shell_.controls.accept_hint(tr("Select")),
                                   shortcut(SDLK_o, tr("Open a file"), [this] { open_browser(shell_); }),
                                   {{key_cap(SDLK_F11)}, tr("Full screen")}});
        if (page_ == Page::main) return hints;
        if (page_ == Page::art) hints.push_back(paste_image_hint(shell_));
        hints.push_back(shortcut(SDLK_ESCAPE, tr("Back"), [this] { go_back(); }));
        hints.back().caps = shell_.back_hint().caps;
        return hints;
    }

    void update(Milliseconds passed) override { demo_.update(passed, shell_.settings().reduced_motion); }

    std::optional<Milliseconds> next_update() override { return demo_.next_update(shell_.settings().reduced_motion); }

    void on_navigate(Navigation navigation) override {
        if (navigation == Navigation::back && page_ != Page::main) {
            go_back();
        } else {
            menu_.navigate(items(), navigation);
        }
    }

private:
    using Page = TitlePage;

    void go_back() { page_ == first_page_ ? shell_.close() : show(Page::main); }

    /// The picture goes between the name and the menu, if those leave it room.
    void draw_upright(Frame& frame, Rect area) {
        const std::vector<MenuItem> all = items();
        const int row_height = page_ == Page::play ? finger_size : 50;
        draw_logo(frame, area.cut_top(frame.px(page_ == Page::play ? 56 : 84)));
        frame.text(area.cut_top(frame.px(36)), tr("Play it. Watch it. Paint with it."),
                   {16, frame.theme().muted, Align::centre});
        draw_help(frame, area.cut_bottom(frame.px(34)), menu_.selected_item(all).help, Align::centre);
        Rect rows = area.cut_bottom(std::min(area.h, frame.px(row_height) * static_cast<int>(all.size())));
        if (area.h > frame.px(150)) demo_.draw(frame, area.inset(0, frame.px(4)), shell_.settings().reduced_motion);
        menu_.draw(frame, rows, all, row_height);
    }

    void show(Page page) {
        if (page == Page::main) menu_.select(page_ == Page::art ? 1 : 0);
        if (page != Page::main) menu_.select(page == Page::play ? games_.chosen_row() : 0);
        page_ = page;
    }

    std::vector<MenuItem> items() {
        if (page_ == Page::main) return main_items();
        if (page_ == Page::art) return art_items();
        std::vector<MenuItem> games = games_.items();
        // The row for the rules lies under the games, whose number changes with them.
        std::function<void(int)>& adjust_rules = games[games_.rules_row()].on_adjust;
        adjust_rules = [this, adjust_rules](int step) {
            adjust_rules(step);
            menu_.select(games_.rules_row());
        };
        if (games_.chosen().is_contest())
            games.push_back({tr("Run your bot"), [this] { open_browser(shell_); },
                             tr("Open a block_controller.py, or drop it on this window")});
        return games;
    }

    std::vector<MenuItem> main_items() {
        const auto item = [](Icon icon, std::string label, std::string help, std::function<void()> action) {
            return MenuItem{
                .label = std::move(label), .on_accept = std::move(action), .help = std::move(help), .icon = icon};
        };
        std::vector items{item(Icon::play, tr_as("a game", "Play"), tr("Lessons, Marathon, Sprint, Versus and more"),
                               [this] { show(Page::play); }),
                          item(Icon::underlay, tr("Art"), tr("Turn an image into Tetris art, or watch some"),
                               [this] { show(Page::art); }),
                          item(Icon::cup, tr("Scores"), tr("The top ten of each game, with replays"),
                               [this] { open_scores(shell_, games_.chosen()); }),
                          item(Icon::gear, tr("Settings"), tr("Keys, handling, sound, look and field size"),
                               [this] { open_settings(shell_); })};
        if (shell_.page == nullptr) items.push_back(item(Icon::door, tr("Quit"), "", [this] { shell_.quit(); }));
        return items;
    }

    std::vector<MenuItem> art_items() {
        return {
            {tr("Paint an image"), [this] { open_browser(shell_); },
             shell_.controls.source() == Press::Source::touch ? tr("A photo, a logo or a drawing")
                                                              : tr("Open one, drop it on this window, or paste it")},
            {tr("Paint words"), [this] { open_greeting(shell_); }, tr("A greeting or a name, with emoji")},
            {tr("Art gallery"), [this] { open_gallery(shell_); },
             tr("Watch, trace and export pictures made of pieces")},
            {tr("Paint along"), [this] { open_along_gallery(shell_); },
             tr("Build a picture yourself, from a random bag, with hints")},
            {tr("Draw"), [this] { open_editor(shell_, OpenedFile{}); }, tr("Make your own picture, cell by cell")}};
    }

    Shell& shell_;
    Page first_page_;
    Page page_;
    GameChooser games_;
    Menu menu_;
    TitleDemo demo_;
};

}  // namespace

void open_title(Shell& shell, const Setup& first_chosen) {
    shell.progress.choices.adopt(first_chosen);
    open_title_page(shell, TitlePage::main);
}

void open_title_page(Shell& shell, TitlePage page) { shell.open(std::make_unique<TitleScreen>(shell, page)); }

}  // namespace tetris::ui
