#include <algorithm>
#include <utility>

#include "draw/field_view.hpp"
#include "tetris/core/error.hpp"
#include "ui/pages.hpp"
#include "ui/studio/choice_items.hpp"
#include "ui/studio/document_screen.hpp"
#include "ui/studio/source_view.hpp"
#include "ui/widgets/menu.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// An image beside the picture that it will become, with the few choices that decide it. Words need no image.
class PreviewScreen : public DocumentScreen {
public:
    PreviewScreen(Shell& shell, OpenedFile image) : DocumentScreen(shell, std::move(image)) {}

    void draw(Frame& frame, Rect area) override {
        if (frame.is_upright()) return draw_upright(frame, area.inset(frame.px(12), frame.px(4)));
        constexpr int row_height = 32;
        Rect page = area.inset(frame.px(24), frame.px(6));
        draw_headline(frame, page.cut_top(frame.px(46)));
        const std::vector<MenuItem> all = choices_.all();
        // Without an image, the words take the first column.
        const std::size_t split =
            document_.conversion().has_image() ? choices_.image_items().size() : choices_.word_items().size();
        frame.text(page.cut_bottom(frame.px(24)).inset(frame.px(16), 0), menu_.selected_item(all).help,
                   {14, frame.theme().muted});
        Rect foot = page.cut_bottom(frame.target(row_height) * static_cast<int>(std::max(split, all.size() - split)));
        draw_notes(frame, page.cut_bottom(frame.px(52)).inset(frame.px(16), frame.px(5)));

        const int half = (page.w - frame.px(16)) / 2;
        if (document_.conversion().has_image())
            source_.draw(frame, page.cut_left(half), document_.conversion().remains(), document_.choices().crop);
        draw_preview(frame, document_.conversion().has_image() ? page.cut_right(half) : page);
        Rect left = foot.cut_left(half);
        Rect right = foot.cut_right(half);
        menu_.draw_part(frame, left, all, row_height, 0, split);
        menu_.draw_part(frame, right, all, row_height, split, all.size());
    }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints = document_hints();
        hints.insert(hints.end(), {shortcut(SDLK_e, tr("Edit"), [this] { open_editor_on(shell_, document_); }),
                                   control_shortcut(SDLK_z, tr("Undo"), [this] { document_.undo(); }),
                                   control_shortcut(SDLK_v, tr("Paste"), [this] { paste_image(shell_); }),
                                   {{Arrow::up, Arrow::down}, tr("Choose")},
                                   {{Arrow::left, Arrow::right}, tr("Change")},
                                   shell_.back_hint()});
        return hints;
    }

    void on_navigate(Navigation navigation) override {
        if (navigation == Navigation::back) {
            shell_.close();
        } else {
            menu_.navigate(choices_.all(), navigation);
        }
    }

    void on_drag_end() override {
        const auto [click, crop] = source_.end_drag();
        ImageChoices choices = document_.choices();
        if (crop) {
            const Image& image = document_.conversion().image->image;
            choices.crop = *crop == Bounds{{}, image.width(), image.height()} ? std::nullopt : crop;
        }
        if (click && document_.conversion().remains()->contains(*click) &&
            (*document_.conversion().remains())[*click].is_visible()) {
            choices.removed.push_back(*click);
        }
        if (choices == document_.choices()) return;
        choices_.choose(choices);
        // So that each click is a step of undo, however quickly they come.
        shell_.wait_until([this] { return !document_.is_converting(); });
    }

    void on_input_lost() override {
        source_.end_drag();
        DocumentScreen::on_input_lost();
    }

