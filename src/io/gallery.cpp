#include "io/gallery.hpp"

#include <algorithm>

#include "io/art_format.hpp"
#include "io/drafts.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "tetris/core/error.hpp"
#include "tetris/io/art_file.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

/// To `to`, or if that is taken to a name like it.
MovedFile move_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    MovedFile moved{from, unused_name(to)};
    std::error_code error;
    std::filesystem::rename(moved.from, moved.to, error);
    if (error) throw Error(tr("{0}: cannot move it: {1}", text_of(from), reason_for(error)));
    return moved;
}

bool is_shipped(const std::filesystem::path& file) {
    const std::filesystem::path folder =
        file.parent_path().filename() == "starters" ? file.parent_path().parent_path() : file.parent_path();
    return folder.filename() == "art" && folder.parent_path().filename() == "config";
}

}  // namespace

std::vector<std::filesystem::path> art_files_in(const std::filesystem::path& folder, std::string_view extension) {
    std::vector<std::filesystem::path> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (has_extension(entry.path(), extension) && entry.is_regular_file(ignored)) files.push_back(entry.path());
    }
    std::ranges::sort(files, {}, [](const std::filesystem::path& file) {
        const std::string name = text_of(file.stem());
        const std::size_t number_at = name.find_last_not_of("0123456789") + 1;
        // Unnumbered files come after all numbered ones.
        return std::tuple(number_at == name.size(), name.substr(0, number_at), name.size(), name);
    });
    return files;
}

Thumbnail thumbnail_of(const std::filesystem::path& file) {
    try {
        if (has_extension(file, draft_extension)) {
            const Draft draft = load_draft(file);
            const std::string& title = draft.title.empty() ? draft.name : draft.title;
            return {title.empty() ? tr("Untitled") : title, cropped(draft.picture),
                    draft.background.value_or(default_art_background)};
        }
        const Artwork artwork = load_art(file).artwork;
        return {title_of(artwork, file), cropped(finished_picture(artwork)), artwork.background,
                artwork.picture_length(), artwork.is_one_field()};
    } catch (const Error& error) {
        return {.title = title_from(file), .problem = error.what()};
    }
}

std::string title_of(const Artwork& artwork, const std::filesystem::path& file) {
    if (artwork.title.empty()) return title_from(file);
    // A user's own title is never translated, even if one of ours is the same.
    return is_shipped(file) ? shipped_title(artwork.title) : artwork.title;
}

std::string given_title_of(const Artwork& artwork, const std::filesystem::path& file) {
    // For fields, `paint` writes the image's name as the title when it is given none.
    const bool is_only_its_name = !artwork.is_well() && !is_shipped(file) && artwork.title == title_from(file);
    return artwork.title.empty() || is_only_its_name ? "" : title_of(artwork, file);
}

Artwork load_titled_art(const std::filesystem::path& file) {
    Artwork artwork = load_art(file).artwork;
    artwork.title = title_of(artwork, file);
    return artwork;
}

std::filesystem::path rename_art(const UserFolder& folder, const std::filesystem::path& file,
                                 const std::string& title) {
    const std::filesystem::path draft_file = draft_file_for(folder, file);
    std::error_code ignored;
    const bool has_draft = std::filesystem::exists(draft_file, ignored);
    if (has_draft) {
        Draft draft = load_draft(draft_file);
        draft.title = title;
        save_file(draft_file, format_draft(draft));
    }
    if (file == draft_file) return file;

    Artwork artwork = load_art(file).artwork;
    artwork.title = title;
    revise_art(file, artwork);
    if (file.stem() == stem_for(title)) return file;
    std::filesystem::path renamed = move_file(file, file.parent_path() / stem_for(title) += ".json").to;
    if (has_draft) move_file(draft_file, draft_file_for(folder, renamed));
    return renamed;
}

std::vector<MovedFile> delete_art(const UserFolder& folder, const std::filesystem::path& file) {
    const std::filesystem::path bin = make_folder(folder.path() / "deleted");
    const std::filesystem::path draft_file = draft_file_for(folder, file);
    std::vector moved{move_file(file, bin / file.filename())};
    if (std::error_code ignored; std::filesystem::exists(draft_file, ignored)) {
        moved.push_back(move_file(draft_file, bin / draft_file.filename()));
    }
    return moved;
}

std::filesystem::path restore_art(const std::vector<MovedFile>& deleted) {
    for (const MovedFile& draft : std::span(deleted).subspan(1)) move_file(draft.to, draft.from);
    return move_file(deleted[0].to, deleted[0].from).to;
}

}  // namespace tetris
