#pragma once

#include <memory>
#include <vector>

#include "io/system/folders.hpp"
#include "ui/exporter.hpp"
#include "ui/input/controls.hpp"
#include "ui/messages.hpp"
#include "ui/navigator.hpp"
#include "ui/screen.hpp"
#include "ui/speaker.hpp"

namespace tetris::ui {

/// All that screens may be given.
struct Services {
    Folders folders;
    Preferences preferences;
    Messages messages;
    Controls controls{preferences};
    Speaker speaker{preferences.settings};
    Exporter exporter{messages, folders.user};
};

/// The open screens. It makes each one, with the services that it needs.
class ScreenStack : public Navigator {
public:
    /// `on_game_result` hears of every game that is played.
    ScreenStack(Services& services, OnResult on_game_result)
        : services_(services), on_game_result_(std::move(on_game_result)) {}

    void open_title(const Setup& first_chosen);
    void open_game(const Setup& setup, Player player) override;
    void open_replay(const Replay& replay, OnResult on_result) override;
    void open_practice(PracticeRequest request) override;
    void open_scores(const Setup& first_shown) override;
    void open_settings() override;
    void open_gallery() override;
    void open_playback(PlaybackRequest request) override;
    void open_trace(Artwork artwork) override;
    void open_fair_game(Artwork artwork) override;
    void open_along_gallery() override;
    void open_paint_along(const Artwork& artwork) override;
    void open_editor(Document document) override;
    void open_browser() override;
    void open_file(const std::filesystem::path& file) override;
    void ask(std::string question, std::string_view offered,
             std::function<void(const std::string&)> on_accept) override;
    void export_clip(Artwork artwork) override;

    void close() override;
    void dismiss(const Screen& screen) override;
    void quit() override;
    [[nodiscard]] Hint back_hint() override;

    [[nodiscard]] bool empty() const { return open_.empty(); }
    [[nodiscard]] Screen& top() const { return *open_.back(); }
    /// Closed screens are kept until this is called, because one of them may be the caller.
    void drop_closed() { closed_.clear(); }

private:
    template <class AScreen, class... Arguments>
    void open(Arguments&&... arguments);
    void pop();

    Services& services_;
    OnResult on_game_result_;
    std::vector<std::unique_ptr<Screen>> open_;
    std::vector<std::unique_ptr<Screen>> closed_;
    bool quitting_ = false;
};

}  // namespace tetris::ui
