#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include <SDL_surface.h>

#include "core/grid_geometry.hpp"
#include "core/jobs.hpp"
#include "io/system/folders.hpp"
#include "media/conversation.hpp"
#include "media/sound/synth.hpp"
#include "media/typeface.hpp"
#include "tetris/art/image.hpp"

namespace tetris {

inline constexpr std::size_t max_image_mebibytes = 128;
inline constexpr int max_image_megapixels = 70;

struct ImageRequest {
    int frame = 0;  ///< Counted from 0.
    /// In the upright file's own pixels, with its corner counted from the upper left.
    std::optional<Bounds> crop;
    /// A larger image is reduced by a whole factor, to between half of this and all of it. The default leaves the
    /// widest mural four pixels for each cell.
    int longest_side = 2048;
    /// Draw an SVG at about `longest_side`, or 1024 if that is less, whatever its own size.
    bool enlarge_drawing = false;
    /// But leave it at its own size if it is made of whole pixels, so that enlarging shows nothing new.
    bool keep_pixel_drawing = false;
};

/// For fitting to a field: any drawing comes out sharp, and one of pixel art stays pixel for cell.
inline constexpr ImageRequest sharp_image{.enlarge_drawing = true, .keep_pixel_drawing = true};

struct DecodedImage {
    Image image;
    Point file_size;  ///< Upright, in the file's own pixels, before any crop.
    int frames = 1;
    bool is_drawing = false;  ///< An SVG.
    bool is_lossy = false;    ///< Of a format that usually is: JPEG, HEIC, AVIF, WebP or JPEG XL.
};

/// What goes into a video, made a frame at a time as the host asks for it. A browser's encoder sets its own pace, so it
/// could not be fed from a loop of ours.
class Footage {
public:
    static constexpr int frames_a_second = 30;

    struct Shot {
        const SDL_Surface& surface;     ///< Good until the next one.
        std::vector<SDL_Rect> changed;  ///< Since the one before.
    };

    virtual ~Footage() = default;
    [[nodiscard]] virtual Point size() const = 0;
    [[nodiscard]] virtual int frames() const = 0;
    [[nodiscard]] virtual std::string title() const = 0;
    // Sound and pictures each run from the start, whatever has been taken of the other.
    /// One frame's worth.
    virtual Samples next_sound() = 0;
    virtual Shot next_shot() = 0;
};

struct FontFile {
    std::string path;
    int index = 0;  ///< One file may hold several fonts.
};

/// Gives the fonts to try for some characters and a fontconfig pattern, the best first. They may not exist, or may lack
/// some of the characters.
using FontSearch = std::function<std::vector<FontFile>(const std::u32string& characters, const std::string& pattern)>;

/// All that the program asks of the system, beyond standard C++ (which has the files) and SDL's window, input and
/// sound. The modules `desktop` and `browser` are the two hosts. Jobs may call the functions for images, fonts and
/// video.
class Host {
public:
    virtual ~Host() = default;

    /// Empty if jobs run on threads.
    [[nodiscard]] virtual Courier courier() const { return {}; }

    /// Creates the user's folder if need be.
    [[nodiscard]] virtual Folders folders() const = 0;
    /// Opens the folder of this file in the system's file manager, without waiting for it. Throws `Error`.
    virtual void show_in_folder(const std::filesystem::path& file) const = 0;
    /// Empty if the system does not say.
    [[nodiscard]] virtual std::string user_name() const = 0;

    [[nodiscard]] virtual std::string clipboard() const = 0;
    /// Throws `Error`.
    virtual void set_clipboard(const std::string& text) const = 0;
    /// The image on the clipboard as a file's bytes, for `decode_image`. Throws `Error` if there is none, or with
    /// advice if a program is missing. Call it from a job: it waits for whoever copied last, and that may be our own
    /// window.
    [[nodiscard]] virtual std::string clipboard_image() const = 0;

    /// The image upright and in sRGB. `extension` helps with formats that have no signature. Throws `Error`.
    [[nodiscard]] virtual DecodedImage decode_image(std::string_view bytes, const ImageRequest& request,
                                                    const std::filesystem::path& extension) const = 0;

    /// Where the usual font should be, known without a search.
    [[nodiscard]] virtual std::string usual_font_file() const = 0;
    /// Each thread needs a search of its own.
    [[nodiscard]] virtual FontSearch font_search() const = 0;
    /// A sentence on how to get a font.
    [[nodiscard]] virtual std::string font_advice() const = 0;
    /// Draws the characters that no font file has, as near to a fontconfig pattern as it can. Null if there is none.
    [[nodiscard]] virtual std::unique_ptr<Typeface> last_resort_font(const std::string& /*pattern*/) const {
        return nullptr;
    }

    /// ".mp4" if that can be made, or else ".webm". Throws `Error`, with advice, if neither can. It may take a moment.
    [[nodiscard]] virtual std::string video_extension() const = 0;
    /// Throws the `Error` that `write_video` would for this kind of file.
    virtual void check_video(const std::filesystem::path& file) const = 0;
    /// The file appears whole or not at all. Throws `Error`, and passes on what `report` throws.
    virtual void write_video(const std::filesystem::path& file, const std::shared_ptr<Footage>& footage,
                             const ReportProgress& report) const = 0;

    /// Throws `Error`, with advice if Python is missing.
    [[nodiscard]] virtual std::unique_ptr<Conversation> start_program(const ProgramCall& call) const = 0;
    /// Our adapter for controllers, and the starter bot.
    [[nodiscard]] virtual std::filesystem::path python_folder() const = 0;
    /// A sentence on how to get a module that Python lacks.
    [[nodiscard]] virtual std::string module_advice(const std::string& name,
                                                    const std::filesystem::path& python) const = 0;
};

/// `main` sets it before anything else is done.
inline const Host* the_host = nullptr;
inline const Host& host() { return *the_host; }

}  // namespace tetris
