#include "ui/studio/folder_listing.hpp"

#include <algorithm>
#include <cctype>
#include <optional>
#include <tuple>

#include "io/fumen/games.hpp"
#include "io/lesson_file.hpp"
#include "io/replay_file.hpp"
#include "io/system/file_names.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

namespace fs = std::filesystem;
using Kind = FolderEntry::Kind;

std::optional<Kind> kind_of(const fs::directory_entry& entry) {
    std::error_code ignored;
    if (text_of(entry.path().filename()).starts_with('.')) return std::nullopt;
    if (entry.is_directory(ignored)) return Kind::folder;
    if (!entry.is_regular_file(ignored)) return std::nullopt;
    if (is_image_name(entry.path())) return Kind::image;
    if (has_extension(entry.path(), ".json")) return Kind::script;
    if (has_extension(entry.path(), fumen_extension)) return Kind::fumen;
    if (has_extension(entry.path(), lesson_extension)) return Kind::lesson;
    if (has_extension(entry.path(), ".py")) return Kind::bot;
    return has_extension(entry.path(), replay_extension) ? std::optional(Kind::replay) : std::nullopt;
}

std::string in_lower_case(std::string name) {
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return c < 0x80 ? std::tolower(c) : c; });
    return name;
}

}  // namespace

std::vector<FolderEntry> list_folder(const fs::path& folder) {
    std::vector<std::tuple<Kind, std::string, fs::path>> found;
    if (folder.has_relative_path()) found.emplace_back(Kind::parent, "", folder.parent_path());
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error)) {
        if (const std::optional<Kind> kind = kind_of(*entry)) {
            found.emplace_back(*kind, in_lower_case(text_of(entry->path().filename())), entry->path());
        }
    }
    if (error) throw Error(tr("{0}: cannot read it: {1}", text_of(folder), reason_for(error)));
    std::ranges::sort(found);
    std::vector<FolderEntry> entries;
    entries.reserve(found.size());
    for (auto& [kind, name, path] : found) entries.push_back({kind, std::move(path)});
    return entries;
}

}  // namespace tetris::ui
