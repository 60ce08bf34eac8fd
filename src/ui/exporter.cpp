#include "ui/exporter.hpp"

#include <exception>
#include <utility>

#include "draw/art_export.hpp"
#include "draw/clip/clip.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/ffmpeg.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

struct ExportCancelled : std::exception {};

}  // namespace

void Exporter::start(Artwork artwork, const std::filesystem::path& stem, Kind kind) {
    launch(
        [artwork = std::move(artwork), kind](const std::filesystem::path& file, const ClipOptions& options) {
            kind == Kind::png ? export_png(file, artwork) : export_clip(file, artwork, options);
        },
        stem, kind);
}

void Exporter::start(Replay replay, const std::filesystem::path& stem) {
    launch([replay = std::move(replay)](const std::filesystem::path& file,
                                        const ClipOptions& options) { export_clip(file, replay, options); },
           stem, Kind::video);
}

void Exporter::launch(Job job, const std::filesystem::path& stem, Kind kind) {
    if (running_.valid() && kind_ != Kind::png) {
        messages_.tell(tr("The last export is still being written"));
        return;
    }
    finish();
    offered_gif_ = nullptr;
    const std::optional<std::string_view> extension = kind == Kind::video ? video_extension()
                                                      : kind == Kind::gif ? ".gif"
                                                                          : ".png";
    if (!extension) {
        offered_gif_ = [this, job = std::move(job), stem] { launch(job, stem, Kind::gif); };
        return;
    }
    messages_.attempt([&] {
        file_ = make_folder(folder_.path() / "exports") / stem;
        file_ = unused_name(file_.concat(*extension));
        kind_ = kind;
        done_ = 0;
        cancelled_ = false;
        const auto on_progress = [this](double done) {
            done_ = done;
            if (cancelled_) throw ExportCancelled();
        };
        running_ = std::async(std::launch::async, std::move(job), file_, ClipOptions{.on_progress = on_progress});
    });
}

void Exporter::cancel() {
    offered_gif_ = nullptr;
    cancelled_ = true;
    finish();
}

void Exporter::finish() {
    if (!running_.valid()) return;
    try {
        running_.get();
        const std::string saved = tr("Saved {0}", text_of(file_));
        messages_.tell(saved);
        // The user may be busy in another screen, where the next key takes the notice away.
        if (kind_ != Kind::png) messages_.log(saved);
    } catch (const ExportCancelled&) {
        messages_.tell(tr("The clip was cancelled"));
        // The window may be closing.
        messages_.log(messages_.shown());
    } catch (const std::exception& error) {
        messages_.complain({error.what()});
    }
}

void Exporter::update() {
    if (running_.valid() && running_.wait_for(Milliseconds::zero()) == std::future_status::ready) finish();
}

std::optional<Milliseconds> Exporter::next_update() const {
    return running_.valid() ? std::optional(Milliseconds(100)) : std::nullopt;
}

std::optional<double> Exporter::progress() const {
    return running_.valid() && kind_ != Kind::png ? std::optional(done_.load()) : std::nullopt;
}

std::string Exporter::status() const {
    if (offered_gif_) return ffmpeg_advice();
    const std::optional<double> done = progress();
    return done ? tr("Making {0}  ·  {1}%", text_of(file_.filename()), static_cast<int>(100 * *done)) : "";
}

std::vector<Hint> Exporter::hints() {
    std::vector<Hint> hints;
    if (offered_gif_) hints.push_back(shortcut(SDLK_g, tr("Make a GIF"), offered_gif_));
    if (offered_gif_ || progress()) hints.push_back(shortcut(SDLK_ESCAPE, tr("Cancel"), [this] { cancel(); }));
    return hints;
}

}  // namespace tetris::ui
