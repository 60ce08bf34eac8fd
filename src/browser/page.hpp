#pragma once

#include "media/surface.hpp"
#include "ui/web_page.hpp"
#include "ui/window.hpp"

namespace tetris::browser {

/// The page's canvas, and its ways for files to come and go. SDL has a driver for a canvas too, but that copies every
/// pixel of every frame.
class Page : public ui::Window, public ui::WebPage {
public:
    /// In the device's own pixels.
    void set_size(Point size);

    [[nodiscard]] Point size_in_pixels() const override { return {surface_->w, surface_->h}; }
    void show(Canvas& canvas) override;
    void place_text_box(const std::optional<TextBox>& box, const Theme& theme) override;
    void toggle_full_screen() override;
    void hold_off_screen_saver(bool hold_off) override;

    void pick_file() override;
    void ask_to_paste() override;
    void download(const std::filesystem::path& file) override;
    [[nodiscard]] bool can_share(const std::filesystem::path& file) const override;
    void share(const std::filesystem::path& file) override;
    void save_out() override;
    void pick_files_to_read_in() override;

private:
    Surface surface_ = make_surface(1, 1);
    bool is_blank_ = true;  ///< A canvas is wiped when it is sized.
    std::vector<Uint32> part_;
    std::optional<Language> titled_in_;
};

}  // namespace tetris::browser
