#include "desktop/desktop.hpp"

#include <SDL_clipboard.h>
#include <SDL_error.h>

#include "desktop/bot_process.hpp"
#include "desktop/clipboard_image.hpp"
#include "desktop/ffmpeg.hpp"
#include "desktop/font_search.hpp"
#include "desktop/image_reader.hpp"
#include "desktop/packages.hpp"
#include "desktop/places.hpp"
#include "io/system/platform.hpp"
#include "tetris/core/error.hpp"

namespace tetris {
namespace {

class Desktop : public Host {
    [[nodiscard]] Folders folders() const override {
        return {find_user_folder(), shipped_art_folder(), folder_to_browse(), videos_folder(), pictures_folder()};
    }

    void show_in_folder(const std::filesystem::path& file) const override { open_folder(file.parent_path()); }

    [[nodiscard]] std::string user_name() const override {
        const std::string name = environment_variable("USER");
        return name.empty() ? environment_variable("USERNAME") : name;
    }

    [[nodiscard]] std::string clipboard() const override {
        return std::unique_ptr<char, void (*)(void*)>(SDL_GetClipboardText(), SDL_free).get();
    }

    void set_clipboard(const std::string& text) const override {
        if (SDL_SetClipboardText(text.c_str()) != 0) throw Error(SDL_GetError());
    }

    [[nodiscard]] std::string clipboard_image() const override { return tetris::clipboard_image(); }

    [[nodiscard]] DecodedImage decode_image(std::string_view bytes, const ImageRequest& request,
                                            const std::filesystem::path& extension) const override {
        return tetris::decode_image(bytes, request, extension);
    }

    [[nodiscard]] std::string usual_font_file() const override { return tetris::usual_font_file(); }
    [[nodiscard]] FontSearch font_search() const override { return SystemFonts(); }
    [[nodiscard]] std::string font_advice() const override { return install_advice(Package::font); }

    [[nodiscard]] std::string video_extension() const override { return best_video_extension(); }
    void check_video(const std::filesystem::path& file) const override { encoding_for(file); }

    void write_video(const std::filesystem::path& file, const std::shared_ptr<Footage>& footage,
                     const ReportProgress& report) const override {
        write_ffmpeg_video(file, *footage, report);
    }

    [[nodiscard]] std::unique_ptr<Conversation> start_program(const ProgramCall& call) const override {
        return start_conversation(call);
    }
    [[nodiscard]] std::filesystem::path python_folder() const override {
        return shipped_art_folder().parent_path() / "python";
    }
    [[nodiscard]] std::string module_advice(const std::string& name,
                                            const std::filesystem::path& python) const override {
        return pip_advice(name, python);
    }
};

}  // namespace

const Host& desktop() {
    static const Desktop one;
    return one;
}

}  // namespace tetris
