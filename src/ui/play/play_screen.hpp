#pragma once

#include "draw/series_view.hpp"
#include "io/game_archive.hpp"
#include "io/result_file.hpp"
#include "ui/exporter.hpp"
#include "ui/messages.hpp"
#include "ui/pages.hpp"
#include "ui/play/countdown.hpp"
#include "ui/play/seating.hpp"
#include "ui/play/series_sounds.hpp"
#include "ui/screen.hpp"
#include "ui/settings/preferences.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// A game in the window, with its countdown, its pause and its results.
class PlayScreen : public Screen {
public:
    struct Request {
        Setup setup;  ///< Before the settings and the seed.
        Player player = Player::person;
        OnResult on_result;
    };

    PlayScreen(Shell& shell, Messages& messages, const Controls& controls, Speaker& speaker, Exporter& exporter,
               const Preferences& preferences, GameArchive archive, Request request);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    [[nodiscard]] bool is_under_way() const override { return phase_ == Phase::counting || phase_ == Phase::playing; }
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_input_lost() override;
    void on_return() override;
    void on_close() override;

    [[nodiscard]] const Match& match(std::size_t seat = 0) const { return series_.match(seat); }
    [[nodiscard]] bool is_paused() const { return phase_ == Phase::paused; }
    [[nodiscard]] Card results() const;

private:
    enum class Phase : std::uint8_t { counting, playing, paused, over };

    [[nodiscard]] Series new_series() const;
    [[nodiscard]] bool is_person() const { return request_.player == Player::person; }
    /// How many seats, from the first, people sit at.
    [[nodiscard]] std::size_t people() const { return is_person() ? seating_.players() : 0; }
    [[nodiscard]] bool may_be_ranked() const;
    void start();
    void look_up_best();
    void restart();
    /// The key is easily hit by mistake, so in a game that is well begun it first only pauses.
    void ask_to_restart();
    void resume();
    void set_phase(Phase phase);
    void press_held_buttons();
    /// Returns whether the press is a player's button.
    bool steer(const Press& press);
    void react();
    void finish();
    void file_game(bool ranks);
    std::vector<MenuItem> menu_items();

    Shell& shell_;
    Messages& messages_;
    const Controls& controls_;
    Speaker& speaker_;
    Exporter& exporter_;
    const Preferences& preferences_;
    GameArchive archive_;
    Request request_;
    Seating seating_;
    Series series_;
    RuleChanges next_rules_;  ///< As the user last heard of them.
    SeriesView view_;
    SeriesSounds sounds_{speaker_};
    Menu menu_;
    Phase phase_ = Phase::counting;
    Countdown countdown_;
    std::array<Milliseconds, 2> side_held_for_{};  ///< At each seat, by the end of the countdown.
    bool music_is_set_ = false;
    Milliseconds time_over_{};
    std::optional<HighScore> best_;
    std::vector<Split> best_splits_;
    GameArchive::Filed filed_;
};

}  // namespace tetris::ui
