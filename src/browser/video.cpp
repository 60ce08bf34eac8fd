#include "browser/video.hpp"

#include <emscripten/bind.h>

#include "browser/glue.hpp"
#include "io/system/files.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::browser {
namespace {

/// The encoder goes on asking for frames after the job that began it has ended with `NotYet`.
std::shared_ptr<Footage> footage_being_encoded;

val next_sound() {
    static Samples samples;
    samples = footage_being_encoded->next_sound();
    return view_of(samples);
}

val next_shot() {
    const SDL_Surface& surface = footage_being_encoded->next_shot().surface;
    return view_of(
        std::span(static_cast<const char*>(surface.pixels), static_cast<std::size_t>(surface.pitch) * surface.h));
}

EMSCRIPTEN_BINDINGS(video) {
    emscripten::function("nextSound", next_sound);
    emscripten::function("nextShot", next_shot);
}

}  // namespace

std::string browser_video_extension() {
    const auto extension = awaited("videoExtension").as<std::string>();
    if (extension.empty()) throw Error(tr("This browser cannot make a video, but it can make a GIF."));
    return extension;
}

void write_browser_video(const std::filesystem::path& file, const std::shared_ptr<Footage>& footage) {
    if (!footage_being_encoded) footage_being_encoded = footage;
    val plan = val::object();
    plan.set("width", footage->size().x);
    plan.set("height", footage->size().y);
    plan.set("frames", footage->frames());
    plan.set("framesASecond", Footage::frames_a_second);
    plan.set("sampleRate", sample_rate);
    plan.set("channels", sound_channels);
    plan.set("title", printable(footage->title()));

    const val video = awaited("encodeVideo", plan);
    footage_being_encoded.reset();
    if (video.isString())
        throw Error(tr("The browser's encoder failed ({0}). A GIF needs none.", printable(video.as<std::string>())));
    save_file(file, bytes_in(video));
}

}  // namespace tetris::browser
