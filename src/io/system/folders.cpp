#include "io/system/folders.hpp"

#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "words/catalogue.hpp"

namespace tetris {

namespace fs = std::filesystem;

UserFolder UserFolder::missing(std::string reason) {
    UserFolder folder{fs::path()};
    folder.why_missing_ = std::move(reason);
    return folder;
}

const fs::path& UserFolder::path() const {
    if (path_.empty()) throw Error(tr("there is no folder to keep your files in: {0}", why_missing_));
    return path_;
}

fs::path find_art_file(const fs::path& file, const fs::path& shipped_art) {
    std::error_code ignored;
    if (fs::exists(file, ignored) || file.lexically_normal().parent_path() != "config/art") return file;
    const fs::path shipped = shipped_art / file.filename();
    return fs::exists(shipped, ignored) ? shipped : file;
}

fs::path make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw Error(tr("{0}: cannot create the folder: {1}", text_of(folder), reason_for(error)));
    return folder;
}

}  // namespace tetris
