#pragma once

#include <filesystem>
#include <optional>

#include "art/playback.hpp"
#include "draw/mural_view.hpp"
#include "draw/well_view.hpp"
#include "io/result_file.hpp"
#include "io/system/files.hpp"
#include "ui/pages.hpp"
#include "ui/settings/settings.hpp"
#include "ui/widgets/transport.hpp"

namespace tetris::ui {

/// What the player shows, and how.
struct PlaybackRequest {
    Artwork artwork;
    std::filesystem::path file;              ///< Watched for changes; empty for art that is not saved.
    std::optional<PlaybackOptions> options;  ///< Without them, it goes at a speed that suits the artwork.
    bool loop = false;
    OnResult on_result;
    std::filesystem::path stem;  ///< Of art that has no file: stands in for a file's name.
    bool offers_copy = false;    ///< To edit, for art that the gallery does not have.
    std::optional<Hint> way_on;
};

/// Plays an artwork, with pause, steps, speed and a seek bar.
class PlaybackScreen : public Screen {
public:
    PlaybackScreen(Shell& shell, PlaybackRequest request);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    [[nodiscard]] bool is_under_way() const override { return !paused_ && (loop_ || !playback_.finished()); }
    void on_navigate(Navigation navigation) override;
    void on_close() override { report(); }

    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] std::string status() const;

private:
    [[nodiscard]] bool is_complete() const { return playback_.position() >= playback_.picture_length(); }
    [[nodiscard]] bool is_resting() const { return playback_.finished() || (loop_ && is_complete()); }
    /// A caption with its number, and the entry as it stands in the file.
    [[nodiscard]] std::pair<std::string, std::string> current_entry(const ArtPlayer& player) const;
    [[nodiscard]] ArtDetail detail() const;
    [[nodiscard]] Artwork titled_artwork() const;
    void play(Milliseconds passed);
    void sound(const Motion& motion);
    Transport transport();
    void toggle_pause();
    void pause_at(int position);
    void change_speed(int step);
    void reload();
    void report();
    [[nodiscard]] Artwork exported_artwork() const;
    void draw_whole_picture(Frame& frame, Rect area);
    void draw_figures(Frame& frame, Rect& column) const;

    Shell& shell_;
    std::filesystem::path file_;
    std::filesystem::path stem_;
    FileWatch watch_;
    bool loop_;
    bool offers_copy_;
    OnResult on_result_;  ///< Empty once it has heard.
    Playback playback_;
    // Each is made when it is first drawn.
    std::optional<MuralView> mural_;
    std::optional<WellView> well_;
    bool lingers_;  ///< On full rows. A run from the command line keeps to its step.
    Milliseconds lingered_{};
    bool paused_ = false;
    double closed_ = 0;  ///< How far a mural or a well has closed in on its picture.
    Milliseconds rested_{};
    Milliseconds silence_owed_{};
    Milliseconds since_look_{};
    std::string broken_save_;
};

}  // namespace tetris::ui
