#include "ui/studio/import_screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "art/contrast.hpp"
#include "art/figures.hpp"
#include "art/measure.hpp"
#include "draw/field_view.hpp"
#include "io/color_text.hpp"
#include "io/system/file_names.hpp"
#include "ui/studio/playback_screen.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// The nearest of `steps` beyond `now`, in the given way. Past the end there is none, which means automatic.
template <std::size_t Count>
std::optional<int> step_from(int now, int way, const std::array<int, Count>& steps) {
    const auto found = way > 0 ? std::ranges::upper_bound(steps, now) : std::ranges::lower_bound(steps, now);
    if (way > 0) return found == steps.end() ? std::nullopt : std::optional(*found);
    return found == steps.begin() ? std::nullopt : std::optional(*(found - 1));
}

std::string chosen_or_auto(bool is_chosen, const std::string& value) {
    return is_chosen ? value : tr("Auto ({0})", value);
}

}  // namespace

Bounds ImportScreen::Drag::bounds() const { return box_between(from, to); }

ImportScreen::ImportScreen(Shell& shell, Messages& messages, UserFolder folder, std::filesystem::path file,
                           DecodedImage image)
    : shell_(shell),
      messages_(messages),
      folder_(std::move(folder)),
      model_(messages, std::move(file), std::move(image)),
      source_(model_.image().image),
      saved_{.source = model_.file()} {}

std::optional<Milliseconds> ImportScreen::next_update() {
    return model_.is_busy() ? std::optional(BackgroundJob<Painting>::poll_interval) : std::nullopt;
}

std::function<void(int)> ImportScreen::adjuster(const std::function<void(Choices&, int)>& change) {
    return [this, change](int way) {
        Choices choices = model_.choices();
        change(choices, way);
        model_.choose(choices);
    };
}

MenuItem ImportScreen::size_item() {
    static constexpr std::array widths{9, 12, 14, 16, 18, 22, 27, 32, 36, 45, 54, 63, 72, 90, 108};
    const std::optional<int> width = model_.choices().options.width;
    const int now = width.value_or(model_.chosen() ? model_.chosen()->picture.width() : 0);
    const auto type = [this, now] {
        ask(shell_, tr("How many cells across? Leave it empty to have that chosen."), std::to_string(now),
            [this](const std::string& text) {
                Choices choices = model_.choices();
                choices.options.width.reset();
                if (!text.empty()) choices.options.width = parse_number(text, tr("Width"), 1, max_mural_side);
                model_.choose(choices);
            });
    };
    return {tr("Width"), type, tr("Cells across. Enter types a number."),
            chosen_or_auto(width.has_value(), std::to_string(now)),
            adjuster([now](Choices& choices, int way) { choices.options.width = step_from(now, way, widths); })};
}

MenuItem ImportScreen::colors_item() {
    static constexpr std::array counts{2, 3, 4, 6, 8, 12, 16, 24, 32};
    const std::optional<int> colors = model_.choices().options.colors;
    const int now =
        colors.value_or(model_.chosen() ? static_cast<int>(histogram_of(model_.chosen()->picture).size()) : 0);
    return {tr("Colours"),
            {},
            tr("Fewer colours take fewer pieces."),
            chosen_or_auto(colors.has_value(), std::to_string(now)),
            adjuster([now](Choices& choices, int way) { choices.options.colors = step_from(now, way, counts); })};
}

