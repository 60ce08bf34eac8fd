#pragma once

#include "ui/input/controls.hpp"
#include "ui/messages.hpp"
#include "ui/pages.hpp"
#include "ui/screen.hpp"
#include "ui/settings/preferences.hpp"
#include "ui/speaker.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// Every setting and binding, on a few pages. Each change is saved at once.
class SettingsScreen : public Screen {
public:
    SettingsScreen(Shell& shell, Messages& messages, const Controls& controls, Speaker& speaker,
                   Preferences& preferences)
        : shell_(shell), messages_(messages), controls_(controls), speaker_(speaker), preferences_(preferences) {}

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_close() override { speaker_.set_music(false); }

private:
    std::vector<MenuItem> items();
    std::vector<MenuItem> binding_items(Press::Source source, Bindings Settings::* bindings, std::size_t actions);
    MenuItem preset_item(std::string label, std::string help, std::function<void(Settings&)> edit);
    std::vector<MenuItem> page_of_bindings(SettingsPage page);
    void change(const std::function<void(Settings&)>& edit);
    void show_page(int page);
    void bind(const Press& press);

    struct Listening {
        Press::Source source;
        Bindings Settings::* bindings;
        std::size_t action;
    };

    Shell& shell_;
    Messages& messages_;
    const Controls& controls_;
    Speaker& speaker_;
    Preferences& preferences_;
    int page_ = 0;
    bool shows_right_keys_ = false;
    Menu menu_;
    std::optional<Listening> listening_;
};

}  // namespace tetris::ui
