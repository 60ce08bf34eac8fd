#include "draw/clip/clip_words.hpp"

#include <algorithm>
#include <cmath>

#include "draw/frame.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

// Lengths are for a frame whose shorter side is this.
constexpr double natural_side = 540;
constexpr int caption_height = 46;
constexpr int counters_height = 30;
constexpr int gap_to_words = 12;
/// In pixels. A smaller frame has room only for the art.
constexpr int least_side_for_words = 160;
/// Of the frame's width or height. The least is a little over four fifths, for rounding.
constexpr double usual_picture_share = 0.93;
constexpr double least_picture_share = 0.81;

double zoom_for(Rect frame) { return std::min(frame.w, frame.h) / natural_side; }
bool has_room_for_words(Rect frame) { return std::min(frame.w, frame.h) >= least_side_for_words; }
int share_of(int length, double share) { return static_cast<int>(length * share); }

/// The style, made smaller if `words` would be wider than `width`, though never by more than half.
TextStyle shrunk_to(Frame& frame, int width, std::string_view words, TextStyle style) {
    const int needed = frame.text_width(words, style);
    if (needed > width) style.size = std::max(style.size / 2, style.size * width / needed - 1);
    return style;
}

/// On a plate of the backdrop's colour, which shows only where something passes behind.
void draw_on_plate(Frame& frame, Rect line, std::string_view words, TextStyle style) {
    const int padding = frame.px(12);
    style = shrunk_to(frame, line.w - 2 * padding, words, style);
    const Rect plate = line.centred(std::min(line.w, frame.text_width(words, style) + 2 * padding), line.h);
    frame.rounded(plate, frame.theme().background, 12);
    frame.text(plate.inset(padding, 0), words, style);
}

}  // namespace

Rect free_of_apps(Rect frame) {
    if (4 * frame.h <= 5 * frame.w) return frame.inset(share_of(frame.w, 0.05), share_of(frame.h, 0.025));
    return {frame.x + share_of(frame.w, 0.13), frame.y + share_of(frame.h, 0.13), share_of(frame.w, 0.74),
            share_of(frame.h, 0.65)};
}

Rect area_between_words(Rect frame, const ClipLook& look) {
    Rect area = frame.centred(share_of(frame.w, usual_picture_share), share_of(frame.h, usual_picture_share));
    if (!has_room_for_words(frame)) return area;
    const Rect safe = free_of_apps(frame);
    const auto band = [&](int height) { return share_of(height + gap_to_words, zoom_for(frame)); };
    if (!look.caption.empty()) area.cut_top(safe.y + band(caption_height) - area.y);
    if (look.counters) area.cut_bottom(area.bottom() - safe.bottom() + band(counters_height));
    return area;
}

Rect area_under_words(Rect frame, const ClipLook& look) {
    Rect area = frame.centred(share_of(frame.w, usual_picture_share), share_of(frame.h, usual_picture_share));
    const int words = (look.caption.empty() ? 0 : caption_height) + (look.counters ? counters_height : 0);
    if (words > 0 && has_room_for_words(frame))
        area.cut_top(free_of_apps(frame).y + share_of(words + gap_to_words, zoom_for(frame)) - area.y);
    return area;
}

Rect finished_picture_rect(Rect frame, const ClipLook& look, Point cells) {
    const auto cell_to_fit = [&](Rect area) { return std::min(1.0 * area.w / cells.x, 1.0 * area.h / cells.y); };
    const Rect area = area_between_words(frame, look);
    const double least = least_picture_share * cell_to_fit(frame);
    // Whole pixels keep all blocks the same size.
    const double cell = std::max(least, std::floor(cell_to_fit(area)));
    Rect picture =
        area.centred(static_cast<int>(std::ceil(cell * cells.x)), static_cast<int>(std::ceil(cell * cells.y)));
    // The middle of what the apps leave free is the best place, and the caption comes before the counters.
    const int middle = free_of_apps(frame).centre().y - picture.h / 2;
    picture.y = std::min(std::max(area.y, std::min(middle, area.bottom() - picture.h)), frame.bottom() - picture.h);
    // Video has one colour for each two by two pixels.
    picture.x -= (picture.x - frame.x) % 2;
    picture.y -= (picture.y - frame.y) % 2;
    return picture;
}

std::string counters_text(int pieces, int lines, const std::string& author) {
    return fmt::format("{}  ·  {}", pieces_text(pieces), author.empty() ? lines_text(lines) : tr("by {0}", author));
}

void draw_clip_words(Canvas& canvas, Fonts& fonts, Rect frame, const ClipLook& look, Color backdrop, Rect content,
                     std::string_view counters, bool is_finished) {
    if (!has_room_for_words(frame)) return;
    Frame pen(canvas, fonts, Theme(backdrop), zoom_for(frame), {-1, -1});
    const Rect safe = free_of_apps(frame);
    const int gap = pen.px(gap_to_words);
    const int caption = look.caption.empty() ? 0 : pen.px(caption_height);
    Rect line{safe.x, content.bottom() + gap, safe.w, pen.px(counters_height)};
    int words_end = content.y - gap;
    // The foot of the content is where pieces land, so counters with no room below go over its top.
    const bool fits_below = line.bottom() <= safe.bottom() + gap;
    if (look.counters && !counters.empty() && (fits_below || !is_finished)) {
        line.y = fits_below ? std::min(line.y, safe.bottom() - line.h) : std::max(words_end - line.h, safe.y + caption);
        draw_on_plate(pen, line, counters, {19, pen.theme().muted, Align::centre});
        if (!fits_below) words_end = line.y;
    }
    if (caption > 0) {
        draw_on_plate(pen, {safe.x, std::max(safe.y, words_end - caption), safe.w, caption}, look.caption,
                      {34, pen.theme().text, Align::centre});
    }
}

}  // namespace tetris
