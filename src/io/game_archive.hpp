#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/high_scores.hpp"
#include "game/replay.hpp"
#include "game/stats.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"

namespace tetris {

/// The high scores and the replays in a folder, which several running games may share. A game goes
/// on without its archive, and what went wrong is added to `problems`.
class GameArchive {
public:
    /// Replays that no high score points to are dropped, oldest first, past either bound.
    static constexpr std::size_t most_replays = 100;
    static constexpr std::size_t most_replay_bytes = 32 * mebibyte;

    struct Filed {
        std::optional<std::filesystem::path> replay;
        std::optional<std::size_t> place;  ///< In its table, from 0.
        std::vector<std::int64_t> recent;  ///< The merits of the last games of its kind, if it was ranked.
        std::vector<std::string> problems;
        HighScore entry;  ///< As it stands at that place.
    };

    explicit GameArchive(UserFolder folder) : folder_(std::move(folder)) {}

    [[nodiscard]] HighScores scores(std::vector<std::string>& problems) const;
    /// Keeps the replay, and enters any score with today's date.
    [[nodiscard]] Filed file(const Replay& replay, std::optional<HighScore> entry) const;

    /// Gives an entry of the setup's table another name.
    void rename(const Setup& setup, const HighScore& entry, const std::string& name,
                std::vector<std::string>& problems) const;

    struct Recent {
        std::filesystem::path file;
        std::string when;  ///< As in "2026-01-31 18:05", or the file's name if it was given another.
        Setup setup;
        Milliseconds duration{};
        std::int64_t score = 0;
    };
    /// The latest replays that can be read, the newest first.
    [[nodiscard]] std::vector<Recent> recent_games() const;
    /// From its replay. None if that is gone.
    [[nodiscard]] std::vector<Split> splits_of(const HighScore& entry) const;
    /// Throws `Error` if there is no folder.
    [[nodiscard]] std::filesystem::path replay_file(const HighScore& entry) const;

    /// The board that was drawn when Practice was last left, if it was on a field of this size.
    [[nodiscard]] std::optional<Arrangement> kept_board(const Rules& rules, std::vector<std::string>& problems) const;
    /// Keeps a board in place of the last. Throws `Error`.
    void keep_board(const Setup& setup, const Arrangement& board) const;

private:
    friend struct Members;
    static constexpr int member_count = 1;

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
    [[nodiscard]] std::filesystem::path score_file() const { return folder_.scores(); }
    [[nodiscard]] std::filesystem::path board_file() const { return folder_.practice_board(); }
    [[nodiscard]] std::filesystem::path lock_file() const { return folder() / "scores.lock"; }
    [[nodiscard]] std::filesystem::path replay_folder() const { return folder_.replays(); }
    HighScores read_or_set_aside(std::vector<std::string>& problems) const;
    [[nodiscard]] std::filesystem::path save_replay(const Replay& replay) const;
    void save_scores(const HighScores& scores, std::vector<std::string>& problems) const;
    void drop_old_replays(const HighScores& scores) const;

    UserFolder folder_;
};

/// The same as a plain function, for a job.
inline GameArchive::Filed file_in_archive(const GameArchive& archive, const Replay& replay,
                                          const std::optional<HighScore>& entry) {
    return archive.file(replay, entry);
}

}  // namespace tetris
