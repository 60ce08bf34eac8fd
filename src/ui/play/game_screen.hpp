#pragma once

#include "draw/scenery.hpp"
#include "draw/series_view.hpp"
#include "game/game_loop.hpp"
#include "ui/input/controls.hpp"
#include "ui/pages.hpp"
#include "ui/play/tip.hpp"
#include "ui/widgets/card.hpp"
#include "ui/widgets/transport.hpp"

namespace tetris::ui {

/// Shows a `GameLoop`, and gives it the players' keys. It has all that games have in common: sound, effects, the
/// countdown, pausing and restarting. Each kind of game is one file that derives from it, and adds a goal, something
/// to draw over the field, and keys of its own.
class GameScreen : public Screen {
public:
    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    [[nodiscard]] bool is_under_way() const override { return is_live(); }
    [[nodiscard]] std::vector<Button> steering_buttons() const override;
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_input_lost() override;
    void on_close() override;

    [[nodiscard]] const GameLoop& loop() const { return *loop_; }
    [[nodiscard]] bool is_paused() const { return phase_ == Phase::paused; }
    [[nodiscard]] const Tip& tip() const { return tip_; }
    /// What is shown over the game when it is not under way.
    [[nodiscard]] virtual Card card() const;

protected:
    enum class Phase : std::uint8_t { ready, counting, playing, paused, over };

    enum class Kind : std::uint8_t {
        played,   ///< It has music, and a card with a menu whenever it is not under way.
        relaxed,  ///< It has no card. Esc leaves, and any key ends a pause.
        watched,  ///< It has no card and no player. The arrows set the speed.
    };

    struct Manner {
        Kind kind = Kind::played;
        std::size_t people = 1;  ///< How many seats, from the first, people sit at.
        bool counts_down = false;
        bool is_silent = false;
        Milliseconds clock_tick = std::chrono::seconds(1);  ///< How often the time on screen is drawn anew.
    };

    /// `on_result` hears of each game that ends, or that is left before its end.
    GameScreen(Shell& shell, const Manner& manner, OnResult on_result = {});

    /// Puts a new game on the screen. Call it before anything is drawn.
    void begin(GameLoop loop, Phase phase = Phase::playing);
    void set_phase(Phase phase);
    void resume();
    /// Ends the game where it stands.
    void finish();

    // What each kind of game adds.
    virtual void restart() = 0;
    /// Whether restarting would lose enough to ask first.
    [[nodiscard]] virtual bool is_well_begun() const;
    virtual void on_event(const Event& /*event*/) {}
    virtual void on_over() {}
    /// Empty for a game that has no scenery.
    [[nodiscard]] virtual std::optional<double> scenery_stage() const;
    /// Returns the rectangle of each seat's field.
    virtual std::vector<Rect> draw_game(Frame& frame, Rect area) = 0;
    /// What stands beside the card, before a game or after it.
    virtual void draw_boards(Frame& frame, Rect area);
    /// Its own keys.
    virtual std::vector<Hint> game_hints() = 0;
    virtual std::vector<MenuItem> menu_items() { return {}; }

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const Game& game() const { return loop_->game(); }
    [[nodiscard]] Look look() const;
    /// The keys that move each person's piece.
    [[nodiscard]] std::vector<Hint> steering_hints() const { return seating_.hints(game().rules()); }
    [[nodiscard]] Hint restart_hint();
    /// An action that leaves this screen for another.
    [[nodiscard]] std::function<void()> going_on(const std::function<void(Shell&)>& open) const;
    /// Seeks, and forgets the effects of where it was.
    void seek(Milliseconds time, Phase phase);

    Shell& shell_;
    std::optional<GameLoop> loop_;
    SeriesView view_;
    Menu menu_;
    Tip tip_;

private:
    [[nodiscard]] bool is_live() const { return phase_ == Phase::counting || phase_ == Phase::playing; }
    [[nodiscard]] bool shows_card() const { return manner_.kind == Kind::played && !is_live(); }
    [[nodiscard]] bool has_scenery() const { return shell_.settings().scenery && scenery_stage(); }
    void count_down(Milliseconds passed);
    void start_playing();
    /// Begins once the card tells of a triumph, which a chore may find out a little after the game.
    [[nodiscard]] bool owes_celebration() const {
        return phase_ == Phase::over && !celebrated_for_ && card().is_triumph;
    }
    [[nodiscard]] bool shows_confetti() const;
    void react(const Event& event, std::size_t seat);
    void sound(const Event& event, std::size_t seat);
    void sound_warnings();
    /// Returns whether the press is a player's button.
    bool steer(const Press& press);
    void ask_to_restart();
    void toggle_pause();
    Transport transport();

    Manner manner_;
    OnResult on_result_;
    Seating seating_;
    Scenery scenery_;
    Phase phase_ = Phase::ready;
    bool has_reported_ = false;
    bool music_is_set_ = false;
    bool is_asking_to_restart_ = false;
    Milliseconds time_in_phase_{};
    std::optional<Sound> countdown_sound_;         ///< The last that was heard.
    std::array<Milliseconds, 2> side_held_for_{};  ///< At each seat, by the end of the countdown.
    std::optional<Milliseconds> celebrated_for_;
    bool was_near_top_ = false;
    std::optional<int> last_second_;
};

/// Ready and Go, before a game starts or goes on.
inline constexpr Milliseconds countdown_length{1100};

}  // namespace tetris::ui
