#pragma once

#include "ui/app.hpp"
#include "ui/widgets/menu.hpp"

namespace tetris::ui {

/// Every setting and binding, on a few pages. Each change is saved at once.
class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(App& app) : app_(app) {}

    void draw(Frame& frame, Rect area) override;
    std::vector<Hint> hints() override;
    bool on_press(const Press& press) override;
    void on_navigate(Navigation navigation) override;
    void on_close() override { app_.set_music(false); }

private:
    std::vector<MenuItem> items();
    std::vector<MenuItem> binding_items(Press::Source source);
    void change(const std::function<void(Settings&)>& edit);
    void show_page(int page);
    void bind(const Press& press);

    struct Listening {
        Press::Source source;
        std::size_t action;
    };

    App& app_;
    int page_ = 0;
    Menu menu_;
    std::optional<Listening> listening_;
};

}  // namespace tetris::ui
