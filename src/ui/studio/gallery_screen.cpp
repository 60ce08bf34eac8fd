#include <algorithm>

#include "draw/field_view.hpp"
#include "io/along_bests.hpp"
#include "io/drafts.hpp"
#include "io/gallery.hpp"
#include "io/system/file_names.hpp"
#include "tetris/core/error.hpp"
#include "ui/pages.hpp"
#include "ui/studio/opened_file.hpp"
#include "ui/widgets/tile_grid.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

namespace fs = std::filesystem;

/// Pages of thumbnails: the user's own drafts and art, and then what is shipped. To paint along, it has small pictures
/// first in place of the drafts, and shows which have been painted.
class GalleryScreen : public Screen {
public:
    GalleryScreen(Shell& shell, bool paints_along) : shell_(shell), paints_along_(paints_along) { list(); }

    void on_return() override {
        shell_.after_chores([this] { list(); });
    }

    void on_navigate(Navigation navigation) override {
        grid_.navigate(navigation);
        if (navigation == Navigation::back) shell_.close();
        if (navigation != Navigation::accept) return;
        with_chosen([this](const fs::path& file) { paints_along_ ? paint_along() : open_file(shell_, file); })();
    }

    void draw(Frame& frame, Rect area) override {
        grid_.draw(frame, area, paints_along_ ? tr("Paint along") : tr("Art gallery"),
                   {[this](int index) { return label_of(items_[index]); },
                    [&](int index, Rect place) { draw_picture(frame, items_[index], place); },
                    [this] { on_navigate(Navigation::accept); }});
    }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints{{{Arrow::left, Arrow::right, Arrow::up, Arrow::down}, tr("Choose")}};
        if (paints_along_) {
            hints.push_back(shell_.controls.accept_hint(tr("Paint it yourself")));
        } else {
            add_studio_hints(hints);
        }
        hints.push_back(shortcut(SDLK_PAGEDOWN, tr("Next page"), [this] { grid_.move_by(grid_.page_size()); }));
        hints.push_back(shell_.back_hint());
        return hints;
    }

