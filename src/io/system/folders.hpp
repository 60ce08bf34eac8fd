#pragma once

#include <filesystem>
#include <string>

namespace tetris {

/// Where settings, scores, replays and the user's art go. A system may have no such place, and the game still plays.
class UserFolder {
public:
    explicit UserFolder(std::filesystem::path path) : path_(std::move(path)) {}
    static UserFolder missing(std::string reason);

    [[nodiscard]] bool exists() const { return !path_.empty(); }
    /// Throws `Error` if there is none.
    [[nodiscard]] const std::filesystem::path& path() const;
    /// Its scripts are those that the gallery shows as the user's own. Throws `Error` if there is no folder.
    [[nodiscard]] std::filesystem::path art() const { return path() / "art"; }
    [[nodiscard]] std::filesystem::path drafts() const { return path() / "drafts"; }
    [[nodiscard]] std::filesystem::path lessons() const { return path() / "lessons"; }
    [[nodiscard]] std::filesystem::path settings() const { return path() / "settings.json"; }
    [[nodiscard]] std::filesystem::path scores() const { return path() / "scores.json"; }
    [[nodiscard]] std::filesystem::path window_state() const { return path() / "window.json"; }
    [[nodiscard]] std::filesystem::path export_choices() const { return path() / "export.json"; }
    [[nodiscard]] std::filesystem::path along_bests() const { return path() / "paint-along.json"; }
    [[nodiscard]] std::filesystem::path progress() const { return path() / "progress.json"; }
    [[nodiscard]] std::filesystem::path practice_board() const { return path() / "practice.replay"; }
    [[nodiscard]] std::filesystem::path replays() const { return path() / "replays"; }

private:
    friend struct Members;
    static constexpr int member_count = 2;

    std::filesystem::path path_;
    std::string why_missing_;
};

struct Folders {
    UserFolder user;
    std::filesystem::path shipped_art;
    std::filesystem::path browsed;  ///< Where to look first for a file to open.
    /// Where people look for what they have made. They may not exist yet, and are empty if the system has none.
    std::filesystem::path videos;
    std::filesystem::path pictures;
};

/// `file` if it exists, or else the shipped file that "config/art/NAME.json" means.
std::filesystem::path find_art_file(const std::filesystem::path& file, const std::filesystem::path& shipped_art);

/// Creates the folder if need be, and returns it. Throws `Error`.
std::filesystem::path make_folder(const std::filesystem::path& folder);

}  // namespace tetris
