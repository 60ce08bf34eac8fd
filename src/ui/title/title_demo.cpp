#include "ui/title/title_demo.hpp"

#include <algorithm>

#include "art/measure.hpp"
#include "core/random.hpp"
#include "draw/game_view.hpp"
#include "draw/stage.hpp"
#include "io/gallery.hpp"
#include "paint/fair/fair_painting.hpp"
#include "tetris/core/error.hpp"
#include "tetris/io/art_file.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {

void TitleDemo::begin_another() {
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
        if (artwork_.is_mural() || !paint::suits_one_fair_game(picture_, {})) continue;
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

void TitleDemo::update(Milliseconds passed, bool is_still) {
    if (!has_begun_) begin_another();
    if (is_still || !game_) return;
    effects_.update(passed);
    if (loop_->is_over()) rest_left_ -= passed;
    loop_->run_for(passed);
    if (rest_left_ <= Milliseconds::zero()) begin_another();
}

std::optional<Milliseconds> TitleDemo::next_update(bool is_still) {
    if (!has_begun_) return Milliseconds::zero();
    if (is_still || !game_) return std::nullopt;
    if (effects_.next_update()) return Milliseconds::zero();
    return loop_->is_over() ? rest_left_ : loop_->time_to_next_change();
}

void TitleDemo::draw_source(Frame& frame, Rect area) const {
    if (!game_) return;
    frame.arrow(area.cut_right(frame.px(60)).centre(), Arrow::right, frame.theme().muted);
    const Rect card = area.centred(frame.px(220), frame.px(300));
    frame.rounded(card, artwork_.background, 12);
    draw_picture_within(frame.canvas(), card.inset(frame.px(20)), picture_, frame.px(18), {});
}

void TitleDemo::draw(Frame& frame, Rect area, bool is_still) const {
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

}  // namespace tetris::ui
