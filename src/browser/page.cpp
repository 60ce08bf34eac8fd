#include "browser/page.hpp"

#include <algorithm>
#include <bit>

#include "browser/glue.hpp"
#include "io/color_text.hpp"
#include "words/catalogue.hpp"

namespace tetris::browser {

void Page::set_size(Point size) {
    surface_ = make_surface(std::max(1, size.x), std::max(1, size.y));
    is_blank_ = true;
}

void Page::show(Canvas& canvas) {
    if (std::exchange(titled_in_, language_in_use()) != titled_in_) {
        glue().call<void>("setTitle", tr("Tetris"), std::string(info_of(*titled_in_).font_tag));
    }
    if (std::exchange(is_blank_, false)) canvas.invalidate();
    for (const SDL_Rect& rect : canvas.finish(*surface_)) {
        part_.resize(static_cast<std::size_t>(rect.w) * rect.h);
        for (int y = 0; y < rect.h; ++y) {
            // A canvas has red where SDL has blue.
            std::ranges::transform(
                pixel_row(*surface_, rect.y + y).subspan(rect.x, rect.w), part_.begin() + std::ptrdiff_t{y} * rect.w,
                [](Uint32 pixel) { return 0xFF000000U | (pixel & 0xFF00U) | std::rotl(pixel & 0xFF00FFU, 16); });
        }
        glue().call<void>("showPixels", view_of(part_), rect.x, rect.y, rect.w);
    }
}

void Page::place_text_box(const std::optional<TextBox>& box, const Theme& theme) {
    val shown = box ? val::object() : val::null();
    if (box) {
        shown.set("x", box->box.x);
        shown.set("y", box->box.y);
        shown.set("width", box->box.w);
        shown.set("height", box->box.h);
        shown.set("text", box->text);
        shown.set("ink", label_of(theme.text));
        shown.set("paper", label_of(theme.well));
    }
    glue().call<void>("placeTextBox", shown);
}

void Page::toggle_full_screen() { glue().call<void>("toggleFullScreen"); }
void Page::hold_off_screen_saver(bool hold_off) { glue().call<void>("keepAwake", hold_off); }
void Page::pick_file() { glue().call<void>("pickFile"); }
void Page::ask_to_paste() { glue().call<void>("askToPaste"); }
void Page::download(const std::filesystem::path& file) { glue().call<void>("download", file.string()); }
bool Page::can_share(const std::filesystem::path& file) const { return glue().call<bool>("canShare", file.string()); }
void Page::share(const std::filesystem::path& file) { glue().call<void>("share", file.string()); }
void Page::save_out() { glue().call<void>("saveOut"); }
void Page::pick_files_to_read_in() { glue().call<void>("pickFilesToReadIn"); }

}  // namespace tetris::browser
