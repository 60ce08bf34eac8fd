#include "ui/studio/choice_items.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <utility>

#include "art/contrast.hpp"
#include "art/layout.hpp"
#include "io/color_text.hpp"
#include "tetris/core/error.hpp"
#include "ui/pages.hpp"
#include "ui/studio/document_screen.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// Pink, red, orange, yellow, green, blue, purple, white and ink black.
constexpr std::array word_inks{rgb(0xE0457B), rgb(0xE0424D), rgb(0xF08A24), rgb(0xFFC93C), rgb(0x3A9D55),
                               rgb(0x3C7DD9), rgb(0x8E5BD6), rgb(0xFFFFFF), rgb(0x2B2D42)};

std::string side_text(Words::Side side) {
    const std::array texts{tr("Above"), tr("Below"), tr_as("of a picture", "Left"), tr_as("of a picture", "Right")};
    return texts[static_cast<std::size_t>(side)];
}

}  // namespace

void ChoiceItems::choose(const ImageChoices& choices) {
    shell_.messages.attempt([&] { document_.choose(choices); });
}

std::function<void(int)> ChoiceItems::adjuster(const std::function<void(ImageChoices&, int)>& change) {
    return [this, change](int way) {
        ImageChoices choices = document_.choices();
        change(choices, way);
        choose(choices);
    };
}

std::function<void()> ChoiceItems::asker(const std::string& question, const std::string& offered,
                                         const std::function<void(ImageChoices&, const std::string&)>& change) {
    return [this, question, offered, change] {
        ask(shell_, question, offered, [this, change](const std::string& text) {
            ImageChoices choices = document_.choices();
            change(choices, text);
            if (choices != document_.choices()) document_.choose(choices);
        });
    };
}

std::vector<MenuItem> ChoiceItems::all() {
    std::vector<MenuItem> items = document_.conversion().has_image() ? image_items() : std::vector<MenuItem>();
    std::ranges::move(word_items(), std::back_inserter(items));
    items.push_back(field_item());
    if (!document_.drawing().is_field() || document_.has_failed_to_convert()) items.push_back(well_item());
    return items;
}

std::vector<MenuItem> ChoiceItems::image_items() {
    std::vector<MenuItem> items{size_item(), colors_item(), crop_item(), background_item(), tolerance_item()};
    if (const int frames = document_.conversion().image->frames; frames > 1) {
        const auto turn =
            adjuster([frames](ImageChoices& choices, int way) { choices.frame = cycled(choices.frame, way, frames); });
        items.push_back({tr("Frame"),
                         {},
                         tr("Which picture of the animation."),
                         tr("{0} of {1}", document_.choices().frame + 1, frames),
                         turn});
    }
    return items;
}

MenuItem ChoiceItems::size_item() {
    static constexpr std::array widths{9, 12, 14, 16, 18, 22, 27, 32, 36, 45, 54, 63, 72, 90, 108};
    const std::optional<int> width = document_.choices().options.width;
    const int now = width.value_or(document_.conversion().chosen.picture.width());
    const auto type = asker(tr("How many cells across? Leave it empty to have that chosen."), std::to_string(now),
                            [this](ImageChoices& choices, const std::string& text) {
                                paint::AutoOptions& options = choices.options;
                                options.width.reset();
                                if (!text.empty()) options.width = parse_number(text, tr("Width"), 1, max_mural_side);
                                if (options.width > max_well_picture_side && std::exchange(options.for_well, false))
                                    shell_.messages.tell(only_a_mural_text());
                            });
    return {tr("Width"), type, tr("Cells across. Select it to type a number."),
            chosen_or_auto(width.has_value(), std::to_string(now)),
            adjuster([now](ImageChoices& choices, int way) { choices.options.width = step_from(now, way, widths); })};
}

MenuItem ChoiceItems::colors_item() {
    static constexpr std::array counts{2, 3, 4, 6, 8, 12, 16, 24, 32};
    const std::optional<int> colors = document_.choices().options.colors;
    const int now = colors.value_or(static_cast<int>(histogram_of(document_.conversion().chosen.picture).size()));
    return {tr("Colours"),
            {},
            tr("Fewer colours take fewer pieces."),
            chosen_or_auto(colors.has_value(), std::to_string(now)),
            adjuster([now](ImageChoices& choices, int way) { choices.options.colors = step_from(now, way, counts); })};
}

MenuItem ChoiceItems::crop_item() {
    static constexpr std::array percents{20, 30, 40, 50, 60, 70, 80, 90};
    const Point size{document_.conversion().image->image.width(), document_.conversion().image->image.height()};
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
    const auto take_all = adjuster([](ImageChoices& choices, int /*way*/) { choices.crop.reset(); });
    return {tr("Crop"), [take_all] { take_all(1); },
            tr("Or drag over the image, and then the box or its handles. Select it to take all of it again."),
            crop ? tr("{0}%", percent) : tr("Whole image"), adjuster(zoom)};
}

