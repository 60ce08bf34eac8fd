#include "browser/browser_host.hpp"

#include "browser/images.hpp"
#include "browser/lettering.hpp"
#include "browser/places.hpp"
#include "browser/python.hpp"
#include "browser/video.hpp"
#include "browser/workers.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::browser {
namespace {

std::string pasted_text;

class BrowserHost : public Host {
    [[nodiscard]] Courier courier() const override {
        return [](Errand errand) { workers().send(std::move(errand)); };
    }

    [[nodiscard]] Folders folders() const override {
        return {UserFolder(make_folder(user_folder)), shipped_art_folder, {}, export_folder, export_folder};
    }

    void show_in_folder(const std::filesystem::path& file) const override {
        glue().call<void>("download", file.string());
    }
    [[nodiscard]] std::string user_name() const override { return {}; }

    [[nodiscard]] std::string clipboard() const override { return pasted_text; }
    void set_clipboard(const std::string& text) const override { glue().call<void>("copy", text); }
    [[nodiscard]] std::string clipboard_image() const override {
        throw Error(tr("The clipboard has no image, file or link"));
    }

    [[nodiscard]] DecodedImage decode_image(std::string_view bytes, const ImageRequest& request,
                                            const std::filesystem::path& extension) const override {
        return decode_in_browser(bytes, request, extension);
    }

    [[nodiscard]] std::string usual_font_file() const override { return std::string(usual_font); }

    [[nodiscard]] FontSearch font_search() const override {
        return [](const std::u32string& /*characters*/, const std::string& pattern) -> std::vector<FontFile> {
            // Not a phrase: the starts of fontconfig patterns.
            if (pattern.starts_with("Play")) return {{std::string(usual_font)}};
            if (!pattern.starts_with("DejaVu")) return {};
            return {{std::string(lettering_fonts[pattern.find(":bold") == std::string::npos ? 0 : 1])}};
        };
    }

    [[nodiscard]] std::string font_advice() const override { return {}; }
    [[nodiscard]] std::unique_ptr<Typeface> last_resort_font(const std::string& pattern) const override {
        return browser_lettering(pattern);
    }

    [[nodiscard]] std::string video_extension() const override { return browser_video_extension(); }
    void check_video(const std::filesystem::path& /*file*/) const override { browser_video_extension(); }

    /// The glue reports the progress, since it is the glue that asks for the frames.
    void write_video(const std::filesystem::path& file, const std::shared_ptr<Footage>& footage,
                     const ReportProgress& /*report*/) const override {
        write_browser_video(file, footage);
    }

    [[nodiscard]] std::unique_ptr<Conversation> start_program(const ProgramCall& call) const override {
        if (call.file.parent_path() != python_folder())
            throw Error(tr("Only a controller runs in a browser. A TBP program needs the desktop game."));
        return start_python(call);
    }
    [[nodiscard]] std::filesystem::path python_folder() const override { return shipped_python_folder; }
    [[nodiscard]] std::string module_advice(const std::string& /*name*/,
                                            const std::filesystem::path& /*python*/) const override {
        return tr(
            "A browser's Python has only the standard library, and no NumPy. Use the desktop game for that. If it is a "
            "file of yours, choose or drop it together with the bot.");
    }
};

}  // namespace

void use_browser_host() {
    static const BrowserHost one;
    the_host = &one;
    use_catalogue(catalogue_folder);
}

void set_pasted_text(std::string text) { pasted_text = std::move(text); }

}  // namespace tetris::browser
