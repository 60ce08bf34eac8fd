#include "draw/rewards.hpp"

#include <algorithm>
#include <array>

#include "game/timers.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

constexpr Milliseconds names_time{1500};
constexpr Milliseconds points_time{650};
constexpr Milliseconds banner_time{1600};

}  // namespace

int feat_of(const Clear& clear) {
    if (clear.perfect) return 8;
    constexpr std::array by_lines{0, 0, 1, 2, 4};
    const int for_lines = clear.spin == Spin::full ? 2 + clear.lines : by_lines[clear.lines];
    return std::min(7, for_lines + (clear.back_to_back ? 1 : 0) + (clear.combo + 1) / 2);
}

std::vector<Rewards::Name> Rewards::names_of(const Clear& clear) {
    constexpr std::array sizes{Phrase("SINGLE"), Phrase("DOUBLE"), Phrase("TRIPLE"), Phrase("TETRIS")};
    const int large = 18 + 2 * feat_of(clear);
    std::vector<Name> names;
    if (clear.back_to_back) names.push_back({tr("BACK-TO-BACK")});
    if (clear.spin == Spin::mini) names.push_back({tr("MINI T-SPIN")});
    if (clear.spin == Spin::full) names.push_back({tr("T-SPIN"), large});
    const bool is_plain = clear.spin == Spin::none;
    if (clear.lines > (is_plain ? 1 : 0)) names.push_back({sizes[clear.lines - 1].text(), is_plain ? large : 18});
    if (clear.combo > 0) names.push_back({tr("{0} COMBO", clear.combo), std::min(26, 16 + 2 * clear.combo)});
    return names;
}

void Rewards::on_event(const Event& event, const Game& game, bool is_still) {
    if (event.clear.points > 0) {
        scored_ = event.clear;
        scored_row_ = std::min(event.piece.pivot.y + 1, game.rules().visible_rows - 3);
        is_still_ = is_still;
        points_left_ = points_time;
    }
    if (event.clear.perfect) banner_left_ = banner_time;

    std::vector<Name> names = names_of(event.clear);
    if (event.kind == Event::Kind::level_up) {
        // Under those of the clear that has just brought it.
        if (names_left_ == names_time) names = names_;
        names.push_back({tr("LEVEL {0}", game.tally().level)});
    }
    if (event.kind == Event::Kind::wiped) names = {{tr("FIELD WIPED")}};
    // A single has no name, but must not pass under that of the clear before it.
    if (names.empty() && event.clear.lines == 0) return;
    names_ = std::move(names);
    names_left_ = names_time;
}

void Rewards::update(Milliseconds passed) {
    for (Milliseconds* left : {&names_left_, &points_left_, &banner_left_}) *left -= std::min(*left, passed);
}

std::optional<Milliseconds> Rewards::next_update() const {
    std::optional<Milliseconds> next;
    for (const Milliseconds left : {names_left_, points_left_, banner_left_}) {
        if (left.count() > 0) next = earliest(next, std::optional(left));
    }
    return points_left_.count() > 0 && !is_still_ ? earliest(next, std::optional(Milliseconds(33))) : next;
}

void Rewards::draw_names(Frame& frame, Rect& column, Align align) const {
    if (names_left_.count() == 0) return;
    for (const auto& [text, size] : names_) {
        frame.text(column.cut_top(frame.px(size + 4)), text, {size, frame.theme().highlight, align});
    }
}

void Rewards::draw_on_field(Frame& frame, const FieldView& field) const {
    const Theme& theme = frame.theme();
    if (points_left_.count() > 0) {
        Rect place = field.row_rect(scored_row_);
        if (!is_still_) place.y -= static_cast<int>(2 * field.cell_size() * (points_time - points_left_) / points_time);
        const int feat = feat_of(scored_);
        const std::string points = "+" + with_commas(scored_.points);
        // A shadow keeps it readable over any blocks.
        frame.text({place.x + frame.px(2), place.y + frame.px(2), place.w, place.h}, points,
                   {20 + 3 * feat, theme.well, Align::centre});
        frame.text(place, points, {20 + 3 * feat, feat >= 3 ? theme.highlight : theme.text, Align::centre});
    }
    if (banner_left_.count() == 0) return;
    frame.outline(field.rect().inset(-frame.px(7)), theme.highlight, frame.px(3));
    draw_band(frame, field.rect(), tr("PERFECT CLEAR"), theme.highlight);
}

void draw_band(Frame& frame, Rect field, std::string_view words, Color color) {
    TextStyle style{40, color, Align::centre};
    const int room = std::max(field.w - frame.px(16), frame.px(100));
    style.size = std::min(style.size, style.size * room / std::max(1, frame.text_width(words, style)));
    const Rect band = field.cut_top(field.h * 4 / 5).centred(field.w, frame.px(64));
    frame.fill(band, frame.theme().panel, 85);
    frame.text(band.centred(room + frame.px(16), band.h), words, style);
}

}  // namespace tetris
