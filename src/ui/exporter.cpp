#include "ui/exporter.hpp"

#include <algorithm>
#include <chrono>
#include <exception>

#include "draw/clip/clip.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/host.hpp"
#include "ui/widgets/hint_bar.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

/// Long enough for someone who looked away while the clip was made.
constexpr std::chrono::seconds time_to_show_saved{30};

struct NameTaken : std::exception {};

/// A clip takes a while and appears only at the end, so another window may take its name meanwhile.
std::filesystem::path export_under_unused_name(const std::filesystem::path& wanted, const ClipContent& content,
                                               const ClipOptions& options, const ReportProgress& report) {
    std::filesystem::path file = unused_name(wanted);
    try {
        export_clip(file, content, options, [&](double done) {
            report(done);
            if (std::error_code ignored; std::filesystem::exists(file, ignored)) throw NameTaken();
        });
        return file;
    } catch (const NameTaken&) {
        return export_under_unused_name(wanted, content, options, report);
    }
}

Exporter::Written write_clip(std::filesystem::path name, const ClipContent& content, const ExportChoices& choices,
                             const ReportProgress& report) {
    std::string ending = choices.format == ClipFormat::gif ? ".gif" : "-cover.png";
    try {
        if (choices.format == ClipFormat::video) ending = host().video_extension();
    } catch (const Error& error) {
        return {.advice = error.what()};
    }
    make_folder(name.parent_path());
    return {export_under_unused_name(name.concat(ending), content, choices.clip_options(), report)};
}

Exporter::Written write_bare_picture(std::filesystem::path name, const Artwork& artwork) {
    make_folder(name.parent_path());
    const std::filesystem::path file = unused_name(name.concat(".png"));
    export_png(file, artwork);
    return {file};
}

Exporter::Written write_ready_file(std::filesystem::path name, const WorkAsFile& work) {
    make_folder(name.parent_path());
    const std::filesystem::path file = unused_name(name.concat(work.extension));
    save_file(file, work.content);
    return {file};
}

std::filesystem::path stem_of(const ExportSubject& subject) {
    return subject.stem.empty() ? stem_for(title_of(subject.content)) : subject.stem;
}

}  // namespace

bool Exporter::start(const ExportSubject& subject, const ExportChoices& choices) {
    return begin(stem_of(subject), choices, false, [&] {
        writing_.start(write_clip, name_, subject.content, choices);
        if (choices.format != ClipFormat::video) return;
        ExportChoices as_gif = choices;
        as_gif.format = ClipFormat::gif;
        make_gif_ = [this, subject, as_gif] { start(subject, as_gif); };
    });
}

ExportChoices Exporter::last_choices_for(ClipFormat format) const {
    ExportChoices choices = recall_export_choices(folders_.user, messages_);
    choices.format = format;
    return choices;
}

void Exporter::start_gif(const ExportSubject& subject) { start(subject, last_choices_for(ClipFormat::gif)); }

void Exporter::start_png(const Artwork& artwork, const std::filesystem::path& stem) {
    begin(stem_of({artwork, stem}), last_choices_for(ClipFormat::cover), true,
          [&] { writing_.start(write_bare_picture, name_, artwork); });
}

bool Exporter::start_file(const WorkAsFile& file, const std::filesystem::path& stem) {
    return begin(stem, last_choices_for(ClipFormat::cover), true,
                 [&] { writing_.start(write_ready_file, name_, file); });
}

bool Exporter::begin(const std::filesystem::path& stem, const ExportChoices& choices, bool is_quick,
                     const std::function<void()>& write) {
    if (is_making_clip()) {
        messages_.tell(tr("The last export is still being written"));
        return false;
    }
    return messages_.attempt([&] {
        const std::filesystem::path folder = folder_for(choices);
        if (folder.empty()) throw Error(tr("Choose a folder to save in"));
        name_ = folder / stem;
        is_quick_ = is_quick;
        advice_.clear();
        saved_shown_for_.reset();
        write();
    });
}

