#pragma once

#include "draw/game_view.hpp"
#include "ui/app.hpp"
#include "ui/widgets/card.hpp"

namespace tetris::ui {

/// A match in the window, with its pause and its results.
class PlayScreen : public Screen {
public:
    enum class Player : std::uint8_t { person, bot };

    PlayScreen(App& app, const Setup& setup, Player player);
    /// `is_the_run` says that the command line asked for it, and wants its result.
    PlayScreen(App& app, const Replay& replay, bool is_the_run = false);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_input_lost() override;
    void on_close() override;

    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] bool is_paused() const { return phase_ == Phase::paused; }

private:
    enum class Phase : std::uint8_t { playing, paused, over };

    [[nodiscard]] Match new_match() const;
    [[nodiscard]] bool is_person() const { return player_ == Player::person && !replay_; }
    void start();
    void restart();
    void set_phase(Phase phase);
    void react();
    void finish();
    void file_match();
    std::vector<MenuItem> menu_items();
    [[nodiscard]] Card results() const;

    App& app_;
    Setup setup_;  ///< Before the settings and the seed.
    Player player_ = Player::person;
    std::optional<Replay> replay_;
    bool is_the_run_ = true;
    Match match_;
    GameView view_;
    Menu menu_;
    Phase phase_ = Phase::playing;
    bool music_is_set_ = false;
    int speed_ = 1;
    Milliseconds time_over_{};
    std::optional<HighScore> best_;
    std::optional<std::size_t> place_;
};

}  // namespace tetris::ui
