#include <algorithm>
#include <map>
#include <variant>

#include "draw/field_view.hpp"
#include "draw/image_view.hpp"
#include "io/gallery.hpp"
#include "io/system/file_names.hpp"
#include "media/link.hpp"
#include "media/picture_source.hpp"
#include "tetris/core/error.hpp"
#include "ui/pages.hpp"
#include "ui/studio/folder_listing.hpp"
#include "ui/widgets/tile_grid.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

void draw_folder_icon(Frame& frame, Rect place, bool leads_up) {
    const Color color = mix(frame.theme().background, frame.theme().accent, leads_up ? 30 : 55);
    const Rect body = place.centred(frame.px(76), frame.px(54));
    frame.rounded({body.x, body.y - frame.px(9), body.w / 2, body.h / 2}, color, 5);
    frame.rounded(body, color, 6);
    if (leads_up) frame.arrow(body.centre(), Arrow::up, frame.theme().text);
}

/// The images, scripts and replays of a folder, with thumbnails.
class BrowserScreen : public Screen {
public:
    /// It starts at the folder that was browsed last, and keeps that up to date.
    explicit BrowserScreen(Shell& shell) : shell_(shell) {
        std::error_code ignored;
        const bool is_there = std::filesystem::is_directory(shell_.folders.browsed, ignored);
        shell_.messages.attempt([&] { open(is_there ? shell_.folders.browsed : shell_.folders.shipped_art); });
    }

    void draw(Frame& frame, Rect area) override {
        const std::filesystem::path& folder = shell_.folders.browsed;
        grid_.draw(frame, area, text_of(folder.has_filename() ? folder.filename() : folder),
                   {[this](int index) { return label_of(index); },
                    [&](int index, Rect place) { draw_picture(frame, index, place); },
                    [this] { on_navigate(Navigation::accept); }});
    }

    std::vector<Hint> hints() override {
        const auto go_to = [this](const std::function<std::filesystem::path()>& folder) {
            return [this, folder] { shell_.messages.attempt([&] { open(folder()); }); };
        };
        return {
            {{Arrow::left, Arrow::right, Arrow::up, Arrow::down}, tr("Choose")},
            shell_.controls.accept_hint(tr("Open")),
            shortcut(SDLK_BACKSPACE, tr("Up a folder"), go_to([this] { return shell_.folders.browsed.parent_path(); })),
            shortcut(SDLK_g, tr("Go to"), [this] { ask_for_path(); }),
            paste_image_hint(shell_),
            shortcut(SDLK_PAGEDOWN, tr("Next page"), [this] { grid_.move_by(grid_.page_size()); }),
            shell_.back_hint()};
    }

    void update(Milliseconds /*passed*/) override {
        if (auto done = previewing_.take()) previews_.insert(*std::move(done));
        std::erase_if(previews_, [this](const auto& preview) {
            return std::abs(preview.first - grid_.selected()) > 2 * grid_.page_size();
        });
        if (const std::optional<int> index = next_to_preview(); index && !previewing_.is_busy()) {
            previewing_.start([](int place, const FolderEntry& entry) { return std::pair(place, preview_of(entry)); },
                              *index, entries_[*index]);
        }
    }

    std::optional<Milliseconds> next_update() override {
        return next_to_preview() && !previewing_.is_busy() ? std::optional(Milliseconds()) : std::nullopt;
    }

    void on_navigate(Navigation navigation) override {
        grid_.navigate(navigation);
        if (navigation == Navigation::back) shell_.close();
        if (navigation == Navigation::accept && !entries_.empty()) {
            shell_.messages.attempt([this, path = entries_[grid_.selected()].path] { open(path); });
        }
    }

private:
    struct Preview {
        std::variant<std::monostate, ImageView, Thumbnail> content;  ///< Nothing if the file cannot be read.
        std::string remark;
    };

