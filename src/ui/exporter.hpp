#pragma once

#include <filesystem>
#include <variant>

#include "core/jobs.hpp"
#include "game/match.hpp"
#include "io/system/folders.hpp"
#include "tetris/art/script.hpp"
#include "ui/input/controls.hpp"
#include "ui/messages.hpp"

namespace tetris::ui {

/// Writes one file at a time to the user's exports folder, in a job, and then tells where it went.
class Exporter {
public:
    enum class Kind : std::uint8_t { png, gif, video };
    using Content = std::variant<Artwork, Replay>;

    struct Written {
        std::filesystem::path file;  ///< Empty if no video can be made on this system.
        std::string advice;
    };

    Exporter(Messages& messages, const UserFolder& folder, JobRunner& runner)
        : messages_(messages), folder_(folder), writing_(runner) {}

    /// The file is named `stem` or else after the title, with a number if that is taken. Only art makes a PNG. A
    /// problem becomes a message.
    void start(const Content& content, Kind kind = Kind::video, const std::filesystem::path& stem = {});
    /// A PNG takes only a moment, and is finished all the same.
    void cancel();
    void update();

    [[nodiscard]] bool is_busy() const { return writing_.is_busy(); }
    /// What it is doing or asking, and the keys that answer. Both are empty if there is nothing to show.
    [[nodiscard]] std::string status() const;
    [[nodiscard]] std::vector<Hint> hints();
    /// Shows those. Like a notice, they lie over the hint bar.
    void draw(Frame& frame, Rect hint_bar);

private:
    [[nodiscard]] bool is_making_clip() const { return is_busy() && kind_ != Kind::png; }

    Messages& messages_;
    const UserFolder& folder_;
    std::filesystem::path name_;  ///< Without an extension.
    Kind kind_ = Kind::png;
    std::function<void()> make_gif_;  ///< In place of a video, should that be impossible.
    std::string advice_;              ///< Why it was, while the GIF is on offer.
    Job<Written> writing_;
};

}  // namespace tetris::ui
