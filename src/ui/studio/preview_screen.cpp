#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "art/contrast.hpp"
#include "art/figures.hpp"
#include "art/layout.hpp"
#include "draw/field_view.hpp"
#include "draw/image_view.hpp"
#include "io/color_text.hpp"
#include "ui/pages.hpp"
#include "ui/studio/document_screen.hpp"
#include "ui/widgets/menu.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// An image beside the picture that it will become, with the few choices that decide it.
class PreviewScreen : public DocumentScreen {
public:
    PreviewScreen(Shell& shell, OpenedFile image) : DocumentScreen(shell, std::move(image)) {}

    void draw(Frame& frame, Rect area) override {
        Rect page = area.inset(frame.px(24), frame.px(6));
        frame.text(page.cut_top(frame.px(50)), document_.heading(), {26, frame.theme().text});
        const std::vector<MenuItem> all = items();
        constexpr int row_height = 34;
        Rect foot = page.cut_bottom(frame.px(row_height) * static_cast<int>(all.size()) + frame.px(40));
        foot.cut_top(frame.px(12));
        const int gap = frame.px(16);
        const int half = (page.w - gap) / 2;
        draw_source(frame, page.cut_left(half));
        draw_preview(frame, page.cut_right(half));
        draw_summary(frame, foot.cut_right(half).inset(frame.px(8), 0));
        Rect column = foot.cut_left(std::min(half, frame.px(460)));
        menu_.draw(frame, column, all, row_height);
        frame.text(column.inset(frame.px(16), 0), menu_.selected_item(all).help, {13, frame.theme().muted});
    }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints = document_hints();
        hints.insert(hints.end(), {shortcut(SDLK_e, tr("Edit"), [this] { open_editor_on(shell_, document_); }),
                                   control_shortcut(SDLK_z, tr("Undo"), [this] { document_.drawing().undo(); }),
                                   {{Arrow::up, Arrow::down}, tr("Choose")},
                                   {{Arrow::left, Arrow::right}, tr("Change")},
                                   shell_.back_hint()});
        return hints;
    }

    void on_navigate(Navigation navigation) override {
        if (navigation == Navigation::back) {
            shell_.close();
        } else {
            menu_.navigate(items(), navigation);
        }
    }

    void on_drag_end() override {
        if (!drag_) return;
        const Bounds bounds = std::exchange(drag_, std::nullopt)->bounds();
        const Image& image = conversion().image->image;
        constexpr int slip = 40;  // Less than this part of the image was meant as a click.
        const bool is_click = bounds.width <= 1 + image.width() / slip && bounds.height <= 1 + image.height() / slip;
        document_.choose(
            {document_.choices().options, is_click ? std::nullopt : std::optional(bounds), document_.choices().frame});
    }