MenuItem ChoiceItems::background_item() {
    const auto toggle = [](ImageChoices& choices, int /*way*/) {
        choices.options.keep_background = !choices.options.keep_background;
    };
    const std::string removal = document_.conversion().found_no_background() ? tr("None found") : tr("Remove");
    return {tr("Background"),
            {},
            tr("The flat colour around the subject, if there is one. A click on the image removes any other part."),
            document_.choices().options.keep_background ? tr("Keep") : removal,
            adjuster(toggle)};
}

MenuItem ChoiceItems::tolerance_item() {
    static constexpr std::array percents{0, 2, 5, 8, ImageChoices::usual_tolerance_percent, 16, 20, 25, 30, 40, 50};
    const int now = document_.choices().tolerance_percent;
    return {tr("Tolerance"),
            {},
            tr("A click on the image removes the part around it, as far as its colour stays this near."),
            tr("{0}%", now),
            adjuster([now](ImageChoices& choices, int way) {
                choices.tolerance_percent = step_from(now, way, percents).value_or(now);
            })};
}

std::vector<MenuItem> ChoiceItems::word_items() {
    const Words& words = document_.choices().words;
    const auto type = asker(words_question(), words.text, [this](ImageChoices& choices, const std::string& text) {
        if (text.empty() && !document_.conversion().has_image()) throw Error(tr("Type some words"));
        choices.words.text = text;
    });
    std::vector<MenuItem> items{{tr("Words"), type,
                                 tr("A greeting or a name, painted in pieces. Select it to type it."),
                                 words.text.empty() ? tr("None") : words.text}};
    if (words.text.empty()) return items;
    items.insert(items.end(), {ink_item(), letter_size_item()});
    if (!document_.conversion().has_image()) return items;
    const auto move = [](ImageChoices& choices, int way) {
        constexpr int count = static_cast<int>(Words::Side::right) + 1;
        choices.words.side = static_cast<Words::Side>(cycled(static_cast<int>(choices.words.side), way, count));
    };
    items.push_back({tr("Place"), {}, tr("Where the words stand."), side_text(words.side), adjuster(move)});
    return items;
}

MenuItem ChoiceItems::ink_item() {
    const Color now = document_.choices().words.ink;
    const auto type =
        asker(tr("Colour, as six hex digits"), label_of(now),
              [](ImageChoices& choices, const std::string& text) { choices.words.ink = parse_color(text); });
    const auto cycle = [now](ImageChoices& choices, int way) {
        const auto index = static_cast<int>(std::ranges::find(word_inks, now) - word_inks.begin());
        choices.words.ink = word_inks[cycled(index, way, word_inks.size())];
    };
    return {tr("Letter colour"), type, tr("Emoji keep their own colours. Select it to type a colour."), label_of(now),
            adjuster(cycle)};
}

MenuItem ChoiceItems::letter_size_item() {
    static constexpr std::array heights{least_letter_height, 8, 10, 12, 14, 16, 20, 24, 32};
    const std::optional<int> height = document_.choices().words.letter_height;
    const auto step = [height](ImageChoices& choices, int way) {
        // From the automatic size, which is near this, one way leads to smaller letters and the other to larger.
        constexpr int usual_height = 10;
        choices.words.letter_height = step_from(height.value_or(usual_height), way, heights);
    };
    return {tr("Letter size"),
            {},
            tr("The height of a capital, in cells. It is less if there is no room."),
            height ? std::to_string(*height) : tr("Auto"),
            adjuster(step)};
}

MenuItem ChoiceItems::well_item() {
    const auto toggle = [this](int /*way*/) {
        ImageChoices choices = document_.choices();
        choices.options.for_well = !choices.options.for_well;
        if (choices.options.for_well && choices.options.width > max_well_picture_side) {
            shell_.messages.complain({only_a_mural_text()});
        } else {
            choose(choices);
        }
    };
    return {tr("Painted in"),
            {},
            tr("In a well the picture rises whole. A mural is many small fields, which join at the end."),
            document_.choices().options.for_well ? tr("One well") : tr("A mural"),
            toggle};
}

MenuItem ChoiceItems::field_item() {
    const std::optional<Color> chosen = document_.choices().options.background;
    const Color now = chosen.value_or(document_.drawing().background());
    const auto type =
        asker(tr("The field's colour"), label_of(now),
              [](ImageChoices& choices, const std::string& text) { choices.options.background = parse_color(text); });
    const auto cycle = [chosen](ImageChoices& choices, int way) {
        // The place after the last is for the automatic choice.
        const int count = static_cast<int>(field_backgrounds.size());
        const auto found = std::ranges::find_if(field_backgrounds, [&](Color color) { return color == chosen; });
        const int next = cycled(static_cast<int>(found - field_backgrounds.begin()), way, count + 1);
        choices.options.background = next < count ? std::optional(field_backgrounds[next]) : std::nullopt;
    };
    return {tr("Field"), type, tr("What the pieces fall against. Select it to type a colour."),
            chosen_or_auto(chosen.has_value(), label_of(now)), adjuster(cycle)};
}

}  // namespace tetris::ui
