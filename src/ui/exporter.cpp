#include "ui/exporter.hpp"

#include "draw/clip/clip.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/host.hpp"
#include "ui/widgets/hint_bar.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

Exporter::Written write_export(const std::filesystem::path& name, Exporter::Kind kind, const Exporter::Content& content,
                               const ReportProgress& report) {
    std::string extension = kind == Exporter::Kind::gif ? ".gif" : ".png";
    try {
        if (kind == Exporter::Kind::video) extension = host().video_extension();
    } catch (const Error& error) {
        return {.advice = error.what()};
    }
    make_folder(name.parent_path());
    const std::filesystem::path file = unused_name(std::filesystem::path(name).concat(extension));
    if (kind == Exporter::Kind::png) {
        export_png(file, std::get<Artwork>(content));
    } else {
        std::visit([&](const auto& one) { export_clip(file, one, {.on_progress = report}); }, content);
    }
    return {file};
}

std::string title_of_export(const Exporter::Content& content) {
    const auto* const artwork = std::get_if<Artwork>(&content);
    return artwork != nullptr ? artwork->title : std::get<Replay>(content).setup.title();
}

}  // namespace

void Exporter::start(const Content& content, Kind kind, const std::filesystem::path& stem) {
    if (is_making_clip()) {
        messages_.tell(tr("The last export is still being written"));
        return;
    }
    messages_.attempt([&] {
        name_ = folder_.path() / "exports" / (stem.empty() ? stem_for(title_of_export(content)) : stem);
        kind_ = kind;
        advice_.clear();
        writing_.start(write_export, name_, kind, content);
        if (kind == Kind::video) make_gif_ = [this, content, stem] { start(content, Kind::gif, stem); };
    });
}

void Exporter::cancel() {
    advice_.clear();
    if (!is_making_clip()) return;
    writing_.cancel();
    messages_.tell(tr("The clip was cancelled"));
    // The window may be closing.
    messages_.log(messages_.shown());
}

void Exporter::update() {
    try {
        if (const std::optional<Written> written = writing_.take()) {
            advice_ = written->advice;
            if (written->file.empty()) return;
            messages_.tell(tr("Saved {0}", text_of(written->file)));
            // The user may be busy in another screen, where the next key takes the notice away.
            if (kind_ != Kind::png) messages_.log(messages_.shown());
        }
    } catch (const std::exception& error) {
        messages_.complain({error.what()});
    }
}

std::string Exporter::status() const {
    if (!is_making_clip()) return advice_;
    return tr("Making {0}  ·  {1}%", text_of(name_.filename()), static_cast<int>(100 * writing_.progress()));
}

std::vector<Hint> Exporter::hints() {
    std::vector<Hint> hints;
    if (!advice_.empty()) hints.push_back(shortcut(SDLK_g, tr("Make a GIF"), make_gif_));
    if (!advice_.empty() || is_making_clip())
        hints.push_back(shortcut(SDLK_ESCAPE, tr("Cancel"), [this] { cancel(); }));
    return hints;
}

void Exporter::draw(Frame& frame, Rect hint_bar) {
    const std::vector<Hint> hints = this->hints();
    if (hints.empty()) return;
    const Theme& theme = frame.theme();
    const int margin = frame.px(28);
    const int keys_width = frame.px(130) * static_cast<int>(hints.size());
    const Sprite text = frame.wrapped(status(), {15, theme.text}, hint_bar.w - keys_width - margin);
    Rect strip = hint_bar.cut_bottom(std::max({hint_bar.h, frame.px(44), text.height() + frame.px(12)}));
    // A click must not reach the hints beneath.
    frame.add({.rect = strip});
    frame.fill(strip, theme.panel);
    Rect track = strip.cut_top(frame.px(4));
    frame.fill(track, theme.raised);
    frame.fill(track.cut_left(static_cast<int>((is_busy() ? writing_.progress() : 1) * track.w)),
               is_busy() ? theme.accent : theme.highlight);
    frame.canvas().draw(text, {strip.x + margin, strip.centre().y - text.height() / 2});
    Rect keys = strip.cut_right(keys_width).centred(keys_width, frame.px(40));
    keys.y += frame.px(5);
    draw_hint_bar(frame, keys, hints);
}

}  // namespace tetris::ui