private:
    /// A crop being dragged out, from one pixel of the image to another.
    struct Drag {
        Point from;
        Point to;

        [[nodiscard]] Bounds bounds() const { return box_between(from, to); }
    };

    [[nodiscard]] const Conversion& conversion() const { return *document_.file().conversion; }
    [[nodiscard]] bool has_problem() const { return !conversion().problem.empty() && document_.is_as_converted(); }

    /// For a menu item's arrows: applies `change` to the choices.
    std::function<void(int)> adjuster(const std::function<void(ImageChoices&, int)>& change) {
        return [this, change](int way) {
            ImageChoices choices = document_.choices();
            change(choices, way);
            document_.choose(choices);
        };
    }

    std::vector<MenuItem> items() {
        const auto toggle = [](ImageChoices& choices, int /*way*/) {
            choices.options.keep_background = !choices.options.keep_background;
        };
        std::vector<MenuItem> items{size_item(),
                                    colors_item(),
                                    crop_item(),
                                    {tr("Background"),
                                     {},
                                     tr("The flat colour around the subject, if there is one."),
                                     document_.choices().options.keep_background ? tr("Keep") : tr("Remove"),
                                     adjuster(toggle)},
                                    field_item()};
        if (const int frames = conversion().image->frames; frames > 1) {
            const auto turn = adjuster(
                [frames](ImageChoices& choices, int way) { choices.frame = cycled(choices.frame, way, frames); });
            items.push_back({tr("Frame"),
                             {},
                             tr("Which picture of the animation."),
                             tr("{0} of {1}", document_.choices().frame + 1, frames),
                             turn});
        }
        return items;
    }

    MenuItem size_item() {
        static constexpr std::array widths{9, 12, 14, 16, 18, 22, 27, 32, 36, 45, 54, 63, 72, 90, 108};
        const std::optional<int> width = document_.choices().options.width;
        const int now = width.value_or(conversion().chosen.picture.width());
        const auto type = [this, now] {
            ask(shell_, tr("How many cells across? Leave it empty to have that chosen."), std::to_string(now),
                [this](const std::string& text) {
                    ImageChoices choices = document_.choices();
                    choices.options.width.reset();
                    if (!text.empty()) choices.options.width = parse_number(text, tr("Width"), 1, max_mural_side);
                    document_.choose(choices);
                });
        };
        return {tr("Width"), type, tr("Cells across. Enter types a number."),
                chosen_or_auto(width.has_value(), std::to_string(now)), adjuster([now](ImageChoices& choices, int way) {
                    choices.options.width = step_from(now, way, widths);
                })};
    }

    MenuItem colors_item() {
        static constexpr std::array counts{2, 3, 4, 6, 8, 12, 16, 24, 32};
        const std::optional<int> colors = document_.choices().options.colors;
        const int now = colors.value_or(static_cast<int>(histogram_of(document_.drawing().picture()).size()));
        return {
            tr("Colours"),
            {},
            tr("Fewer colours take fewer pieces."),
            chosen_or_auto(colors.has_value(), std::to_string(now)),
            adjuster([now](ImageChoices& choices, int way) { choices.options.colors = step_from(now, way, counts); })};
    }

    MenuItem crop_item() {
        static constexpr std::array percents{20, 30, 40, 50, 60, 70, 80, 90};
        const Point size{conversion().image->image.width(), conversion().image->image.height()};
        const std::optional<Bounds> crop = document_.choices().crop;
        const Bounds now = crop.value_or(Bounds{{}, size.x, size.y});
        const int percent =
            static_cast<int>(std::lround(std::max(100.0 * now.width / size.x, 100.0 * now.height / size.y)));
        // About the middle of what is there, and by more than rounding, or a small image would stick.
        const auto zoom = [size, now, percent](ImageChoices& choices, int way) {
            const std::optional<int> next = step_from(percent + 4 * way, way, percents);
            choices.crop.reset();
            if (!next) return;
            const auto length = [&](int old, int whole) {
                return std::clamp(old * *next / std::max(1, percent), 1, whole);
            };
            const Point part{length(now.width, size.x), length(now.height, size.y)};
            choices.crop = {{std::clamp(now.corner.x + (now.width - part.x) / 2, 0, size.x - part.x),
                             std::clamp(now.corner.y + (now.height - part.y) / 2, 0, size.y - part.y)},
                            part.x,
                            part.y};
        };
        return {tr("Crop"),
                {},
                tr("Or drag over the image. A click on it takes all of it again."),
                crop ? tr("{0}%", percent) : tr("Whole image"),
                adjuster(zoom)};
    }

    MenuItem field_item() {
        const std::optional<Color> chosen = document_.choices().options.background;
        const Color now = chosen.value_or(document_.drawing().background());
        const auto type = [this, now] {
            ask(shell_, tr("The field's colour"), label_of(now), [this](const std::string& text) {
                ImageChoices choices = document_.choices();
                choices.options.background = parse_color(text);
                document_.choose(choices);
            });
        };
        const auto cycle = [chosen](ImageChoices& choices, int way) {
            // The place after the last is for the automatic choice.
            const int count = static_cast<int>(field_backgrounds.size());
            const auto found = std::ranges::find_if(field_backgrounds, [&](Color color) { return color == chosen; });
            const int next = cycled(static_cast<int>(found - field_backgrounds.begin()), way, count + 1);
            choices.options.background = next < count ? std::optional(field_backgrounds[next]) : std::nullopt;
        };
        return {tr("Field"), type, tr("What the pieces fall against. Enter types a colour."),
                chosen_or_auto(chosen.has_value(), label_of(now)), adjuster(cycle)};
    }

    void draw_source(Frame& frame, Rect box) {
        const Theme& theme = frame.theme();
        // Between light and dark, so that black and white art both show through their transparent parts.
        frame.rounded(box, mix(theme.background, theme.text, 28), 10);
        if (std::exchange(shown_image_, conversion().image) != conversion().image) source_.emplace(shown_image_->image);
        const Rect place = source_->draw_within(frame.canvas(), box.inset(frame.px(12)));
        const Point size{conversion().image->image.width(), conversion().image->image.height()};
        frame.add({.rect = box, .on_drag = [this, place, size](const Pointer& pointer) {
                       const Point at{
                           std::clamp((pointer.at.x - place.x) * size.x / place.w, 0, size.x - 1),
                           std::clamp((place.bottom() - 1 - pointer.at.y) * size.y / place.h, 0, size.y - 1)};
                       drag_ = {drag_ ? drag_->from : at, at};
                   }});

        const std::optional<Bounds> crop = drag_ ? drag_->bounds() : document_.choices().crop;
        if (!crop) return;
        const auto across = [&](int pixels) { return std::min(pixels, size.x) * place.w / size.x; };
        const auto up = [&](int pixels) { return std::min(pixels, size.y) * place.h / size.y; };
        Rect kept = place;
        for (const Rect outside :
             {kept.cut_left(across(crop->corner.x)), kept.cut_right(place.w - across(crop->corner.x + crop->width)),
              kept.cut_bottom(up(crop->corner.y)), kept.cut_top(place.h - up(crop->corner.y + crop->height))}) {
            frame.fill(outside, theme.background, 70);
        }
        frame.outline(kept, theme.accent, frame.px(2));
    }

    void draw_preview(Frame& frame, Rect box) const {
        const Drawing& drawing = document_.drawing();
        frame.rounded(box, has_problem() ? frame.theme().panel : drawing.background(), 10);
        if (has_problem()) return;
        draw_picture_within(frame.canvas(), box.inset(frame.px(12)),
                            drawing.is_field() ? cropped(drawing.picture()) : drawing.picture(), frame.px(30),
                            art_relief);
    }

    void draw_summary(Frame& frame, Rect column) const {
        const Theme& theme = frame.theme();
        const std::optional<Document::Outcome>& outcome = document_.outcome();
        if (outcome && !outcome->painting) {
            frame.paragraph(column, outcome->problem, {16, theme.alarm});
            return;
        }
        const std::string cost = outcome ? cost_text(outcome->painting->artwork) : tr("Painting");
        frame.text(column.cut_top(frame.px(36)), cost, {22, outcome ? theme.highlight : theme.muted});
        if (!conversion().problem.empty()) {
            frame.paragraph(column, conversion().problem, {16, theme.alarm});
        } else if (document_.is_as_converted()) {
            for (const std::string& line : describe(conversion().chosen))
                frame.paragraph(column, line, {15, theme.muted});
        } else {
            frame.paragraph(column, tr("With your edits"), {15, theme.muted});
        }
    }

    std::shared_ptr<const DecodedImage> shown_image_;
    std::optional<ImageView> source_;  ///< Of `shown_image_`.
    Menu menu_;
    std::optional<Drag> drag_;
};

}  // namespace

void open_preview(Shell& shell, OpenedFile image) {
    shell.open(std::make_unique<PreviewScreen>(shell, std::move(image)));
}

}  // namespace tetris::ui
