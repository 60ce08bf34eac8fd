#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/high_scores.hpp"
#include "game/series.hpp"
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
    };

    explicit GameArchive(UserFolder folder) : folder_(std::move(folder)) {}

    [[nodiscard]] HighScores scores(std::vector<std::string>& problems) const;
    /// Keeps the replay and, given a player's name, enters the score.
    Filed file(const Match& match, const std::optional<std::string>& player, std::vector<std::string>& problems) const;
    /// The same for a game that may have had several rounds.
    Filed file(const Series& series, const std::optional<std::string>& player,
               std::vector<std::string>& problems) const;
    /// From its replay. None if that is gone.
    [[nodiscard]] std::vector<Split> splits_of(const HighScore& entry) const;
    /// Throws `Error` if there is no folder.
    [[nodiscard]] std::filesystem::path replay_file(const HighScore& entry) const;

    /// The board that was drawn when Practice was last left, if it was on a field of this size.
    [[nodiscard]] std::optional<Arrangement> kept_board(const Rules& rules, std::vector<std::string>& problems) const;
    /// Keeps the board of a game of Practice, in place of the last. Returns whether it could.
    bool keep_board(const Match& match, std::vector<std::string>& problems) const;

private:
    Filed file(const Replay& replay, const Match& last, const std::optional<std::string>& player,
               std::vector<std::string>& problems) const;
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
    [[nodiscard]] std::filesystem::path score_file() const { return folder_.scores(); }
    [[nodiscard]] std::filesystem::path board_file() const { return folder() / "practice.replay"; }
    [[nodiscard]] std::filesystem::path lock_file() const { return folder() / "scores.lock"; }
    [[nodiscard]] std::filesystem::path replay_folder() const { return folder() / "replays"; }
    HighScores read_or_set_aside(std::vector<std::string>& problems) const;
    [[nodiscard]] std::filesystem::path save_replay(const Replay& replay) const;
    void save_scores(const HighScores& scores, std::vector<std::string>& problems) const;
    void drop_old_replays(const HighScores& scores) const;

    UserFolder folder_;
};

}  // namespace tetris