std::filesystem::path Exporter::folder_for(const ExportChoices& choices) const {
    if (!choices.folder.empty() && page_ == nullptr) return choices.folder;
    const std::filesystem::path& usual = choices.format == ClipFormat::video ? folders_.videos : folders_.pictures;
    return usual.empty() && folders_.user.exists() ? folders_.user.path() / "exports" : usual;
}

void Exporter::cancel() {
    advice_.clear();
    if (!is_making_clip()) return;
    writing_.cancel();
    messages_.tell(tr("The clip was cancelled"));
    // The window may be closing.
    messages_.log(messages_.shown());
}

void Exporter::update(Milliseconds passed) {
    if (saved_shown_for_) {
        *saved_shown_for_ -= passed;
        if (*saved_shown_for_ <= Milliseconds::zero()) saved_shown_for_.reset();
    }
    try {
        if (const std::optional<Written> written = writing_.take()) {
            advice_ = written->advice;
            if (written->file.empty()) return;
            saved_ = written->file;
            saved_shown_for_ = time_to_show_saved;
            if (page_ != nullptr) page_->download(saved_);
            if (!is_quick_) messages_.log(status());
        }
    } catch (const std::exception& error) {
        messages_.complain({error.what()});
    }
}

std::string Exporter::status() const {
    if (saved_shown_for_) return tr("Saved {0}", text_of(page_ != nullptr ? saved_.filename() : saved_));
    if (!is_making_clip()) return advice_;
    return tr("Making {0}  ·  {1}%", text_of(name_.filename()), static_cast<int>(100 * writing_.progress()));
}

std::optional<Hint> Exporter::show_in_folder_hint() {
    if (saved_.empty()) return std::nullopt;
    if (page_ != nullptr) {
        return page_->can_share(saved_) ? control_shortcut(SDLK_f, tr("Share"), [this] { page_->share(saved_); })
                                        : control_shortcut(SDLK_f, tr("Download"), [this] { page_->download(saved_); });
    }
    return control_shortcut(SDLK_f, tr("Show in folder"), [this] {
        if (messages_.attempt([this] { host().show_in_folder(saved_); })) saved_shown_for_.reset();
    });
}

std::vector<Hint> Exporter::hints() {
    std::vector<Hint> hints;
    if (const std::optional<Hint> show = show_in_folder_hint(); show && saved_shown_for_) hints.push_back(*show);
    if (!advice_.empty()) hints.push_back(shortcut(SDLK_g, tr("Make a GIF"), make_gif_));
    if (can_cancel()) hints.push_back(shortcut(SDLK_ESCAPE, tr("Cancel"), [this] { cancel(); }));
    return hints;
}

void Exporter::draw(Frame& frame, Rect& area) {
    const std::vector<Hint> hints = this->hints();
    if (hints.empty()) return;
    const Theme& theme = frame.theme();
    const int margin = frame.px(20);
    // Fingers find them among the screen's own buttons.
    const int keys_width = frame.is_touched() ? 0 : width_of_hints(frame, hints);
    const Sprite text = frame.wrapped(status(), {14, theme.text}, area.w - keys_width - 3 * margin);
    Rect strip = area.cut_bottom(std::max(frame.px(strip_height), text.height() + frame.px(12)));
    frame.fill(strip, theme.panel);
    Rect track = strip.cut_top(frame.px(3));
    frame.fill(track, theme.raised);
    frame.fill(track.cut_left(static_cast<int>((is_busy() ? writing_.progress() : 1) * track.w)),
               advice_.empty() ? theme.accent : theme.highlight);
    strip = strip.inset(margin, 0);
    frame.canvas().draw(text, {strip.x, strip.centre().y - text.height() / 2});
    frame.label(strip, status());
    if (keys_width > 0) draw_hint_line(frame, strip.cut_right(keys_width), hints);
}

}  // namespace tetris::ui
