#include "desktop/font_search.hpp"

#ifdef _WIN32
#include <algorithm>
#include <array>
#include <string_view>

#include <SDL_filesystem.h>

#include "io/system/platform.hpp"
#else
#include <fontconfig/fontconfig.h>
#endif

namespace tetris {

#ifdef _WIN32

// fontconfig would read every font of the system at the first launch, which takes many seconds.

namespace {

struct KnownFont {
    std::string_view family;
    std::string_view file;
    bool is_ours = false;
    bool is_bold = false;  ///< Of two in one family.
};

// Not a phrase: fonts. Those that a pattern does not name are tried in this order.
constexpr std::array known_fonts{KnownFont{"Play", "Play-Bold.ttf", true},
                                 KnownFont{"DejaVu Sans", "DejaVuSans-Bold.ttf", true, true},
                                 KnownFont{"DejaVu Sans", "DejaVuSans.ttf", true},
                                 KnownFont{"Yu Gothic", "YuGothB.ttc"},
                                 KnownFont{"Meiryo", "meiryob.ttc"},
                                 KnownFont{"Microsoft JhengHei", "msjhbd.ttc"},
                                 KnownFont{"Microsoft YaHei", "msyhbd.ttc"},
                                 KnownFont{"MS Gothic", "msgothic.ttc"},
                                 KnownFont{"Malgun Gothic", "malgunbd.ttf"},
                                 KnownFont{"Segoe UI Symbol", "seguisym.ttf"},
                                 KnownFont{"Unifont\\-JP", "unifont_jp.otf", true},
                                 KnownFont{"Unifont", "unifont.otf", true},
                                 KnownFont{"Unifont Upper", "unifont_upper.otf", true},
                                 KnownFont{"Segoe UI Emoji", "seguiemj.ttf"}};

std::string path_of(const KnownFont& font) {
    // Not a phrase: folders.
    if (!font.is_ours) return environment_variable("WINDIR") + "\\Fonts\\" + std::string(font.file);
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetBasePath(), SDL_free);
    return std::string(folder ? folder.get() : "") + "fonts\\" + std::string(font.file);
}

}  // namespace

std::vector<FontFile> SystemFonts::operator()(const std::u32string& /*characters*/, const std::string& pattern) {
    const std::string families = pattern.substr(0, pattern.find(':')) + ",";
    const bool wants_bold = pattern.find(":bold") != std::string::npos;
    const bool wants_chinese = pattern.find(":lang=zh") != std::string::npos;
    auto fonts = known_fonts;
    std::ranges::stable_sort(fonts, {},
                             [&](const KnownFont& font) { return families.find(std::string(font.family) + ","); });
    std::vector<FontFile> files;
    for (const KnownFont& font : fonts) {
        const bool is_unwanted = (font.is_bold && !wants_bold) || (wants_chinese && font.family.ends_with("JP"));
        if (!is_unwanted) files.push_back({path_of(font)});
    }
    return files;
}

std::string usual_font_file() { return path_of(known_fonts[0]); }

#else

std::vector<FontFile> SystemFonts::operator()(const std::u32string& characters, const std::string& pattern) {
    if (!config_) config_ = std::shared_ptr<FcConfig>(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    auto* const config = static_cast<FcConfig*>(config_.get());
    using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;
    const std::unique_ptr<FcCharSet, void (*)(FcCharSet*)> needed(FcCharSetCreate(), FcCharSetDestroy);
    for (const char32_t character : characters) FcCharSetAddChar(needed.get(), character);
    const Pattern wish(FcNameParse(reinterpret_cast<const FcChar8*>(pattern.c_str())), FcPatternDestroy);
    FcPatternAddCharSet(wish.get(), FC_CHARSET, needed.get());
    FcConfigSubstitute(config, wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());

    FcResult result{};
    const Pattern match(FcFontMatch(config, wish.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    int index = 0;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return {};
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
    return {{reinterpret_cast<const char*>(file), index}};
}

std::string usual_font_file() { return TETRIS_FONT_FILE; }

#endif

}  // namespace tetris
