#include "draw/clip/art_scene.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <sstream>
#include <string>

#include <fmt/format.h>

#include "draw/field_view.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

/// The playback's own clock only divides a step into parts.
constexpr Milliseconds step_parts{1000};
constexpr double piece_seconds = 0.4;
constexpr double one_row_seconds = 0.06;

/// What happens in the coming step, on any of the fields.
struct ComingStep {
    bool turns = false;
    bool slides = false;
    bool locks = false;
    bool drops = false;
    int lines = 0;

    explicit ComingStep(const Playback& playback) {
        for (const ArtPlayer& player : playback.players()) {
            if (!playback.is_running(player)) continue;
            const Motion motion = player.next_motion();
            turns = turns || motion.turns > 0;
            slides = slides || motion.end.pivot.x != motion.start.pivot.x;
            locks = locks || motion.locks;
            drops = drops || player.entry().is_hard_drop();
            lines = std::max(lines, std::popcount(rows_filled_by(motion, player.field().stack())));
        }
    }

    /// The part of the step in which the piece moves.
    [[nodiscard]] double moving() const { return lines > 0 ? clearing_start : 1; }
    [[nodiscard]] double seconds() const { return drops || lines > 0 ? piece_seconds / moving() : one_row_seconds; }

    /// Adds what is heard between two points of the step, unless it is there already.
    void add_sounds(std::vector<Sound>& sounds, double from, double to, bool with_steering) const {
        const auto cue = [&](bool happens, double at, Sound sound) {
            if (happens && from < at && at <= to && std::ranges::count(sounds, sound) == 0) sounds.push_back(sound);
        };
        cue(turns && with_steering, 0.1 * moving(), Sound::turn);
        cue(slides && with_steering, 0.35 * moving(), Sound::move);
        cue(locks, 0.95 * moving(), drops ? Sound::drop : Sound::lock);
        cue(lines > 0, clearing_start + flash_start * (1 - clearing_start),
            lines == 4 ? Sound::big_clear : Sound::clear);
    }
};

// Lengths are for a frame whose shorter side is this.
constexpr double natural_side = 540;
constexpr int title_height = 50;
constexpr int author_height = 26;
constexpr int counter_height = 48;
constexpr int least_flank = 200;
/// In pixels. A smaller frame has room only for the art.
constexpr int least_side_for_words = 160;

struct ArtCounts {
    int pieces = 0;
    int lines = 0;
};

ArtCounts counts_of(const Playback& playback) {
    ArtCounts counts;
    for (const ArtPlayer& player : playback.players()) {
        counts.pieces += player.tally().pieces;
        counts.lines += player.tally().lines;
    }
    return counts;
}

/// The style, made smaller if `words` would be wider than `width`, though never by more than half.
TextStyle shrunk_to(Frame& frame, int width, std::string_view words, TextStyle style) {
    const int needed = frame.text_width(words, style);
    if (needed > width) style.size = std::max(style.size / 2, style.size * width / needed - 1);
    return style;
}

/// A title in a few lines, with no word broken that need not be.
Sprite wrapped_title(Frame& frame, int width, const std::string& title) {
    const TextStyle largest{38, frame.theme().text};
    TextStyle style = shrunk_to(frame, 4 * width, title, largest);
    std::istringstream words(title);
    for (std::string word; words >> word;)
        style.size = std::min(style.size, shrunk_to(frame, width, word, largest).size);
    return frame.wrapped(title, style, width);
}

void draw_progress(Frame& frame, Rect bar, int done, int all) {
    frame.rounded(bar, frame.theme().raised, 2);
    frame.rounded(bar.cut_left(static_cast<int>(std::int64_t{bar.w} * done / std::max(1, all))),
                  done == all ? frame.theme().highlight : frame.theme().accent, 2);
}

}  // namespace

ArtScene::ArtScene(const Artwork& artwork, ClipTime time)
    : closing_frames_(time.stretch(1.2, 0.1)),
      run_(artwork, {time.frames - time.rest() - closing_frames_, time.frames_a_second}),
      view_(artwork) {}

