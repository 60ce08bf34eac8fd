#include "io/system/working_file.hpp"

#include <chrono>
#include <fstream>
#include <set>

#include "io/system/files.hpp"
#include "support.hpp"
#include "temporary_folder.hpp"

using namespace tetris;

namespace {

struct FolderOfWork {
    void make_old(const std::filesystem::path& name) const {
        std::filesystem::last_write_time(folder.path() / name,
                                         std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
    }
    void leave_old(const std::filesystem::path& name) const {
        std::filesystem::create_directories((folder.path() / name).parent_path());
        std::ofstream(folder.path() / name) << "left";
        make_old(name);
        if (name.has_parent_path()) make_old(name.parent_path());
    }
    [[nodiscard]] std::set<std::string> names() const {
        std::set<std::string> all;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
            all.insert(text_of(entry.path().filename()));
        return all;
    }

    test::TemporaryFolder folder;
    std::error_code error;
};

}  // namespace

TEST_CASE_METHOD(FolderOfWork, "A working file replaces a file or leaves nothing, with a name or without") {
    const auto naming = GENERATE(WorkingFile::Naming::if_needed, WorkingFile::Naming::always);
    save_file(folder / "a", "old");
    {
        const WorkingFile dropped(folder.path(), error, naming);
        WorkingFile kept(folder.path(), error, naming);
        REQUIRE_FALSE(error);
        std::ofstream(kept.path()) << "new";
        CHECK(read_file(folder / "a", 9) == "old");
        CHECK_FALSE(kept.replace(folder / "a"));
    }
    CHECK(read_file(folder / "a", 9) == "new");
    CHECK(names() == std::set<std::string>{"a"});
}

// On Windows the standard library cannot make a folder look old.
#ifndef _WIN32
TEST_CASE_METHOD(FolderOfWork, "A save sweeps what killed programs left, but no live work and no file of the user's") {
    const WorkingFile live(folder.path(), error, WorkingFile::Naming::always);
    make_old(live.path());
    for (const char* name : {".saving-0123abcd", ".saving-1123abcd/draft", ".saving-1123abcd/sound", ".saving-accounts",
                             ".saving-0123abcd.txt", ".saving-2123abcd/notes", ".saving-3123abcd/log"}) {
        leave_old(name);
    }
    std::ofstream(folder / ".saving-3123abcd/draft") << "being written";
    save_file(folder / "a", "");
    CHECK(names() == std::set<std::string>{"a", text_of(live.path().filename()), ".saving-accounts",
                                           ".saving-0123abcd.txt", ".saving-2123abcd", ".saving-3123abcd"});
}
#endif
