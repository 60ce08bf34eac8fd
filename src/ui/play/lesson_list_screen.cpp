// Pages of lessons, with the stars that each has earned.

#include "draw/field_view.hpp"
#include "io/lesson_file.hpp"
#include "io/system/file_names.hpp"
#include "tetris/core/error.hpp"
#include "ui/pages.hpp"
#include "ui/widgets/card.hpp"
#include "ui/widgets/tile_grid.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

/// Its picture, or else its field with the first outlines that it shows anyway.
Picture thumbnail_picture(const Lesson& lesson) {
    const Palette palette = lesson.palette.value_or(play_palette);
    if (lesson.picture) return cropped(picture_of(*lesson.picture, palette));
    Playfield field = lesson.start.field;
    for (const LessonStep& step : lesson.steps) {
        const auto has_room = [&](const Outline& outline) { return field.stack().fits(outline.cells); };
        if (lesson.help == Lesson::Help::none || !std::ranges::all_of(step, has_room)) break;
        for (const auto& [block, cells] : step) {
            for (const Point cell : cells) field.fill(cell, block);
        }
    }
    constexpr int least_rows = 7;
    return picture_of(field, palette).part({}, field.stack().width(), std::max(least_rows, field.stack().height()));
}

class LessonListScreen : public Screen {
public:
    explicit LessonListScreen(Shell& shell) : shell_(shell) {
        for (const std::filesystem::path& file : all_lesson_files(shell.folders)) items_.push_back({file});
        choose_next_to_do();
    }

    void on_return() override { choose_next_to_do(); }

    void on_navigate(Navigation navigation) override {
        grid_.navigate(navigation);
        if (navigation == Navigation::back) shell_.close();
        if (navigation == Navigation::accept && !items_.empty())
            shell_.messages.attempt([this] { open_lesson(shell_, items_[grid_.selected()].file); });
    }

    void draw(Frame& frame, Rect area) override {
        grid_.draw(frame, area, tr("Lessons"),
                   {[this](int index) { return label_of(items_[index]); },
                    [&](int index, Rect place) { draw_picture(frame, items_[index], place); },
                    [this] { on_navigate(Navigation::accept); }});
    }

    std::vector<Hint> hints() override {
        return {{{Arrow::left, Arrow::right, Arrow::up, Arrow::down}, tr("Choose")},
                shell_.controls.accept_hint(tr("Start")),
                shortcut(SDLK_o, tr("Open a file"), [this] { open_browser(shell_); }),
                shortcut(SDLK_PAGEDOWN, tr("Next page"), [this] { grid_.move_by(grid_.page_size()); }),
                shell_.back_hint()};
    }

private:
    struct Item {
        std::filesystem::path file;
        // These are read when its page is first shown.
        std::optional<TileLabel> label;
        Picture picture;
        std::optional<Color> background;
    };

    [[nodiscard]] LessonRecord record_of(const Item& item) const {
        return shell_.progress.record_of(lesson_key(item.file));
    }

    /// The first with no star, from the one that is chosen on.
    void choose_next_to_do() {
        const auto next = std::find_if(items_.begin() + grid_.selected(), items_.end(),
                                       [this](const Item& item) { return record_of(item).stars == 0; });
        grid_.reset(static_cast<int>(items_.size()),
                    next == items_.end() ? grid_.selected() : static_cast<int>(next - items_.begin()));
    }

    TileLabel label_of(Item& item) const {
        try {
            if (std::vector<std::string> ignored; !item.label) {
                const Lesson lesson = load_lesson(item.file, ignored);
                item = {item.file, TileLabel{lesson.title, lesson.chapter}, thumbnail_picture(lesson),
                        lesson.background};
            }
        } catch (const Error&) {
            item.label = {title_from(item.file), tr("Cannot be read"), true};
        }
        TileLabel label = *item.label;
        if (const LessonRecord record = record_of(item); !record.recent.empty())
            label.remark = tr("{0} of the last {1}", record.recent_successes(), record.recent.size());
        return label;
    }

    void draw_picture(Frame& frame, const Item& item, Rect place) const {
        draw_stars(frame, place.cut_bottom(frame.px(24)), record_of(item).stars, 18);
        frame.rounded(place, item.background.value_or(frame.theme().well), 6);
        draw_picture_within(frame.canvas(), place.inset(frame.px(5)), item.picture, frame.px(14), play_relief);
    }

    Shell& shell_;
    std::vector<Item> items_;
    TileGrid grid_;
};

}  // namespace

void open_lessons(Shell& shell, bool starts_first) {
    shell.open(std::make_unique<LessonListScreen>(shell));
    if (starts_first) shell.top().on_navigate(Navigation::accept);
}

}  // namespace tetris::ui
