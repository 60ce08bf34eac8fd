#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "draw/clip/clip_options.hpp"
#include "game/match.hpp"
#include "io/system/folders.hpp"
#include "tetris/art/script.hpp"
#include "ui/input/controls.hpp"
#include "ui/messages.hpp"

namespace tetris::ui {

/// Writes one file at a time to the user's exports folder, in the background, and then tells where it went.
class Exporter {
public:
    enum class Kind : std::uint8_t { png, gif, video };

    Exporter(Messages& messages, const UserFolder& folder) : messages_(messages), folder_(folder) {}
    Exporter(const Exporter&) = delete;
    Exporter& operator=(const Exporter&) = delete;
    ~Exporter() { cancel(); }

    /// The file is named `stem`, with a number if that is taken. A problem becomes a message.
    void start(Artwork artwork, const std::filesystem::path& stem, Kind kind);
    /// A video.
    void start(Replay replay, const std::filesystem::path& stem);
    /// Returns once nothing of a clip is left. A PNG takes only a moment, and is finished.
    void cancel();

    void update();
    [[nodiscard]] std::optional<Milliseconds> next_update() const;
    /// From 0 to 1, while a clip is being made.
    [[nodiscard]] std::optional<double> progress() const;
    /// What it is doing or asking, and the keys that answer. Both are empty if there is nothing to show.
    [[nodiscard]] std::string status() const;
    [[nodiscard]] std::vector<Hint> hints();

private:
    using Job = std::function<void(const std::filesystem::path&, const ClipOptions&)>;

    void launch(Job job, const std::filesystem::path& stem, Kind kind);
    void finish();

    Messages& messages_;
    const UserFolder& folder_;
    std::filesystem::path file_;
    std::function<void()> offered_gif_;  ///< In place of a video that cannot be made.
    Kind kind_ = Kind::png;
    std::atomic<double> done_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::future<void> running_;
};

}  // namespace tetris::ui
