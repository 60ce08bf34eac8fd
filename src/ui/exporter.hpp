#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/jobs.hpp"
#include "io/system/folders.hpp"
#include "media/link.hpp"
#include "ui/export/export_choices.hpp"
#include "ui/input/controls.hpp"
#include "ui/messages.hpp"
#include "ui/web_page.hpp"

namespace tetris::ui {

struct ExportSubject {
    ClipContent content;
    std::filesystem::path stem;  ///< The file's name. If it is empty, the title is used.
};

/// Writes one file at a time, in a job, under a name that is not taken. Then it tells where that went.
class Exporter {
public:
    /// Before zooming. A long status makes it higher.
    static constexpr int strip_height = 34;

    struct Written {
        std::filesystem::path file;  ///< Empty if no video can be made on this system.
        std::string advice;
    };

    Exporter(Messages& messages, const Folders& folders, JobRunner& runner, WebPage* page = nullptr)
        : messages_(messages), folders_(folders), page_(page), writing_(runner) {}

    /// Returns whether it has begun. A problem becomes a message.
    bool start(const ExportSubject& subject, const ExportChoices& choices);
    // These two need no page: they go by what was last chosen there.
    void start_gif(const ExportSubject& subject);
    /// The picture alone, with nothing around it.
    void start_png(const Artwork& artwork, const std::filesystem::path& stem);

    /// Work that is ready to be written as it is.
    bool start_file(const WorkAsFile& file, const std::filesystem::path& stem);
    /// A PNG takes only a moment, and is finished all the same.
    void cancel();
    void update(Milliseconds passed);
    [[nodiscard]] std::optional<Milliseconds> next_update() const { return saved_shown_for_; }

    /// Empty if the system has no place for it.
    [[nodiscard]] std::filesystem::path folder_for(const ExportChoices& choices) const;
    [[nodiscard]] bool is_busy() const { return writing_.is_busy(); }
    /// Whether Esc would cancel something.
    [[nodiscard]] bool can_cancel() const { return is_making_clip() || !advice_.empty(); }
    /// What it is doing or asking, and the keys that answer. Both are empty if there is nothing to show.
    [[nodiscard]] std::string status() const;
    [[nodiscard]] std::vector<Hint> hints();
    /// In a browser it shares the file, or else downloads it again. Empty until a file has been saved.
    [[nodiscard]] std::optional<Hint> show_in_folder_hint();
    /// Shows the status and its keys in a strip cut from the bottom of `area`.
    void draw(Frame& frame, Rect& area);

private:
    /// Settles on a name and calls `write`, unless a clip is still being made.
    bool begin(const std::filesystem::path& stem, const ExportChoices& choices, bool is_quick,
               const std::function<void()>& write);
    [[nodiscard]] ExportChoices last_choices_for(ClipFormat format) const;
    [[nodiscard]] bool is_making_clip() const { return is_busy() && !is_quick_; }

    Messages& messages_;
    const Folders& folders_;
    WebPage* page_;
    std::filesystem::path name_;  ///< Without an extension.
    bool is_quick_ = false;
    std::function<void()> make_gif_;  ///< In place of a video, should that be impossible.
    std::string advice_;              ///< Why it was, while the GIF is on offer.
    std::filesystem::path saved_;
    std::optional<Milliseconds> saved_shown_for_;
    Job<Written> writing_;
};

}  // namespace tetris::ui
