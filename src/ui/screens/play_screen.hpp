#pragma once

#include "draw/game_view.hpp"
#include "io/game_archive.hpp"
#include "ui/exporter.hpp"
#include "ui/input/controls.hpp"
#include "ui/messages.hpp"
#include "ui/navigator.hpp"
#include "ui/screen.hpp"
#include "ui/settings/preferences.hpp"
#include "ui/sound/audio.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// A match in the window, with its pause and its results.
class PlayScreen : public Screen {
public:
    struct Request {
        Setup setup;  ///< Before the settings and the seed.
        Player player = Player::person;
        std::optional<Replay> replay;  ///< Takes the place of the two above.
        OnResult on_result;
    };

    PlayScreen(Navigator& navigator, Messages& messages, const Controls& controls, Speaker& speaker, Exporter& exporter,
               const Preferences& preferences, GameArchive archive, Request request);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    [[nodiscard]] bool is_under_way() const override { return phase_ == Phase::playing; }
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_input_lost() override;
    void on_return() override;
    void on_close() override;

    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] bool is_paused() const { return phase_ == Phase::paused; }
    [[nodiscard]] Card results() const;

private:
    enum class Phase : std::uint8_t { playing, paused, over };

    [[nodiscard]] Match new_match() const;
    [[nodiscard]] bool is_person() const { return request_.player == Player::person && !request_.replay; }
    void start();
    void restart();
    void set_phase(Phase phase);
    void react();
    void finish();
    void file_match();
    Hint video_hint();
    std::vector<MenuItem> menu_items();

    Navigator& navigator_;
    Messages& messages_;
    const Controls& controls_;
    Speaker& speaker_;
    Exporter& exporter_;
    const Preferences& preferences_;
    GameArchive archive_;
    Request request_;
    Match match_;
    RuleChanges next_rules_;  ///< As the user last heard of them.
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
