#include "cli/linked_file.hpp"

#include <random>

#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"
#include "ui/open_link.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {
namespace {

struct LinkFolder {
    std::filesystem::path path;

    LinkFolder() = default;
    LinkFolder(const LinkFolder&) = delete;
    LinkFolder& operator=(const LinkFolder&) = delete;
    ~LinkFolder() {
        std::error_code ignored;
        if (!path.empty()) std::filesystem::remove_all(path, ignored);
    }
};

LinkFolder link_folder;

LinkedWork ready_work_in(const std::string& link, bool paints) {
    try {
        LinkedWork work = read_link(link);
        if (const auto* const picture = std::get_if<SentPicture>(&work); picture != nullptr && paints)
            return ui::paint_sent_picture(*picture, {});
        return work;
    } catch (const Error& error) {
        throw BadLink(error.what());
    }
}

}  // namespace

std::filesystem::path file_or_linked_file(const std::filesystem::path& given) {
    if (!is_link_and_no_file(text_of(given))) return given;
    const WorkAsFile work = as_file(ready_work_in(text_of(given), true));
    if (link_folder.path.empty()) {
        std::random_device random;
        link_folder.path = make_folder(std::filesystem::temp_directory_path() /
                                       fmt::format("tetris-{:08x}{:08x}", random(), random()));
    }
    const std::filesystem::path file = unused_name(link_folder.path / ("link" + work.extension));
    save_file(file, work.content);
    return file;
}

bool is_linked_file(const std::filesystem::path& file) {
    return !link_folder.path.empty() && file.parent_path() == link_folder.path;
}

void check_link(const std::string& link) { ready_work_in(link, false); }

}  // namespace tetris::cli
