#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include <SDL_ttf.h>

#include "media/host.hpp"
#include "media/surface.hpp"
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
    ~Fonts();

    /// `text` must be valid UTF-8, and gives null if it is empty. Unless `room` has no width, lines wrap at
    /// that, and those past its height are cut.
    Surface render(const std::string& text, int size, Color color, Point room);

    /// Text with no shades between ink and paper.
    struct Crisp {
        Grid<std::uint8_t> ink;  ///< 1 where there is any.
        int baseline = 0;        ///< The row that letters stand on.
    };
    /// The best match for a fontconfig pattern among the fonts that have the character; null if none has.
    TTF_Font* font_with(char32_t character, const std::string& pattern);
    Crisp render_crisp(TTF_Font* font, const std::u32string& characters, int size);
    /// An emoji in the colours of a font that has them, over a hundred pixels high. Empty if no font has.
    Image render_emoji(const std::u32string& emoji);

private:
    struct CloseFont {
        void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
    };

    TTF_Font* font_having(const std::u32string& characters, const std::string& pattern);
    TTF_Font* font_for(const std::u32string& characters);
    TTF_Font* sized(TTF_Font* font, int size);
    Surface render_line(std::u32string_view line, TTF_Font* font, int size, Color color);
    /// Null if the file holds no such font.
    TTF_Font* open(const std::string& file, int index);

    std::map<std::pair<std::string, int>, std::unique_ptr<TTF_Font, CloseFont>> open_;  ///< By file and index.
    FontSearch search_ = host().font_search();
    std::map<std::pair<char32_t, std::string>, TTF_Font*> matches_;  ///< By character and pattern; a search is slow.
    std::map<Language, TTF_Font*> own_;
    TTF_Font* usual_ = nullptr;
    std::pair<TTF_Font*, int> last_sized_;
};

}  // namespace tetris
