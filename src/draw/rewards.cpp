#include "draw/rewards.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "draw/cheers.hpp"
#include "game/timers.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

constexpr Milliseconds names_time{1500};
/// A name is better small than cut short.
constexpr int least_size = 8;

}  // namespace

std::vector<Rewards::Name> Rewards::names_of(const Clear& clear) {
    constexpr std::array sizes{Phrase("SINGLE"), Phrase("DOUBLE"), Phrase("TRIPLE"), Phrase("TETRIS")};
    const int large = 18 + 3 * feat_of(clear);
    std::vector<Name> names;
    if (clear.back_to_back) names.push_back({tr("BACK-TO-BACK")});
    if (clear.spin == Spin::mini) names.push_back({tr("MINI T-SPIN")});
    if (clear.spin == Spin::full) names.push_back({tr("T-SPIN"), large});
    const bool is_plain = clear.spin == Spin::none;
    if (clear.lines > (is_plain ? 1 : 0)) names.push_back({sizes[clear.lines - 1].text(), is_plain ? large : 18});
    if (clear.combo > 0) names.push_back({tr("{0} COMBO", clear.combo), std::min(34, 18 + 3 * clear.combo)});
    return names;
}

void Rewards::on_event(const Event& event, const Match& match) {
    using enum Event::Kind;
    // Even a single, which has no name, must not pass under that of the clear before it.
    if (event.clear.points > 0 || event.clear.lines > 0) {
        clear_ = event.clear;
        names_ = names_of(clear_);
        if (!match.setup().kind().has_opponent) names_.push_back({"+" + with_commas(clear_.points), 18});
    } else if (event.kind == sent && match.setup().kind().has_opponent) {
        names_.push_back({tr_n("{0} row sent", "{0} rows sent", event.rows), 18});
    } else if (event.kind == level_up) {
        // Under those of the clear that has just brought it.
        names_.push_back({tr("LEVEL {0}", match.game().tally().level), 20});
    } else if (event.kind == wiped) {
        clear_ = {};
        names_ = {{tr("FIELD WIPED")}};
    } else {
        return;
    }
    left_ = names_time;
}

std::optional<Milliseconds> Rewards::next_update() const {
    return left_.count() > 0 ? std::optional(left_) : std::nullopt;
}

Color Rewards::ink(const Theme& theme) const {
    return feat_of(clear_) == 0 ? theme.text : mix(color_of_feat(clear_), theme.text, theme.is_dark ? 40 : 60);
}

void Rewards::draw_in_column(Frame& frame, Rect column, const DrawUnder& draw_under) const {
    if (left_.count() == 0) return;
    const int top = column.y;
    std::vector<std::tuple<Rect, std::string_view, TextStyle>> lines;
    for (const auto& [text, size] : names_) {
        const TextStyle style = frame.fitted(text, {size, ink(frame.theme())}, column.w, least_size);
        if (const int height = frame.px(style.size + 4); height <= column.h)
            lines.emplace_back(column.cut_top(height), text, style);
    }
    if (!lines.empty()) draw_under({column.x, top, column.w, column.y - top});
    for (const auto& [place, text, style] : lines) frame.text(place, text, style);
}

void Rewards::draw_in_line(Frame& frame, Rect line, const DrawUnder& draw_under) const {
    if (left_.count() == 0) return;
    std::string words;
    for (const Name& name : names_) words += (words.empty() ? "" : "  ") + name.text;
    const TextStyle style =
        frame.fitted(words, {16 + feat_of(clear_), ink(frame.theme()), Align::centre}, line.w, least_size);
    if (!words.empty()) draw_under(line.centred(std::min(line.w, frame.text_width(words, style)), line.h));
    frame.text(line, words, style);
}

void Rewards::draw_banner(Frame& frame, Rect field, const Game& game) const {
    if (left_.count() > 0 && clear_.perfect)
        draw_band(frame, field, game, tr("PERFECT CLEAR"), frame.theme().highlight);
}

void draw_band(Frame& frame, Rect field, const Game& game, std::string_view words, Color color) {
    // On a narrow field the band reaches past the walls.
    const int width = std::max(field.w, frame.px(frame.is_upright() ? 70 : 150));
    const TextStyle style = frame.fitted(words, {40, color, Align::centre}, width - frame.px(12), least_size);
    Rect band = Rect(field).cut_top(field.h * 4 / 5).centred(width, frame.px(style.size * 3 / 2));
    const int stack_top = field.bottom() - field.w / game.rules().width * game.field().stack().height();
    band.y = std::max(std::min(band.y, stack_top - band.h), field.y - band.h);
    frame.fill(band, frame.theme().panel, 85);
    frame.text(band, words, style);
}

}  // namespace tetris
