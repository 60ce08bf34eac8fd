#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "media/host.hpp"
#include "media/typeface.hpp"
#include "words/languages.hpp"

namespace tetris {

/// Sets text in the system's fonts: Play where it has the characters, then the language's own, and otherwise
/// whichever font does. Emoji are in colour. Each thread needs one of its own.
class Fonts {
public:
    /// Throws `Error` if the system has no font at all.
    Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// `text` must be valid UTF-8, and gives null if it is empty. Unless `room` has no width, lines wrap at
    /// that, and those past its height are cut.
    Surface render(const std::string& text, int size, Color color, Point room);

    /// The best match for a fontconfig pattern among the fonts that have the character; null if none has.
    Typeface* font_with(char32_t character, const std::string& pattern);
    /// An emoji in the colours of a font that has them, over a hundred pixels high. Empty if no font has.
    Image render_emoji(const std::u32string& emoji);

private:
    Typeface* font_having(const std::u32string& characters, const std::string& pattern);
    Typeface* font_for(const std::u32string& characters);
    Surface render_line(std::u32string_view line, Typeface* font, int size, Color color);
    /// Null if the file holds no such font.
    Typeface* open(const std::string& file, int index);

    std::map<std::pair<std::string, int>, std::unique_ptr<Typeface>> open_;  ///< By file and index.
    std::map<std::string, std::unique_ptr<Typeface>> last_resorts_;          ///< By pattern.
    FontSearch search_ = host().font_search();
    std::map<std::pair<char32_t, std::string>, Typeface*> matches_;  ///< By character and pattern; a search is slow.
    std::map<Language, Typeface*> own_;
    Typeface* usual_ = nullptr;
};

}  // namespace tetris