std::vector<Sound> ArtScene::advance() { return frame_++ < run_.frames() ? run_.advance() : std::vector<Sound>(); }

double ArtScene::closed() const { return std::max(0, frame_ - run_.frames()) / static_cast<double>(closing_frames_); }

int ArtScene::heading_height(const Frame& frame) const {
    return frame.px(8 + (artwork().title.empty() ? 0 : title_height) + (artwork().author.empty() ? 0 : author_height));
}

void ArtScene::draw(Canvas& canvas, Rect area) {
    const int side = std::min(area.w, area.h);
    // Words shrink more slowly than a small frame does, to stay legible.
    const double zoom = side >= natural_side ? side / natural_side : std::pow(side / natural_side, 0.7);
    Frame frame(canvas, fonts_, Theme(clip_background), zoom, {-1, -1});
    frame.fill(area, clip_background);
    area = area.inset(side / 30);
    if (side < least_side_for_words) {
        draw_art(frame, area);
        return;
    }
    Rect stacked = area;
    stacked.cut_top(heading_height(frame));
    stacked.cut_bottom(frame.px(counter_height));
    const Rect flanked = area.inset(frame.px(least_flank), 0);
    const auto merit = [this](Rect art) { return view_.rect(art, 0).h + view_.rect(art, 1).h; };
    if (area.w > area.h && flanked.w > side / 2 && merit(flanked) > merit(stacked)) {
        draw_flanked(frame, area, flanked);
    } else {
        draw_stacked(frame, area, stacked);
    }
}

void ArtScene::draw_art(Frame& frame, Rect area) const {
    const Playback& playback = run_.playback();
    view_.draw(frame, area, playback, closed(), run_.detail());
    if (artwork().panels.size() > 1) return;
    const Rect field = view_.rect(area, 0);
    const int left = field.right() + frame.px(14);
    Rect column{left, field.y, std::min(area.right() - left, frame.px(84)), field.h};
    if (column.w < frame.px(44)) return;
    draw_coming_entries(frame, column, {}, artwork(), playback.position() + 1);
}

void ArtScene::draw_stacked(Frame& frame, Rect area, Rect art) const {
    const Theme& theme = frame.theme();
    draw_art(frame, art);
    // The words keep close to the art as it changes shape.
    const Rect shown = view_.rect(art, closed());
    Rect heading{area.x, shown.y - heading_height(frame), area.w, heading_height(frame)};
    if (const std::string& title = artwork().title; !title.empty()) {
        frame.text(heading.cut_top(frame.px(title_height) - frame.px(4)), title,
                   shrunk_to(frame, area.w, title, {36, theme.text, Align::centre}));
    }
    if (!artwork().author.empty()) {
        frame.text(heading.cut_top(frame.px(author_height)), tr("by {0}", artwork().author),
                   {18, theme.muted, Align::centre});
    }

    const auto [pieces, lines] = counts_of(run_.playback());
    const int all = artwork().length();
    Rect counter = Rect{area.x, shown.bottom(), area.w, frame.px(counter_height)}.centred(
        std::min(area.w, std::max(shown.w, frame.px(330))), frame.px(counter_height));
    counter.cut_top(frame.px(14));
    draw_progress(frame, counter.cut_top(frame.px(4)), pieces, all);
    counter.cut_top(frame.px(4));
    const TextStyle lines_style{19, theme.muted, Align::right};
    frame.text(counter.cut_right(frame.text_width(lines_text(lines), lines_style)), lines_text(lines), lines_style);
    frame.text(counter,
               is_over() ? pieces_text(all) : tr("Piece {0} of {1}", with_commas(pieces + 1), with_commas(all)),
               {19, is_over() ? theme.highlight : theme.text});
}