private:
    struct Item {
        fs::path file;
        bool is_own = false;
        bool has_draft = false;              ///< It is a draft, or a script with unsaved changes.
        std::optional<Thumbnail> thumbnail;  ///< Made when its page is first shown.

        [[nodiscard]] bool is_draft() const { return has_extension(file, draft_extension); }
    };

    [[nodiscard]] fs::path starters() const { return shell_.folders.shipped_art / "starters"; }
    [[nodiscard]] Item chosen() const { return items_.empty() ? Item() : items_[grid_.selected()]; }

    void paint_along() {
        std::vector<fs::path> files(items_.size());
        std::ranges::transform(items_, files.begin(), &Item::file);
        open_paint_along(shell_, std::move(files), static_cast<std::size_t>(grid_.selected()));
    }

    /// Chooses `wanted`, or else the file that was chosen before.
    void list(const fs::path& wanted = {}) {
        const fs::path to_choose = wanted.empty() ? chosen().file : wanted;
        items_.clear();
        const auto add = [this](const fs::path& folder, bool is_own) {
            for (const fs::path& file : art_files_in(folder)) items_.push_back({file, is_own});
        };
        if (paints_along_) add(starters(), false);
        shell_.messages.attempt([&] { add(shell_.folders.user.art(), true); });
        add(shell_.folders.shipped_art, false);
        shell_.messages.attempt([this] {
            if (paints_along_) bests_ = load_along_bests(shell_.folders.user);
            if (!paints_along_ && shell_.folders.user.exists()) add_drafts();
        });
        const auto found = std::ranges::find(items_, to_choose, &Item::file);
        grid_.reset(static_cast<int>(items_.size()),
                    found == items_.end() ? grid_.selected() : static_cast<int>(found - items_.begin()));
    }

    void add_drafts() {
        std::vector<fs::path> drafts = art_files_in(shell_.folders.user.drafts(), draft_extension);
        if (drafts.empty()) return;
        for (Item& item : items_)
            item.has_draft = std::erase(drafts, draft_file_for(shell_.folders.user, item.file)) > 0;
        // Those that are left belong to no script here, so each gets a tile of its own.
        auto place = items_.begin();
        for (const std::filesystem::path& draft : drafts) place = items_.insert(place, {draft, true, true}) + 1;
    }

    /// An action that calls `use` with the chosen file, and shows what it throws.
    std::function<void()> with_chosen(std::function<void(const fs::path&)> use) {
        return [this, use = std::move(use)] {
            if (!items_.empty()) shell_.messages.attempt([&] { use(chosen().file); });
        };
    }

    [[nodiscard]] std::string remark_on(const Item& item) const {
        const std::string pieces = pieces_text(item.thumbnail->pieces);
        if (item.is_draft()) return tr("Not saved yet");
        if (!paints_along_) return item.is_own ? tr("Yours  ·  {0}", pieces) : pieces;
        const Picture& picture = item.thumbnail->picture;
        if (picture.width() > art_field_width || picture.height() > art_picture_rows) return tr("Too large");
        if (!item.thumbnail->is_one_field) return tr("Not one field");
        std::string remark;
        const std::string fingerprint = fingerprint_of(picture);
        for (auto best = bests_.lower_bound(fingerprint); best != bests_.end() && best->first.starts_with(fingerprint);
             ++best) {
            if (best->second.hints == 0) return tr("Painted with no hints");
            remark = tr("Painted");
        }
        if (!remark.empty()) return remark;
        return item.file.parent_path() == starters() ? tr("For beginners")
                                                     : tr_n("{0} row", "{0} rows", picture.height());
    }

    TileLabel label_of(Item& item) const {
        if (!item.thumbnail) item.thumbnail = thumbnail_of(item.file);
        if (!item.thumbnail->problem.empty()) return {item.thumbnail->title, tr("Cannot be read"), true};
        return {item.thumbnail->title, remark_on(item)};
    }

    static void draw_picture(Frame& frame, const Item& item, Rect place) {
        frame.rounded(place, item.thumbnail->background, 6);
        draw_picture_within(frame.canvas(), place.inset(frame.px(5)), item.thumbnail->picture, frame.px(10), {});
        if (!item.has_draft) return;
        const TextStyle style{12, frame.theme().background, Align::centre};
        const Rect mark = place.inset(frame.px(4))
                              .cut_top(frame.px(20))
                              .cut_left(frame.text_width(tr("Draft"), style) + frame.px(12));
        frame.rounded(mark, frame.theme().highlight, 5);
        frame.text(mark, tr("Draft"), style);
    }

    void ask_for_name(const fs::path& file) {
        ask(shell_, tr("New name"), thumbnail_of(file).title, [this, file](const std::string& name) {
            if (name.empty()) throw Error(tr("Type a name"));
            list(rename_art(shell_.folders.user, file, name));
        });
    }

    void remove(const fs::path& file) {
        const std::string title = thumbnail_of(file).title;
        deleted_.push_back(delete_art(shell_.folders.user, file));
        list();
        shell_.messages.tell(tr("{0} was deleted. Undo brings it back.", title));
    }

    void undo_removal() {
        list(restore_art(deleted_.back()));
        deleted_.pop_back();
    }

    void add_studio_hints(std::vector<Hint>& hints) {
        const auto add = [&](SDL_Keycode key, std::string label, std::function<void(const fs::path&)> use) {
            hints.push_back(shortcut(key, std::move(label), with_chosen(std::move(use))));
        };
        const Item item = chosen();
        hints.push_back(shell_.controls.accept_hint(item.is_draft() ? tr("Open") : tr("Play")));
        if (!item.is_draft()) {
            add(SDLK_f, tr("Fair"), [this](const auto& file) { open_fair_game(shell_, file); });
            add(SDLK_t, tr("Trace"), [this](const auto& file) { open_trace(shell_, load_titled_art(file)); });
        }
        add(SDLK_e, tr("Edit"),
            [this](const auto& file) { open_editor(shell_, read_art_or_image(file, shell_.folders.shipped_art)); });
        if (shell_.page != nullptr)
            add(SDLK_d, tr("Download"), [this](const auto& file) { shell_.page->download(file); });
        if (item.is_own) {
            add(SDLK_r, tr("Rename"), [this](const auto& file) { ask_for_name(file); });
            add(SDLK_DELETE, tr("Delete"), [this](const auto& file) { remove(file); });
        }
        // Always on a second line, so that the tiles stay where they are as the choice moves.
        hints.push_back(
            shortcut(SDLK_n, tr("New"), [this] { open_editor(shell_, blank_drawing(shell_.folders.user)); }));
        hints.back().begins_line = true;
        hints.push_back(shortcut(SDLK_o, tr("Open"), [this] { open_browser(shell_); }));
        hints.push_back(paste_image_hint(shell_));
        if (deleted_.empty()) return;
        hints.push_back(
            control_shortcut(SDLK_z, tr("Undo"), [this] { shell_.messages.attempt([this] { undo_removal(); }); }));
    }

    Shell& shell_;
    bool paints_along_;
    std::vector<Item> items_;
    TileGrid grid_;
    AlongBests bests_;
    std::vector<std::vector<MovedFile>> deleted_;  ///< The latest last.
};

}  // namespace

void open_gallery(Shell& shell) { shell.open(std::make_unique<GalleryScreen>(shell, false)); }
void open_along_gallery(Shell& shell) { shell.open(std::make_unique<GalleryScreen>(shell, true)); }

}  // namespace tetris::ui
