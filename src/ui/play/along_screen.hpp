#pragma once

#include <optional>

#include "io/along_bests.hpp"
#include "paint/fair/paint_along.hpp"
#include "ui/background_job.hpp"
#include "ui/exporter.hpp"
#include "ui/pages.hpp"
#include "ui/play/along_view.hpp"
#include "ui/screen.hpp"
#include "ui/speaker.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// A person paints a picture in a fair game, with the painter's advice.
class AlongScreen : public Screen {
public:
    /// Throws `Error` if the artwork's picture cannot be painted in one fair game.
    AlongScreen(Shell& shell, Messages& messages, const Controls& controls, Speaker& speaker, Exporter& exporter,
                const Preferences& preferences, const UserFolder& folder, const Artwork& artwork);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    [[nodiscard]] bool is_under_way() const override { return phase_ == Phase::playing; }
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_input_lost() override;
    void on_close() override { speaker_.set_music(false); }

    [[nodiscard]] const paint::PaintAlong& game() const { return *game_; }
    [[nodiscard]] bool is_thinking() const { return adviser_.is_busy(); }

private:
    enum class Phase : std::uint8_t { ready, playing, paused, finished };

    void deal();
    void restart();
    void set_phase(Phase phase);
    void react(const std::vector<Event>& events);
    void undo();
    void finish();
    void export_clip();
    [[nodiscard]] Card card() const;
    std::vector<MenuItem> menu_items();

    Shell& shell_;
    Messages& messages_;
    const Controls& controls_;
    Speaker& speaker_;
    Exporter& exporter_;
    const Preferences& preferences_;
    const UserFolder& folder_;
    std::string title_;
    paint::FairPainter painter_;
    std::optional<paint::PaintAlong> game_;
    AlongView view_;
    Menu menu_;
    Phase phase_ = Phase::ready;
    bool has_gravity_ = false;
    bool shows_hints_ = true;
    bool is_new_best_ = false;
    Milliseconds time_finished_{};
    std::optional<AlongResult> best_;
    BackgroundJob<std::optional<paint::Advice>> adviser_;  ///< After the painter, which its work uses.
};

}  // namespace tetris::ui
