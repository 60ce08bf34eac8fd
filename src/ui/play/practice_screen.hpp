#pragma once

#include "draw/game_view.hpp"
#include "io/game_archive.hpp"
#include "io/result_file.hpp"
#include "ui/messages.hpp"
#include "ui/pages.hpp"
#include "ui/play/coach.hpp"
#include "ui/play/field_stroke.hpp"
#include "ui/screen.hpp"
#include "ui/speaker.hpp"

namespace tetris::ui {

/// What Practice starts from.
struct PracticeRequest {
    Setup setup{.mode = Mode("practice")};
    std::optional<Arrangement> start;  ///< The setup must fix the size of its field.
    std::vector<FumenPage> pages;
};

/// A game with no stakes, in which the field, the pieces and the past can all be changed.
class PracticeScreen : public Screen {
public:
    PracticeScreen(Shell& shell, Messages& messages, const Controls& controls, Speaker& speaker,
                   const Preferences& preferences, GameArchive archive, PracticeRequest request, OnResult on_result);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    [[nodiscard]] bool is_under_way() const override { return game().has_gravity() && !series_.over(); }
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_drag_end() override;
    void on_input_lost() override;
    void on_return() override;
    void on_close() override;

    [[nodiscard]] const Game& game() const { return series_.match().game(); }
    [[nodiscard]] const Tip& tip() const { return coach_.tip(); }

private:
    void restore_board();
    void edit(const Edit& edit);
    void arrange(Arrangement arrangement);
    void react();
    void show_pages(std::vector<FumenPage> pages);
    void show_page(int page);
    [[nodiscard]] std::string page_words() const;
    /// All of it, over the game: the place beside the field holds only a few lines.
    void draw_comment(Frame& frame, Rect area);
    void ask_for_queue();
    void copy();
    void paste();
    void drag(const FieldView& field, const Pointer& pointer);
    void report();

    Shell& shell_;
    Messages& messages_;
    const Controls& controls_;
    Speaker& speaker_;
    const Settings& settings_;
    GameArchive archive_;
    OnResult on_result_;  ///< Empty once it has heard.
    Series series_;
    GameView view_;
    Coach coach_;
    std::optional<FieldStroke> stroke_;
    bool had_gravity_ = false;  ///< Before input was last lost.
    bool has_drawn_ = false;
    bool is_board_restored_ = false;
    bool retries_faults_ = false;
    std::vector<FumenPage> pages_;
    int page_ = 0;
    bool shows_comment_ = false;
    int comment_size_ = 0;              ///< Of its letters, which shrink until all of it fits.
    std::optional<Arrangement> start_;  ///< What a restart goes back to, if not an empty field.
};

}  // namespace tetris::ui
