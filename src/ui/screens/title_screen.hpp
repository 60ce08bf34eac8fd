#pragma once

#include "draw/effects.hpp"
#include "ui/app.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// The main menu, with the bot playing beside it.
class TitleScreen : public Screen {
public:
    explicit TitleScreen(App& app);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    void on_navigate(Navigation navigation) override;

private:
    std::vector<MenuItem> items();
    [[nodiscard]] bool has_begun() const { return demo_.game().tally().pieces > 0; }
    void cycle_rules(int step);

    App& app_;
    Setup setup_;
    Menu menu_;
    Match demo_;
    Effects effects_;
};

}  // namespace tetris::ui
