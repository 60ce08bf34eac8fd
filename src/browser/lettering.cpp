#include "browser/lettering.hpp"

#include <utf8.h>

#include "browser/glue.hpp"
#include "browser/images.hpp"
#include "io/color_text.hpp"
#include "words/catalogue.hpp"

namespace tetris::browser {
namespace {

class Lettering : public Typeface {
public:
    explicit Lettering(const std::string& pattern) : is_bold_(pattern.find(":bold") != std::string::npos) {
        for (const LanguageInfo& info : languages) {
            if (!info.font_families.empty() && pattern.find(info.font_families) != std::string::npos)
                language_ = info.value;
        }
    }

    [[nodiscard]] std::string family() const override { return {}; }
    /// A browser does not tell. It draws a box for what it lacks.
    [[nodiscard]] bool has(char32_t /*character*/) const override { return true; }
    int line_height(int size) override { return size * 7 / 5; }

    int width_of(const std::u32string& characters, int size) override {
        return glue().call<int>("measureText", utf8::utf32to8(characters), style(size));
    }

    Surface render(const std::u32string& characters, int size, Color color) override {
        const Image image = drawn(characters, size, color);
        return image.width() > 0 ? surface_of(image) : nullptr;
    }

    Crisp render_crisp(const std::u32string& characters, int size) override {
        // Under a half, so that a thin stroke between two rows of pixels leaves one of them.
        constexpr int least_ink = 112;
        const Image image = drawn(characters, size, {});
        Crisp crisp{{image.width(), image.height()}, line_height(size) - ascent(size)};
        image.for_each([&](Point at, Pixel pixel) { crisp.ink[at] = pixel.alpha >= least_ink ? 1 : 0; });
        return crisp;
    }

private:
    static int ascent(int size) { return size * 21 / 20; }

    val style(int size) {
        const LanguageInfo& info = info_of(language_);
        val style = val::object();
        style.set("size", size);
        style.set("isBold", is_bold_);
        style.set("families", std::string(info.font_families));
        style.set("language", std::string(info.font_tag));
        style.set("height", line_height(size));
        style.set("ascent", ascent(size));
        return style;
    }

    Image drawn(const std::u32string& characters, int size, Color color) {
        return image_from(glue().call<val>("drawText", utf8::utf32to8(characters), style(size), label_of(color)));
    }

    bool is_bold_;
    Language language_ = language_in_use();
};

}  // namespace

std::unique_ptr<Typeface> browser_lettering(const std::string& pattern) { return std::make_unique<Lettering>(pattern); }

}  // namespace tetris::browser