private:
    /// The image stands beside the picture, or over it if that shows both larger. The choices scroll under both.
    void draw_upright(Frame& frame, Rect page) {
        constexpr int rows_shown = 5;
        draw_headline(frame, page.cut_top(frame.px(40)));
        const std::vector<MenuItem> all = choices_.all();
        draw_help(frame, page.cut_bottom(frame.px(34)), menu_.selected_item(all).help);
        Rect rows = page.cut_bottom(frame.px(finger_size) * std::min(rows_shown, static_cast<int>(all.size())));
        menu_.draw(frame, rows, all, finger_size);
        draw_notes(frame, page.cut_bottom(frame.px(44)).inset(0, frame.px(4)));
        if (document_.conversion().has_image()) {
            const Image& image = *document_.conversion().remains();
            const bool is_stacked = image.width() * page.h > image.height() * page.w;
            const Rect half = is_stacked ? page.cut_top(page.h / 2) : page.cut_left(page.w / 2);
            source_.draw(frame, half.inset(frame.px(2)), document_.conversion().remains(), document_.choices().crop);
            page = page.inset(frame.px(2));
        }
        draw_preview(frame, page);
    }

    void draw_preview(Frame& frame, Rect box) const {
        const Drawing& drawing = document_.drawing();
        frame.rounded(box, document_.has_failed_to_convert() ? frame.theme().panel : drawing.background(), 10);
        if (document_.has_failed_to_convert()) return;
        draw_picture_within(frame.canvas(), box.inset(frame.px(12)),
                            drawing.is_field() ? cropped(drawing.picture()) : drawing.picture(), frame.px(30),
                            art_relief);
    }

    void draw_headline(Frame& frame, Rect line) const {
        const std::optional<Document::Outcome>& outcome = document_.outcome();
        if (!outcome || outcome->painting) {
            const std::string cost = outcome ? cost_text(outcome->painting->artwork) : tr("Painting");
            const TextStyle style{frame.is_upright() ? 15 : 20, outcome ? frame.theme().highlight : frame.theme().muted,
                                  Align::right};
            frame.text(line.cut_right(frame.text_width(cost, style) + frame.px(16)), cost, style);
        }
        frame.text(line, document_.heading(), {26, frame.theme().text});
    }

    [[nodiscard]] std::vector<std::string> notes() const {
        if (!document_.is_as_converted() || document_.conversion().choices.edited) return {tr("With your edits")};
        const Picture& picture = document_.conversion().picture;
        if (!document_.conversion().has_image()) return {tr("{0} × {1}", picture.width(), picture.height())};
        std::vector<std::string> notes = describe(document_.conversion().chosen);
        const bool is_opaque = std::ranges::count(document_.conversion().chosen.picture, std::optional<Color>()) == 0;
        if (document_.conversion().found_no_background() && is_opaque) {
            notes.push_back(tr("No flat background was found to remove: click on the parts that should go"));
        }
        return notes;
    }

    void draw_notes(Frame& frame, Rect area) const {
        const std::optional<Document::Outcome>& outcome = document_.outcome();
        const std::string problem = outcome && !outcome->painting ? outcome->problem : document_.conversion().problem;
        if (!problem.empty()) {
            frame.excerpt(area, problem, {15, frame.theme().alarm});
            return;
        }
        std::string all;
        for (const std::string& note : notes()) all += (all.empty() ? "" : "  ·  ") + note;
        frame.excerpt(area, all, {14, frame.theme().muted});
    }

    ChoiceItems choices_{shell_, document_};
    SourceView source_;
    Menu menu_;
};

}  // namespace

void open_preview(Shell& shell, OpenedFile image) {
    // A pasted image or a greeting has no file for its draft to belong to.
    if (image.source.empty()) image.source = unused_draft(shell.folders.user, "picture");
    shell.open(std::make_unique<PreviewScreen>(shell, std::move(image)));
}

void open_greeting(Shell& shell) {
    ask(shell, words_question(), "", [&shell](const std::string& text) {
        if (text.empty()) throw Error(tr("Type some words"));
        const auto show = [&shell](OpenedFile opened) { open_preview(shell, std::move(opened)); };
        shell.wait_for<OpenedFile>(show, greeting, text);
    });
}

}  // namespace tetris::ui
