#include "draw/font_file.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include <SDL_ttf.h>
#include <utf8.h>

#include "tetris/core/error.hpp"

namespace tetris {
namespace {

/// All fonts share one FreeType library. Threads may each draw with their own, but must open and close them in turn.
std::mutex font_library_mutex;

class OpenFont : public Typeface {
public:
    explicit OpenFont(const FontFile& file) {
        const std::scoped_lock lock(font_library_mutex);
        if (TTF_Init() != 0) throw Error(TTF_GetError());
        font_ = TTF_OpenFontIndex(file.path.c_str(), size_, file.index);
    }
    OpenFont(const OpenFont&) = delete;
    OpenFont& operator=(const OpenFont&) = delete;
    ~OpenFont() override {
        const std::scoped_lock lock(font_library_mutex);
        TTF_CloseFont(font_);
        TTF_Quit();
    }

    [[nodiscard]] bool exists() const { return font_ != nullptr; }

    [[nodiscard]] std::string family() const override {
        const char* const name = TTF_FontFaceFamilyName(font_);
        return name != nullptr ? name : "";
    }

    [[nodiscard]] bool has(char32_t character) const override { return TTF_GlyphIsProvided32(font_, character) != 0; }

    int line_height(int size) override { return TTF_FontHeight(at_size(size)); }

    int width_of(const std::u32string& characters, int size) override {
        int width = 0;
        TTF_SizeUTF8(at_size(size), utf8::utf32to8(characters).c_str(), &width, nullptr);
        return width;
    }

    Surface render(const std::u32string& characters, int size, Color color) override {
        return Surface(TTF_RenderUTF8_Blended(at_size(size), utf8::utf32to8(characters).c_str(),
                                              {color.red, color.green, color.blue, 255}));
    }

    Crisp render_crisp(const std::u32string& characters, int size) override {
        TTF_SetFontHinting(at_size(size), TTF_HINTING_MONO);
        const Surface line(TTF_RenderUTF8_Solid(font_, utf8::utf32to8(characters).c_str(), {255, 255, 255, 255}));
        // A glyph that rises above the font's ascent pushes the whole line down.
        int ascent = TTF_FontAscent(font_);
        for (const char32_t character : characters) {
            int top = 0;
            TTF_GlyphMetrics32(font_, character, nullptr, nullptr, nullptr, &top, nullptr);
            ascent = std::max(ascent, top);
        }
        TTF_SetFontHinting(font_, TTF_HINTING_NORMAL);
        if (!line) return {};
        Crisp crisp{{line->w, line->h}, line->h - ascent};
        for (int y = 0; y < line->h; ++y) {
            const auto* const row = static_cast<const std::uint8_t*>(line->pixels) + std::ptrdiff_t{y} * line->pitch;
            std::copy_n(row, line->w, crisp.ink.row(line->h - 1 - y).begin());
        }
        return crisp;
    }

private:
    TTF_Font* at_size(int size) {
        // Setting a size, even the same one, makes the font forget its glyphs.
        if (std::exchange(size_, size) != size) TTF_SetFontSize(font_, size);
        return font_;
    }

    int size_ = 16;
    TTF_Font* font_ = nullptr;
};

}  // namespace

std::unique_ptr<Typeface> open_font(const FontFile& file) {
    auto font = std::make_unique<OpenFont>(file);
    return font->exists() ? std::move(font) : nullptr;
}

}  // namespace tetris
