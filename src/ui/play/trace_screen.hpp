#pragma once

#include "art/trace.hpp"
#include "draw/art_view.hpp"
#include "draw/effects.hpp"
#include "ui/input/controls.hpp"
#include "ui/pages.hpp"
#include "ui/screen.hpp"
#include "ui/settings/settings.hpp"
#include "ui/speaker.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// The person places each piece of a script, against the clock.
class TraceScreen : public Screen {
public:
    TraceScreen(Shell& shell, const Controls& controls, Speaker& speaker, const Settings& settings, Artwork artwork);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    [[nodiscard]] bool is_under_way() const override { return clock_runs_; }
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_input_lost() override;

private:
    void apply(const Input& input);
    void restart();
    std::vector<MenuItem> items();

    Shell& shell_;
    const Controls& controls_;
    Speaker& speaker_;
    const Settings& settings_;
    Artwork artwork_;
    Trace trace_;
    Effects effects_;
    Menu menu_;
    Milliseconds elapsed_{};
    bool clock_runs_ = false;  ///< From a key press until focus is lost or the picture is done.
};

}  // namespace tetris::ui
