#include "draw/fonts.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include <utf8.h>

#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

// Not a phrase: a pattern for fontconfig.
constexpr const char* usual_pattern = "Play,sans-serif:bold:outline=true:color=false";

/// All fonts share one FreeType library. Threads may each draw with their own, but must open and close them in turn.
std::mutex font_library_mutex;

}  // namespace

Fonts::Fonts() {
    if (const std::scoped_lock lock(font_library_mutex); TTF_Init() != 0) throw Error(TTF_GetError());
    // Asking fontconfig would take a tenth of the launch, so first try the file that the build found.
    usual_ = open(TETRIS_FONT_FILE, 0);
    if (usual_ == nullptr) usual_ = font_having(U"A", usual_pattern);
    if (usual_ == nullptr) throw Error(tr("no font was found; install one, such as Debian's fonts-play"));
}

Fonts::~Fonts() {
    const std::scoped_lock lock(font_library_mutex);
    open_.clear();
    TTF_Quit();
}

TTF_Font* Fonts::font_having(const std::u32string& characters, const char* pattern) {
    if (!config_) config_.reset(FcInitLoadConfigAndFonts());
    using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;
    const std::unique_ptr<FcCharSet, void (*)(FcCharSet*)> needed(FcCharSetCreate(), FcCharSetDestroy);
    for (const char32_t character : characters) FcCharSetAddChar(needed.get(), character);
    const Pattern wish(FcNameParse(reinterpret_cast<const FcChar8*>(pattern)), FcPatternDestroy);
    FcPatternAddCharSet(wish.get(), FC_CHARSET, needed.get());
    FcConfigSubstitute(config_.get(), wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());

    FcResult result{};
    const Pattern match(FcFontMatch(config_.get(), wish.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    int index = 0;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return usual_;
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
    TTF_Font* const font = open(reinterpret_cast<const char*>(file), index);
    return font != nullptr ? font : usual_;
}

TTF_Font* Fonts::open(const std::string& file, int index) {
    const std::scoped_lock lock(font_library_mutex);
    auto& font = open_[{file, index}];
    if (!font) font.reset(TTF_OpenFontIndex(file.c_str(), 16, index));
    return font.get();
}

Surface Fonts::render(const std::string& text, int size, Color color, int wrap_width) {
    const std::u32string characters = utf8::utf8to32(text);
    const bool usual =
        std::ranges::all_of(characters, [this](char32_t c) { return TTF_GlyphIsProvided32(usual_, c) != 0; });
    TTF_Font* const font = usual ? usual_ : font_having(characters, usual_pattern);
    // Setting a size, even the same one, makes the font forget its glyphs.
    if (std::exchange(last_sized_, {font, size}) != std::pair(font, size)) TTF_SetFontSize(font, size);
    const SDL_Color ink{color.red, color.green, color.blue, 255};
    return Surface(wrap_width > 0 ? TTF_RenderUTF8_Blended_Wrapped(font, text.c_str(), ink, wrap_width)
                                  : TTF_RenderUTF8_Blended(font, text.c_str(), ink));
}

TTF_Font* Fonts::font_with(char32_t character, const char* pattern) {
    TTF_Font* const font = font_having({character}, pattern);
    return TTF_GlyphIsProvided32(font, character) != 0 ? font : nullptr;
}

Fonts::Crisp Fonts::render_crisp(TTF_Font* font, const std::u32string& characters, int size) {
    last_sized_ = {font, size};
    TTF_SetFontSize(font, size);
    TTF_SetFontHinting(font, TTF_HINTING_MONO);
    const Surface line(TTF_RenderUTF8_Solid(font, utf8::utf32to8(characters).c_str(), {255, 255, 255, 255}));
    // A glyph that rises above the font's ascent pushes the whole line down.
    int ascent = TTF_FontAscent(font);
    for (const char32_t character : characters) {
        int top = 0;
        TTF_GlyphMetrics32(font, character, nullptr, nullptr, nullptr, &top, nullptr);
        ascent = std::max(ascent, top);
    }
    TTF_SetFontHinting(font, TTF_HINTING_NORMAL);
    if (!line) return {};

    Crisp crisp{{line->w, line->h}, line->h - ascent};
    for (int y = 0; y < line->h; ++y) {
        const auto* const row = static_cast<const std::uint8_t*>(line->pixels) + std::ptrdiff_t{y} * line->pitch;
        std::copy_n(row, line->w, crisp.ink.row(line->h - 1 - y).begin());
    }
    return crisp;
}

}  // namespace tetris
