#include "draw/fonts.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <utf8.h>

#include "draw/font_file.hpp"
#include "draw/image_view.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/emoji.hpp"
#include "words/line_breaks.hpp"

namespace tetris {
namespace {

std::string screen_pattern(Language language) {
    // Not a phrase: a pattern for fontconfig.
    return fmt::format("Play,{}sans-serif:bold:outline=true:color=false:lang={}", info_of(language).font_families,
                       info_of(language).font_tag);
}

bool has_all(Typeface* font, const std::u32string& characters) {
    return std::ranges::all_of(characters, [font](char32_t c) { return font->has(c); });
}

struct Run {
    std::u32string characters;
    bool is_emoji = false;
};

/// Each emoji by itself, and what lies between them.
std::vector<Run> runs_of(std::u32string_view text) {
    std::vector<Run> runs;
    while (!text.empty()) {
        const std::size_t emoji = emoji_length(text);
        if (emoji > 0 || runs.empty() || runs.back().is_emoji) runs.push_back({{}, emoji > 0});
        const std::size_t length = std::max<std::size_t>(emoji, 1);
        runs.back().characters += text.substr(0, length);
        text.remove_prefix(length);
    }
    return runs;
}

/// Side by side about one middle line, or else one under another.
Surface joined(std::vector<Surface> parts, bool side_by_side) {
    std::erase(parts, nullptr);
    if (parts.size() < 2) return parts.empty() ? nullptr : std::move(parts[0]);
    Point size;
    for (const Surface& part : parts) {
        size = side_by_side ? Point{size.x + part->w, std::max(size.y, part->h)}
                            : Point{std::max(size.x, part->w), size.y + part->h};
    }
    Surface whole = make_surface(size.x, size.y);
    int along = 0;
    for (const Surface& part : parts) {
        SDL_Rect place{side_by_side ? along : 0, side_by_side ? (size.y - part->h) / 2 : along, 0, 0};
        SDL_SetSurfaceBlendMode(part.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(part.get(), nullptr, whole.get(), &place);
        along += side_by_side ? part->w : part->h;
    }
    return whole;
}

/// An emoji is a little larger than a letter, to look as large.
int emoji_side(int size) { return size * 6 / 5; }

}  // namespace

Fonts::Fonts() {
    // Asking fontconfig would take a tenth of the launch, so first try the file that the build found.
    usual_ = open(host().usual_font_file(), 0);
    if (usual_ == nullptr) usual_ = font_having(U"A", screen_pattern(Language::english));
    if (usual_ == nullptr) throw Error(tr("text needs a font, and none was found. {0}", host().font_advice()));
}

Typeface* Fonts::font_having(const std::u32string& characters, const std::string& pattern) {
    // If none has them all, the last has the most.
    Typeface* best = usual_;
    for (const auto& [path, index] : search_(characters, pattern)) {
        Typeface* const font = open(path, index);
        if (font == nullptr) continue;
        best = font;
        if (has_all(font, characters)) return font;
    }
    std::unique_ptr<Typeface>& last_resort = last_resorts_[pattern];
    if (!last_resort) last_resort = host().last_resort_font(pattern);
    return last_resort ? last_resort.get() : best;
}

Typeface* Fonts::font_for(const std::u32string& characters) {
    if (has_all(usual_, characters)) return usual_;
    const Language language = language_in_use();
    Typeface*& own = own_[language];
    if (own == nullptr)
        own = font_having(utf8::utf8to32(std::string(info_of(language).own_name)), screen_pattern(language));
    return has_all(own, characters) ? own : font_having(characters, screen_pattern(language));
}

Typeface* Fonts::open(const std::string& file, int index) {
    std::unique_ptr<Typeface>& font = open_[{file, index}];
    if (!font) font = open_font({file, index});
    return font.get();
}

Surface Fonts::render_line(std::u32string_view line, Typeface* font, int size, Color color) {
    std::vector<Surface> parts;
    for (const auto& [characters, is_emoji] : runs_of(line)) {
        if (const Image emoji = is_emoji ? render_emoji(characters) : Image(); emoji.width() > 0) {
            parts.push_back(surface_at(emoji, emoji_side(size), emoji_side(size)));
        } else {
            parts.push_back((is_emoji ? font_for(characters) : font)->render(characters, size, color));
        }
    }
    return joined(std::move(parts), true);
}

Surface Fonts::render(const std::string& text, int size, Color color, Point room) {
    const std::u32string whole = utf8::utf8to32(text);
    std::u32string letters;
    for (const Run& run : runs_of(whole)) letters += run.is_emoji ? U"" : run.characters;
    Typeface* const font = font_for(letters);
    if (room.x == 0) return render_line(whole, font, size, color);

    // SDL_ttf would break Chinese and Japanese anywhere, even before a full stop, so lines are broken here.
    const auto fits = [&](std::u32string_view line) {
        int all = 0;
        for (const Run& run : runs_of(line)) {
            all += run.is_emoji ? emoji_side(size) : font->width_of(run.characters, size);
        }
        return all <= room.x;
    };
    const int most_lines = std::max(1, room.y / std::max(1, font->line_height(size)));
    std::vector<Surface> lines;
    for (const std::u32string& line : wrap_lines(whole, most_lines, fits)) {
        // A blank line must still take its room.
        lines.push_back(render_line(line.empty() && !whole.empty() ? U" " : line, font, size, color));
    }
    return joined(std::move(lines), false);
}

Typeface* Fonts::font_with(char32_t character, const std::string& pattern) {
    Typeface*& font = matches_[{character, pattern}];
    if (font == nullptr) font = font_having({character}, pattern);
    return font->has(character) ? font : nullptr;
}

Image Fonts::render_emoji(const std::u32string& emoji) {
    // Not a phrase: a pattern for fontconfig.
    Typeface* const font =
        font_with(emoji.front(), "Noto Color Emoji,Apple Color Emoji,Segoe UI Emoji,emoji:color=true");
    if (font == nullptr) return {};
    // A font of bitmaps takes this to mean the largest that it has.
    constexpr int size = 128;
    // The best match may be a plain font. Only such a one uses the ink, so the ink is a colour that no emoji has.
    constexpr Color ink = rgb(0x01FE02);
    const Surface line = font->render(emoji, size, ink);
    if (!line) return {};

    const Image image = image_of(*line);
    return std::ranges::any_of(image, [&](Pixel pixel) { return pixel.is_visible() && pixel.color != ink; }) ? image
                                                                                                             : Image();
}

}  // namespace tetris
