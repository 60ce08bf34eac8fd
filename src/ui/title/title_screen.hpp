#pragma once

#include "ui/input/controls.hpp"
#include "ui/pages.hpp"
#include "ui/screen.hpp"
#include "ui/settings/settings.hpp"
#include "ui/title/game_chooser.hpp"
#include "ui/title/title_demo.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// The main menu, with a picture being painted beside it.
class TitleScreen : public Screen {
public:
    TitleScreen(Shell& shell, const Controls& controls, const Settings& settings, const Setup& first_chosen,
                const std::filesystem::path& shipped_art);

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    void update(Milliseconds passed) override;
    std::optional<Milliseconds> next_update() override;
    void on_navigate(Navigation navigation) override;

private:
    enum class Page : std::uint8_t { main, play, art };

    void show(Page page);
    std::vector<MenuItem> items();
    std::vector<MenuItem> main_items();
    std::vector<MenuItem> art_items();

    Shell& shell_;
    const Controls& controls_;
    const Settings& settings_;
    GameChooser games_;
    Page page_ = Page::main;
    Menu menu_;
    TitleDemo demo_;
};

}  // namespace tetris::ui
