#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "art/playback.hpp"
#include "game/match.hpp"
#include "io/fumen/fumen.hpp"
#include "io/result_file.hpp"
#include "ui/input/controls.hpp"
#include "ui/studio/document.hpp"

namespace tetris::ui {

class Screen;

/// Hears how a run stands when it ends, or when its screen closes first. May be empty.
using OnResult = std::function<void(const Result&)>;

enum class Player : std::uint8_t { person, bot };

/// What the player shows, and how.
struct PlaybackRequest {
    Artwork artwork;
    std::filesystem::path file;  ///< Watched for changes; empty for art that is not saved.
    PlaybackOptions options{.step = Milliseconds(100)};
    bool loop = false;
    OnResult on_result;
};

/// What Practice starts from.
struct PracticeRequest {
    Setup setup{.mode = Mode("practice")};
    std::optional<Arrangement> start;  ///< The setup must fix the size of its field.
    std::vector<FumenPage> pages;
};

/// Where a screen can go. Screens know this and not each other, so none is given what only another needs.
class Navigator {
public:
    Navigator() = default;
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;
    virtual ~Navigator() = default;

    virtual void open_game(const Setup& setup, Player player) = 0;
    virtual void open_replay(const Replay& replay, OnResult on_result) = 0;
    /// Throws `Error` if its fumen does not fit.
    virtual void open_practice(PracticeRequest request) = 0;
    virtual void open_scores(const Setup& first_shown) = 0;
    virtual void open_settings() = 0;
    virtual void open_gallery() = 0;
    virtual void open_playback(PlaybackRequest request) = 0;
    virtual void open_trace(Artwork artwork) = 0;
    /// Throws `Error` if its picture does not suit one.
    virtual void open_fair_game(Artwork artwork) = 0;
    virtual void open_along_gallery() = 0;
    /// Throws likewise.
    virtual void open_paint_along(const Artwork& artwork) = 0;
    virtual void open_editor(Document document) = 0;
    virtual void open_browser() = 0;
    /// Plays a script or a replay, previews an image, opens a fumen in Practice, and anything else in the editor.
    /// Throws `Error`.
    virtual void open_file(const std::filesystem::path& file) = 0;
    /// Asks for a line of text. `on_accept` may throw `Error`; the prompt then shows it and stays.
    virtual void ask(std::string question, std::string_view offered,
                     std::function<void(const std::string&)> on_accept) = 0;
    /// Makes a video in the background, named after the title, and tells where it went. The screen stays.
    virtual void export_clip(Artwork artwork) = 0;

    /// Closes the screen on top.
    virtual void close() = 0;
    /// Closes this one, wherever it is in the stack.
    virtual void dismiss(const Screen& screen) = 0;
    virtual void quit() = 0;
    /// The usual last hint: "Back", or "Quit" where there is nothing to go back to.
    [[nodiscard]] virtual Hint back_hint() = 0;
};

}  // namespace tetris::ui