void ArtScene::draw_flanked(Frame& frame, Rect area, Rect art) const {
    const Theme& theme = frame.theme();
    draw_art(frame, art);
    const int room_for_next = artwork().panels.size() == 1 ? frame.px(2 * 98) : 0;
    const int used = std::min(art.w, std::max(view_.rect(art, 0).w + room_for_next, view_.rect(art, 1).w));
    const int flank = (area.w - used) / 2 - frame.px(24);

    Rect left = area.cut_left(flank);
    const Sprite title = wrapped_title(frame, left.w, printable(artwork().title, 100));
    const std::string credit = artwork().author.empty() ? "" : tr("by {0}", printable(artwork().author, 60));
    const Sprite author = frame.wrapped(credit, {18, theme.muted}, left.w);
    left = left.centred(std::max(title.width(), author.width()), title.height() + author.height());
    frame.canvas().draw(title, {left.x, left.y});
    frame.canvas().draw(author, {left.x, left.y + title.height()});

    const auto [pieces, lines] = counts_of(run_.playback());
    const int all = artwork().length();
    Rect right = area.cut_right(flank).centred(std::min(flank, frame.px(170)), frame.px(156));
    const auto out_of_all = [all](int count) { return fmt::format("{} / {}", with_commas(count), with_commas(all)); };
    const int size = shrunk_to(frame, right.w, out_of_all(all), {32, theme.text}).size;
    frame.figure(right, tr("PIECES"), is_over() ? with_commas(all) : out_of_all(pieces + 1), size);
    draw_progress(frame, right.cut_top(frame.px(4)), pieces, all);
    right.cut_top(frame.px(20));
    frame.figure(right, tr("LINES"), with_commas(lines), size);
}

void BareArtScene::draw(Canvas& canvas, Rect area) {
    const Playback& playback = run_.playback();
    canvas.fill(area, playback.artwork().background);
    for (std::size_t i = 0; i < playback.players().size(); ++i) {
        const Panel& panel = playback.artwork().panels[i];
        const Rect place{panel.corner.x * cell_size_, area.h - (panel.corner.y + panel.height) * cell_size_,
                         panel.width * cell_size_, panel.height * cell_size_};
        const FieldView view(canvas, place, panel.width, panel.height, cell_size_, {panel.script.palette, art_relief});
        draw_art_field(canvas, view.from_column(panel.first_column), playback, playback.players()[i], run_.detail());
    }
}

double natural_seconds(const Artwork& artwork) {
    double seconds = 0;
    for (Playback playback(artwork, {.step = step_parts}); !playback.finished(); playback.advance(step_parts)) {
        seconds += ComingStep(playback).seconds();
    }
    return seconds;
}

ArtRun::ArtRun(const Artwork& artwork, ClipTime time)
    : playback_(artwork, {.step = step_parts}), pace_(natural_seconds(artwork), time, 0.3) {}

std::vector<Sound> ArtRun::advance() {
    const bool is_slow = pace_.seconds_after(frame_) < piece_seconds / 6;
    double seconds = pace_.seconds_after(frame_++);
    // Rounding must not leave the last piece in the air.
    if (frame_ >= frames()) seconds = std::numeric_limits<double>::infinity();

    const auto parts = [](double step) { return std::chrono::floor<Milliseconds>(step * step_parts); };
    std::vector<Sound> sounds;
    while (seconds > 0 && !playback_.finished()) {
        const ComingStep step(playback_);
        const double reached = std::min(1.0, into_step_ + seconds / step.seconds());
        step.add_sounds(sounds, into_step_, reached, is_slow);
        playback_.advance(parts(reached) - parts(into_step_));
        seconds -= (1 - into_step_) * step.seconds();
        into_step_ = reached < 1 ? reached : 0;
        if (playback_.finished()) sounds.push_back(Sound::finish);
    }
    return sounds;
}

ArtDetail ArtRun::detail() const {
    // A flash of a single frame would only flicker.
    return pace_.seconds_after(frame_) < piece_seconds / 2 ? ArtDetail::flashes : ArtDetail::pieces;
}

}  // namespace tetris
