// The export page: a preview of the clip beside the choices that make it.

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "io/color_text.hpp"
#include "io/system/file_names.hpp"
#include "tetris/core/error.hpp"
#include "ui/export/clip_preview.hpp"
#include "ui/pages.hpp"
#include "ui/widgets/menu.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

using Seconds = std::chrono::seconds;

/// The next or previous of `choices`, going round through the empty one, which is Auto.
template <class Value, std::size_t Count>
std::optional<Value> cycled_with_auto(std::optional<Value> now, int way, const std::array<Value, Count>& choices) {
    const auto index = static_cast<int>(std::ranges::find(choices, now) - choices.begin());
    const std::size_t next = cycled(index, way, Count + 1);
    return next < Count ? std::optional(choices[next]) : std::nullopt;
}

/// A round step with which a held key crosses a game of this length in a few seconds.
Seconds range_step_for(Seconds length) {
    constexpr int most_presses = 150;
    for (const int step : {1, 5, 15, 60}) {
        if (length.count() <= std::int64_t{step} * most_presses) return Seconds(step);
    }
    return std::chrono::minutes(10);
}

class ExportScreen : public Screen {
public:
    ExportScreen(Shell& shell, ExportSubject subject)
        : shell_(shell),
          subject_(std::move(subject)),
          choices_(recall_export_choices(shell.folders.user, shell.messages)),
          preview_(shell.jobs) {
        preview_.show(subject_.content, choices_.format, choices_.clip_options());
    }

    void draw(Frame& frame, Rect area) override {
        if (frame.is_upright()) {
            constexpr int rows_shown = 4;
            const std::vector<MenuItem> all = items();
            draw_help(frame, area.cut_bottom(frame.px(34)).inset(frame.px(12), 0), menu_.selected_item(all).help);
            Rect rows = area.cut_bottom(frame.px(finger_size) * rows_shown).inset(frame.px(12), 0);
            menu_.draw(frame, rows, all, finger_size);
            preview_.draw(frame, area);
            return;
        }
        Rect page = area.centred(std::min(area.w, frame.px(1300)), area.h).inset(0, frame.px(10));
        Rect column = page.cut_right(frame.px(400));
        column.cut_right(frame.px(16));
        preview_.draw(frame, page);

        column = column.centred(column.w, std::min(column.h, frame.px(600)));
        frame.text(column.cut_top(frame.px(56)).inset(frame.px(16), 0), tr("Export"), {26, frame.theme().text});
        const std::vector<MenuItem> all = items();
        menu_.draw(frame, column, all);
        column = column.inset(frame.px(16), frame.px(8));
        frame.excerpt(column, menu_.selected_item(all).help, {14, frame.theme().muted});
    }

    std::vector<Hint> hints() override {
        const std::vector<MenuItem> all = items();
        const MenuItem& item = menu_.selected_item(all);
        std::vector<Hint> hints{is_on_first_row() ? shell_.controls.accept_hint(item.label)
                                                  : shortcut(SDLK_v, all.front().label, [this] { start(); }),
                                {{Arrow::up, Arrow::down}, tr("Choose")}};
        if (item.on_adjust) hints.push_back({{Arrow::left, Arrow::right}, tr("Change")});
        if (item.on_accept && !is_on_first_row()) hints.push_back(shell_.controls.accept_hint(tr("Set")));
        if (preview_.moves()) std::ranges::move(transport().hints(), std::back_inserter(hints));
        if (const std::optional<Hint> show = shell_.exporter.show_in_folder_hint()) hints.push_back(*show);
        hints.push_back(shell_.back_hint());
        return hints;
    }

    bool on_press(const Press& press) override {
        if (press.down && press.key == SDLK_HOME) preview_.play_from_start();
        if (press.down && press.key == SDLK_END) preview_.pause_at_end();
        return false;
    }

    void on_navigate(Navigation navigation) override {
        if (navigation == Navigation::back) {
            shell_.close();
        } else if (is_on_first_row() && (navigation == Navigation::left || navigation == Navigation::right)) {
            transport().navigate(navigation);
        } else {
            menu_.navigate(items(), navigation);
        }
    }

    void update(Milliseconds passed) override { preview_.update(passed); }
    std::optional<Milliseconds> next_update() override { return preview_.next_update(); }
    void on_close() override { remember_export_choices(choices_, shell_.folders.user, shell_.messages); }

private:
    /// It has no value to change, so there Left and Right step through the preview.
    [[nodiscard]] bool is_on_first_row() const { return menu_.selected() == 0; }

