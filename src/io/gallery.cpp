#include "io/gallery.hpp"

#include <algorithm>

#include "io/system/file_names.hpp"
#include "tetris/core/error.hpp"
#include "tetris/io/art_file.hpp"
#include "words/catalogue.hpp"

namespace tetris {

std::vector<std::filesystem::path> art_files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (has_extension(entry.path(), ".json") && entry.is_regular_file(ignored)) files.push_back(entry.path());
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
        const Artwork artwork = load_art(file).artwork;
        return {title_of(artwork, file), cropped(finished_picture(artwork)), artwork.background,
                artwork.picture_length()};
    } catch (const Error& error) {
        return {.title = title_from(file), .problem = error.what()};
    }
}

std::string title_of(const Artwork& artwork, const std::filesystem::path& file) {
    if (artwork.title.empty()) return title_from(file);
    // A user's own title is never translated, even if one of ours is the same.
    const std::filesystem::path folder =
        file.parent_path().filename() == "starters" ? file.parent_path().parent_path() : file.parent_path();
    const bool is_shipped = folder.filename() == "art" && folder.parent_path().filename() == "config";
    return is_shipped ? shipped_title(artwork.title) : artwork.title;
}

Artwork load_titled_art(const std::filesystem::path& file) {
    Artwork artwork = load_art(file).artwork;
    artwork.title = title_of(artwork, file);
    return artwork;
}

}  // namespace tetris