    static Preview preview_of(const FolderEntry& entry) {
        if (entry.kind == FolderEntry::Kind::script) {
            Thumbnail thumbnail = thumbnail_of(entry.path);
            if (!thumbnail.problem.empty()) return {{}, tr("Cannot be read")};
            const std::string pieces = pieces_text(thumbnail.pieces);
            return {std::move(thumbnail), pieces};
        }
        try {
            const PictureSource source =
                load_picture_source(entry.path, {.longest_side = 384, .enlarge_drawing = true});
            if (const auto* const decoded = std::get_if<DecodedImage>(&source)) {
                return {ImageView(decoded->image), tr("{0} × {1}", decoded->file_size.x, decoded->file_size.y)};
            }
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): opening the file tells the cause.
        }
        return {{}, tr("Cannot be read")};
    }

    /// Enters a folder or opens a file. Throws `Error`.
    void open(const std::filesystem::path& path) {
        std::error_code ignored;
        if (!std::filesystem::is_directory(path, ignored)) {
            open_file(shell_, path);
            return;
        }
        const std::filesystem::path folder = std::filesystem::canonical(path, ignored);
        entries_ = list_folder(folder);
        // Going up selects where we came from, and otherwise the first file is likelier than a folder to be wanted.
        auto chosen = std::ranges::find_if(entries_, [&](const FolderEntry& entry) {
            return entry.kind == FolderEntry::Kind::folder && entry.path == shell_.folders.browsed;
        });
        if (chosen == entries_.end()) {
            const auto page_end = entries_.begin() + std::min<std::ptrdiff_t>(grid_.page_size(), std::ssize(entries_));
            chosen = std::find_if(entries_.begin(), page_end,
                                  [](const FolderEntry& entry) { return entry.kind > FolderEntry::Kind::folder; });
            if (chosen == page_end) chosen = entries_.begin();
        }
        grid_.reset(static_cast<int>(entries_.size()), static_cast<int>(chosen - entries_.begin()));
        shell_.folders.browsed = folder;
        previewing_.cancel();
        previews_.clear();
    }

    void ask_for_path() {
        ask(shell_, tr("The folder or file to go to"), text_of(shell_.folders.browsed),
            [this](const std::string& text) {
                if (is_link_and_no_file(text)) return open_file(shell_, path_from(text));
                const std::filesystem::path path = shell_.folders.browsed / typed_path(text);
                if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
                    throw Error(tr("there is no folder or file {0}", text_of(path)));
                }
                open(path);
            });
    }

    /// The first entry on this page that still needs its preview.
    [[nodiscard]] std::optional<int> next_to_preview() const {
        const int end = std::min(grid_.first_on_page() + grid_.page_size(), static_cast<int>(entries_.size()));
        for (int index = grid_.first_on_page(); index < end; ++index) {
            const FolderEntry::Kind kind = entries_[index].kind;
            const bool has_picture = kind == FolderEntry::Kind::image || kind == FolderEntry::Kind::script;
            if (has_picture && !previews_.contains(index)) return index;
        }
        return std::nullopt;
    }

    [[nodiscard]] TileLabel label_of(int index) const {
        const auto& [kind, path] = entries_[index];
        if (kind == FolderEntry::Kind::parent) return {tr("Up a folder")};
        const auto preview = previews_.find(index);
        if (preview == previews_.end()) return {text_of(path.filename())};
        const auto& [content, remark] = preview->second;
        return {text_of(path.filename()), remark, std::holds_alternative<std::monostate>(content)};
    }

    void draw_picture(Frame& frame, int index, Rect place) const {
        const FolderEntry::Kind kind = entries_[index].kind;
        if (kind <= FolderEntry::Kind::folder) {
            draw_folder_icon(frame, place, kind == FolderEntry::Kind::parent);
            return;
        }
        const auto preview = previews_.find(index);
        const auto* const content = preview == previews_.end() ? nullptr : &preview->second.content;
        const Rect inside = place.inset(frame.px(5));
        if (const Thumbnail* const thumbnail = std::get_if<Thumbnail>(content)) {
            frame.rounded(place, thumbnail->background, 6);
            draw_picture_within(frame.canvas(), inside, thumbnail->picture, frame.px(10), {});
            return;
        }
        frame.rounded(place, mix(frame.theme().background, frame.theme().text, 22), 6);
        if (const ImageView* const image = std::get_if<ImageView>(content)) image->draw_within(frame.canvas(), inside);
        if (kind == FolderEntry::Kind::replay) frame.text(place, tr("Replay"), {18, frame.theme().text, Align::centre});
        if (kind == FolderEntry::Kind::lesson) frame.text(place, tr("Lesson"), {18, frame.theme().text, Align::centre});
        if (kind == FolderEntry::Kind::bot) frame.text(place, tr("Bot"), {18, frame.theme().text, Align::centre});
        if (kind == FolderEntry::Kind::fumen) frame.text(place, tr("Fumen"), {18, frame.theme().text, Align::centre});
    }

    Shell& shell_;
    std::vector<FolderEntry> entries_;
    TileGrid grid_;
    std::map<int, Preview> previews_;  ///< By entry, for the pages near this one.
    Job<std::pair<int, Preview>> previewing_{shell_.jobs};
};

}  // namespace

void open_browser(Shell& shell) {
    shell.page != nullptr ? shell.page->pick_file() : shell.open(std::make_unique<BrowserScreen>(shell));
}

}  // namespace tetris::ui