    Transport transport() {
        Transport transport = preview_.transport();
        if (!is_on_first_row()) transport.step = nullptr;
        return transport;
    }

    void start() {
        if (shell_.exporter.start(subject_, choices_)) shell_.close();
    }

    /// Makes a change to the choices, and has the preview follow.
    void choose(const std::function<void()>& change) {
        const ExportChoices before = choices_;
        change();
        if (choices_ != before) preview_.show(subject_.content, choices_.format, choices_.clip_options());
    }

    /// For a row's arrows.
    std::function<void(int)> adjuster(const std::function<void(int)>& change) {
        return [this, change](int way) { choose([&] { change(way); }); };
    }

    /// For a row whose value can be typed.
    std::function<void()> asker(const std::string& question, const std::string& offered,
                                const std::function<void(const std::string&)>& use) {
        return [this, question, offered, use] {
            ask(shell_, question, offered, [this, use](const std::string& text) { choose([&] { use(text); }); });
        };
    }

    MenuItem switch_item(std::string label, std::string help, bool& is_on) {
        return {std::move(label), {}, std::move(help), is_on ? tr("On") : tr("Off"), adjuster([&is_on](int /*way*/) {
                    is_on = !is_on;
                })};
    }

    std::vector<MenuItem> items() {
        std::vector<MenuItem> items{start_item(), format_item(), shape_item()};
        if (preview_.moves()) items.push_back(length_item());
        if (const auto* const game = std::get_if<Timeline>(&subject_.content)) {
            const Seconds length = std::max(Seconds(1), std::chrono::ceil<Seconds>(game->stops.back()));
            items.push_back(range_item(true, length));
            items.push_back(range_item(false, length));
        }
        items.push_back(caption_item());
        items.push_back(
            switch_item(tr("Counters"), tr("The figures, such as pieces and lines."), choices_.clip.counters));
        items.push_back(backdrop_item());
        if (choices_.format == ClipFormat::video) {
            items.push_back(switch_item(tr_as("of a clip", "Music"), tr("Without it, only the pieces are heard."),
                                        choices_.clip.music));
        }
        if (shell_.page == nullptr) items.push_back(folder_item());
        return items;
    }

    MenuItem start_item() {
        static constexpr std::array labels{Phrase("Make a video"), Phrase("Make a GIF"), Phrase("Make a cover")};
        return {.label = labels[static_cast<std::size_t>(choices_.format)].text(),
                .on_accept = [this] { start(); },
                .help = folder().empty() || shell_.page != nullptr ? "" : tr("It is saved in {0}", text_of(folder())),
                .icon = Icon::play};
    }

    MenuItem format_item() {
        static constexpr std::array names{Phrase("Video"), Phrase("GIF"), Phrase("Cover")};
        const auto index = static_cast<int>(choices_.format);
        return {tr("Format"),
                {},
                tr("A video has sound, a GIF loops, and a cover is the last frame as a PNG."),
                names[index].text(),
                adjuster([this, index](int way) {
                    choices_.format = static_cast<ClipFormat>(cycled(index, way, names.size()));
                })};
    }

    MenuItem shape_item() {
        static constexpr std::array shapes{ClipShape::tall, ClipShape::square, ClipShape::wide};
        std::optional<ClipShape>& shape = choices_.clip.shape;
        return {tr_as("of a clip", "Shape"),
                {},
                tr("9:16 fills a phone, 1:1 suits a feed, and 16:9 a wide screen."),
                chosen_or_auto(shape.has_value(), std::string(info_of(shape.value_or(plan().shape)).name)),
                adjuster([&shape](int way) { shape = cycled_with_auto(shape, way, shapes); })};
    }

    MenuItem length_item() {
        static constexpr std::array lengths{5, 8, 10, 15, 20, 30, 45, 60, 90, 120, 180};
        std::optional<int>& seconds = choices_.clip.seconds;
        const int now = seconds.value_or(plan().time.frames / std::max(1, plan().time.frames_a_second));
        const auto read = [&seconds](const std::string& text) {
            seconds = text.empty()
                          ? std::nullopt
                          : std::optional<int>(parse_number(text, tr("Length"), clip_seconds.low, clip_seconds.high));
        };
        return {tr("Length"),
                asker(tr("How many seconds? Leave it empty to have that chosen."), std::to_string(now), read),
                tr("The pieces speed up to fit. Select it to type a number."),
                chosen_or_auto(seconds.has_value(), tr("{0} s", now)),
                adjuster([&seconds, now](int way) { seconds = step_from(now, way, lengths); })};
    }