MenuItem ImportScreen::crop_item() {
    static constexpr std::array percents{20, 30, 40, 50, 60, 70, 80, 90};
    const Point size{model_.image().image.width(), model_.image().image.height()};
    const std::optional<Bounds> crop = model_.choices().crop;
    const Bounds now = crop.value_or(Bounds{{}, size.x, size.y});
    const int percent =
        static_cast<int>(std::lround(std::max(100.0 * now.width / size.x, 100.0 * now.height / size.y)));
    // About the middle of what is there, and by more than rounding, or a small image would stick.
    const auto zoom = [size, now, percent](Choices& choices, int way) {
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

MenuItem ImportScreen::field_item() {
    const std::optional<Color> chosen = model_.choices().options.background;
    const Color now = chosen.value_or(model_.chosen() ? model_.chosen()->background : default_art_background);
    const auto type = [this, now] {
        ask(shell_, tr("The field's colour"), label_of(now), [this](const std::string& text) {
            Choices choices = model_.choices();
            choices.options.background = parse_color(text);
            model_.choose(choices);
        });
    };
    const auto cycle = [chosen](Choices& choices, int way) {
        // The place after the last is for the automatic choice.
        const int count = static_cast<int>(field_backgrounds.size());
        const auto found = std::ranges::find_if(field_backgrounds, [&](Color color) { return color == chosen; });
        const int next = cycled(static_cast<int>(found - field_backgrounds.begin()), way, count + 1);
        choices.options.background = next < count ? std::optional(field_backgrounds[next]) : std::nullopt;
    };
    return {tr("Field"), type, tr("What the pieces fall against. Enter types a colour."),
            chosen_or_auto(chosen.has_value(), label_of(now)), adjuster(cycle)};
}

std::vector<MenuItem> ImportScreen::items() {
    const auto toggle = [](Choices& choices, int /*way*/) {
        choices.options.keep_background = !choices.options.keep_background;
    };
    std::vector<MenuItem> items{size_item(),
                                colors_item(),
                                crop_item(),
                                {tr("Background"),
                                 {},
                                 tr("The flat colour around the subject, if there is one."),
                                 model_.choices().options.keep_background ? tr("Keep") : tr("Remove"),
                                 adjuster(toggle)},
                                field_item()};
    if (const int frames = model_.image().frames; frames > 1) {
        const auto turn = [this, frames](int way) {
            messages_.attempt([&] { model_.show_frame(cycled(model_.frame(), way, frames)); });
            source_ = ImageView(model_.image().image);
        };
        items.push_back({tr("Frame"),
                         {},
                         tr("Which picture of the animation."),
                         tr("{0} of {1}", model_.frame() + 1, frames),
                         turn});
    }
    return items;
}

void ImportScreen::on_navigate(Navigation navigation) {
    if (navigation == Navigation::back) {
        shell_.close();
    } else {
        menu_.navigate(items(), navigation);
    }
}

void ImportScreen::on_drag_end() {
    if (!drag_) return;
    const Bounds bounds = std::exchange(drag_, std::nullopt)->bounds();
    const Image& image = model_.image().image;
    constexpr int slip = 40;  // Less than this part of the image was meant as a click.
    const bool is_click = bounds.width <= 1 + image.width() / slip && bounds.height <= 1 + image.height() / slip;
    model_.choose({model_.choices().options, is_click ? std::nullopt : std::optional(bounds)});
}

void ImportScreen::draw_source(Frame& frame, Rect box) {
    const Theme& theme = frame.theme();
    // Between light and dark, so that black and white art both show through their transparent parts.
    frame.rounded(box, mix(theme.background, theme.text, 28), 10);
    const Rect place = source_.draw_within(frame.canvas(), box.inset(frame.px(12)));
    const Point size{model_.image().image.width(), model_.image().image.height()};
    frame.add({.rect = box, .on_drag = [this, place, size](const Pointer& pointer) {
                   const Point at{std::clamp((pointer.at.x - place.x) * size.x / place.w, 0, size.x - 1),
                                  std::clamp((place.bottom() - 1 - pointer.at.y) * size.y / place.h, 0, size.y - 1)};
                   drag_ = {drag_ ? drag_->from : at, at};
               }});

    const std::optional<Bounds> crop = drag_ ? drag_->bounds() : model_.choices().crop;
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

void ImportScreen::draw_preview(Frame& frame, Rect box) const {
    const std::optional<paint::AutoPicture>& chosen = model_.chosen();
    const bool is_shown = chosen && model_.problem().empty();
    frame.rounded(box, is_shown ? chosen->background : frame.theme().panel, 10);
    if (is_shown)
        draw_picture_within(frame.canvas(), box.inset(frame.px(12)), chosen->picture, frame.px(30), art_relief);
}

void ImportScreen::draw_summary(Frame& frame, Rect column) const {
    const Theme& theme = frame.theme();
    if (!model_.problem().empty()) {
        frame.paragraph(column, model_.problem(), {16, theme.alarm});
        return;
    }
    const std::optional<Artwork>& artwork = model_.artwork();
    frame.text(column.cut_top(frame.px(36)),
               artwork ? tr_n("{1} on {0} field", "{1} on {0} fields", std::ssize(artwork->panels),
                              pieces_text(artwork->picture_length()))
                       : tr("Painting"),
               {22, artwork ? theme.highlight : theme.muted});
    if (!model_.chosen()) return;
    for (const std::string& line : describe(*model_.chosen())) frame.paragraph(column, line, {15, theme.muted});
}

void ImportScreen::draw(Frame& frame, Rect area) {
    Rect page = area.inset(frame.px(24), frame.px(6));
    frame.text(page.cut_top(frame.px(50)), title_from(model_.file()), {26, frame.theme().text});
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

void ImportScreen::save(const Artwork& artwork) {
    save_document(saved_, artwork, folder_);
    messages_.tell(tr("Saved {0}", text_of(saved_.target)));
}

std::vector<Hint> ImportScreen::hints() {
    const auto once_painted = [this](std::function<void(const Artwork&)> use) {
        return [this, use = std::move(use)] { model_.when_painted(use); };
    };
    return {
        shortcut(SDLK_v, tr("Video"), once_painted([this](const Artwork& art) { shell_.exporter.start(art); })),
        shortcut(SDLK_p, tr("Play"), once_painted([this](const Artwork& art) { open_playback(shell_, {art}); })),
        shortcut(SDLK_e, tr("Edit"),
                 once_painted([this](const Artwork& /*art*/) { open_editor(shell_, model_.document()); })),
        shortcut(SDLK_s, tr("Save"), [this] { model_.save_when_painted([this](const Artwork& art) { save(art); }); }),
        {{Arrow::up, Arrow::down}, tr("Choose")},
        {{Arrow::left, Arrow::right}, tr("Change")},
        shell_.back_hint()};
}

}  // namespace tetris::ui
