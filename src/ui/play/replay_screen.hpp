#pragma once

#include "draw/series_view.hpp"
#include "io/result_file.hpp"
#include "ui/exporter.hpp"
#include "ui/pages.hpp"
#include "ui/play/series_sounds.hpp"
#include "ui/screen.hpp"

namespace tetris::ui {

/// Plays a recorded game, with pause, steps, speed, a seek bar and the keys that are down.
class ReplayScreen : public Screen {
public:
    ReplayScreen(Shell& shell, const Controls& controls, Speaker& speaker, Exporter& exporter, const Settings& settings,
                 Replay replay, OnResult on_result);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    [[nodiscard]] bool is_under_way() const override { return !paused_ && !series_.over(); }
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_close() override { report(); }

    [[nodiscard]] const Series& series() const { return series_; }

private:
    void seek(Milliseconds time);
    void pause_at(Milliseconds time);
    void step(int way);
    void toggle_pause();
    void take_over();
    void report();
    [[nodiscard]] std::string status() const;
    void draw_keys(Frame& frame, Rect strip, std::size_t seat) const;

    Shell& shell_;
    const Controls& controls_;
    Exporter& exporter_;
    const Settings& settings_;
    Replay replay_;
    OnResult on_result_;  ///< Empty once it has heard.
    Series series_;
    SeriesView view_;
    SeriesSounds sounds_;
    std::vector<Milliseconds> stops_{
        Milliseconds::zero()};  ///< The start, each of the first seat's locks, and the end.
    bool paused_ = false;
    int quarter_speed_ = 4;  ///< 4 is the true speed.
    Milliseconds quarters_owed_{};
};

}  // namespace tetris::ui