    /// The start or the end of the part of a game that is shown. They stay at least a second apart.
    MenuItem range_item(bool is_start, Seconds length) {
        const Seconds from = choices_.clip.from.value_or(Seconds(0));
        const Seconds to = choices_.clip.to.value_or(length);
        const Seconds now = is_start ? from : to;
        const Seconds low = is_start ? Seconds(0) : from + Seconds(1);
        const Seconds high = is_start ? to - Seconds(1) : length;
        const std::string label = is_start ? tr_as("a time", "From") : tr_as("a time", "To");
        const auto set = [this, is_start](Seconds time) {
            (is_start ? choices_.clip.from : choices_.clip.to) = time;
            is_start ? preview_.play_from_start() : preview_.pause_at_end();
        };
        const auto read = [=](const std::string& text) {
            const Seconds whole_game = is_start ? low : high;
            const Seconds time = text.empty() ? whole_game : parse_clock(text, label);
            if (time < low || time > high)
                throw Error(tr("Choose a time from {0} to {1}", clock_text(low), clock_text(high)));
            set(time);
        };
        return {label, asker(tr("{0} ({1} to {2})", label, clock_text(low), clock_text(high)), clock_text(now), read),
                tr("The part of the game to show. Select it to type a time."), clock_text(now),
                adjuster([=](int way) { set(std::clamp(now + way * range_step_for(length), low, high)); })};
    }

    MenuItem caption_item() {
        const std::string words = choices_.clip.caption.value_or(usual_caption(subject_.content));
        const auto type = asker(tr("The caption. Leave it empty for none."), words, [this](const std::string& text) {
            choices_.clip.caption = text;
            if (!text.empty()) choices_.shows_caption = true;
        });
        MenuItem item = switch_item(tr("Caption"), tr("Select it to type the words."), choices_.shows_caption);
        item.on_accept = type;
        if (words.empty()) {
            item.value = tr_as("of a caption", "None");
            item.on_adjust = [type](int /*way*/) { type(); };
        } else if (choices_.shows_caption) {
            item.value = words;
        }
        return item;
    }

    MenuItem backdrop_item() {
        std::optional<Color>& backdrop = choices_.clip.backdrop;
        const std::string now = label_of(backdrop.value_or(plan().backdrop));
        const auto read = [&backdrop](const std::string& text) {
            backdrop = text.empty() ? std::nullopt : std::optional(parse_color(text));
        };
        return {tr("Backdrop"),
                asker(tr("The backdrop, as six hex digits. Leave it empty to have that chosen."), now, read),
                tr("The colour around the field. Select it to type one."), chosen_or_auto(backdrop.has_value(), now),
                adjuster([&backdrop](int way) { backdrop = cycled_with_auto(backdrop, way, offered_backgrounds); })};
    }

    MenuItem folder_item() {
        const auto read = [this](const std::string& text) {
            const std::filesystem::path typed =
                (shell_.folders.browsed / typed_path(text) / "").lexically_normal().parent_path();
            if (text.empty() || typed == shell_.exporter.folder_for({.format = choices_.format})) {
                choices_.folder.clear();
            } else if (std::error_code ignored; std::filesystem::is_directory(typed, ignored)) {
                choices_.folder = typed;
            } else {
                throw Error(tr("there is no folder {0}", text_of(typed)));
            }
        };
        const std::filesystem::path now = folder();
        return {tr("Folder"),
                asker(tr("The folder to save in. Leave it empty for your Videos or Pictures."), text_of(now), read),
                text_of(now),
                chosen_or_auto(!choices_.folder.empty(), text_of(now.has_filename() ? now.filename() : now))};
    }

    [[nodiscard]] std::filesystem::path folder() const { return shell_.exporter.folder_for(choices_); }
    [[nodiscard]] const ClipPlan& plan() const { return preview_.plan(); }

    Shell& shell_;
    ExportSubject subject_;
    ExportChoices choices_;
    ClipPreview preview_;
    Menu menu_;
};

}  // namespace

void open_export(Shell& shell, ClipContent content, const std::filesystem::path& stem) {
    shell.open(std::make_unique<ExportScreen>(shell, ExportSubject{std::move(content), stem}));
}

void open_export(Shell& shell, const Replay& replay, const std::filesystem::path& stem) {
    const auto show = [&shell, stem](Timeline timeline) { open_export(shell, std::move(timeline), stem); };
    shell.wait_for<Timeline>(show, timeline_of, replay);
}

}  // namespace tetris::ui
