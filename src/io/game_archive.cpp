#include "io/game_archive.hpp"

#include <algorithm>
#include <set>

#include <fmt/chrono.h>

#include "game/match.hpp"
#include "io/records.hpp"
#include "io/replay_file.hpp"
#include "io/score_file.hpp"
#include "io/system/file_names.hpp"
#include "io/system/platform.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

namespace fs = std::filesystem;

/// Runs `job`, and turns its failure into a line in `problems`.
template <class Job>
void attempt(std::vector<std::string>& problems, std::string_view consequence, const Job& job) {
    try {
        job();
    } catch (const std::runtime_error& error) {
        problems.push_back(fmt::format("{}: {}", consequence, error.what()));
    }
}

/// A replay is named after the time of its game, as in 20260131-180559. The file's own time is lost in a copy.
std::string time_in_name(const fs::path& replay) {
    constexpr std::size_t length = 15;
    std::string name = text_of(replay.filename());
    if (name.find_first_not_of("0123456789-") < length || name.find('-') != 8) return name;
    return fmt::format("{}-{}-{} {}:{}", name.substr(0, 4), name.substr(4, 2), name.substr(6, 2), name.substr(9, 2),
                       name.substr(11, 2));
}

/// The newest first.
std::vector<fs::path> replays_in(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, fs::path>> found;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.is_regular_file() && entry.path().extension() == replay_extension)
            found.emplace_back(entry.last_write_time(), entry.path());
    }
    std::ranges::sort(found, std::greater());
    std::vector<fs::path> files(found.size());
    std::ranges::transform(found, files.begin(), [](const auto& one) { return one.second; });
    return files;
}

}  // namespace

HighScores GameArchive::scores(std::vector<std::string>& problems) const {
    HighScores scores;
    attempt(problems, tr("The high scores cannot be shown"), [&] {
        if (!fs::exists(score_file())) return;
        try {
            // Saves are atomic, so reading needs no lock, and works in a read-only folder.
            scores = parse_scores(read_file(score_file(), max_records_size));
        } catch (const Error&) {
            const FileLock lock(lock_file());
            scores = read_or_set_aside(problems);
        }
    });
    return scores;
}

GameArchive::Filed GameArchive::file(const Replay& replay, std::optional<HighScore> entry) const {
    Filed filed;
    std::vector<std::string>& problems = filed.problems;
    attempt(problems, entry ? tr("The score was not saved") : tr("The replay was not saved"), [&] {
        // Read afresh under the lock, so that another game's score is not written over.
        const FileLock lock(lock_file());
        HighScores scores = read_or_set_aside(problems);
        attempt(problems, tr("The replay was not saved"), [&] { filed.replay = save_replay(replay); });
        if (entry) {
            entry->date = fmt::format("{:%Y-%m-%d}", local_time());
            entry->replay = text_of(filed.replay.value_or("").filename());
            const std::optional<std::size_t> place = scores.add(replay.setup, *entry);
            save_scores(scores, problems);
            filed.place = place;
            filed.entry = *entry;
            filed.recent = scores.recent[table_name(replay.setup)];
        }
        attempt(problems, tr("Old replays were not removed"), [&] { drop_old_replays(scores); });
    });
    return filed;
}

void GameArchive::rename(const Setup& setup, const HighScore& entry, const std::string& name,
                         std::vector<std::string>& problems) const {
    attempt(problems, tr("The name was not saved"), [&] {
        const FileLock lock(lock_file());
        HighScores scores = read_or_set_aside(problems);
        std::vector<HighScore>& table = scores.tables[table_name(setup)];
        const auto found = std::ranges::find(table, entry);
        if (found == table.end()) return;
        found->name = name;
        save_scores(scores, problems);
    });
}

std::vector<GameArchive::Recent> GameArchive::recent_games() const {
    // Each has to be read whole.
    constexpr std::size_t most_listed = 30;
    std::vector<Recent> games;
    if (std::error_code ignored; !folder_.exists() || !fs::is_directory(replay_folder(), ignored)) return games;
    for (const fs::path& file : replays_in(replay_folder())) {
        try {
            const Replay replay = load_replay(file);
            games.push_back({file, time_in_name(file), replay.setup, replay.duration, replay.score});
        } catch (const Error&) {
            continue;
        }
        if (games.size() == most_listed) break;
    }
    return games;
}

std::vector<Split> GameArchive::splits_of(const HighScore& entry) const {
    try {
        Match match(load_replay(replay_file(entry)));
        match.finish();
        return match.game().stats().splits;
    } catch (const Error&) {
        return {};
    }
}

fs::path GameArchive::replay_file(const HighScore& entry) const {
    return replay_folder() / path_from(entry.replay).filename();
}

std::optional<Arrangement> GameArchive::kept_board(const Rules& rules, std::vector<std::string>& problems) const {
    if (!folder_.exists()) return std::nullopt;
    Replay kept;
    attempt(problems, tr("Your last board cannot be shown"), [&] {
        kept = read_records(board_file(), parse_replay, [&](std::string_view fault, const std::string& new_name) {
            problems.push_back(tr("{0}; it was set aside as {1}", fault, new_name));
        });
    });
    if (kept.edits.empty() || kept.setup.rules().empty_field() != rules.empty_field()) return std::nullopt;
    return kept.edits.front().edit.arrangement;
}

void GameArchive::keep_board(const Setup& setup, const Arrangement& board) const {
    // Not over one from a later release, for which this throws.
    read_records(board_file(), parse_replay, [](std::string_view, const std::string&) {});
    make_folder(folder());
    save_file(board_file(), format_replay(replay_that_arranges(setup, board)));
}

HighScores GameArchive::read_or_set_aside(std::vector<std::string>& problems) const {
    return read_records(score_file(), parse_scores, [&](std::string_view fault, const std::string& kept) {
        problems.push_back(tr("The high scores could not be read ({0}), so they were set aside as {1}", fault, kept));
    });
}

void GameArchive::save_scores(const HighScores& scores, std::vector<std::string>& problems) const {
    if (fs::exists(score_file())) {
        if (const std::string text = read_file(score_file(), max_records_size);
            text != format_scores(parse_scores(text))) {
            problems.push_back(tr("The high scores had been edited, so they were kept as they were in {0}",
                                  text_of(keep_original(score_file(), text))));
        }
    }
    save_file(score_file(), format_scores(scores));
}

fs::path GameArchive::save_replay(const Replay& replay) const {
    const std::string text = format_replay(replay);
    if (text.size() > max_replay_size || replay.duration > longest_replay) {
        throw Error(tr("the game is over the limit of {0} hours or {1} MiB", longest_replay.count(),
                       max_replay_size / mebibyte));
    }
    const fs::path file =
        unused_name(make_folder(replay_folder()) / fmt::format("{:%Y%m%d-%H%M%S}{}", local_time(), replay_extension));
    save_file(file, text);
    return file;
}

void GameArchive::drop_old_replays(const HighScores& scores) const {
    if (!fs::exists(replay_folder())) return;
    std::set<fs::path> ranked;
    for (const auto& [name, table] : scores.tables) {
        for (const HighScore& entry : table) ranked.insert(replay_file(entry));
    }
    // Scores that were set aside may yet be mended, so the replays that they name stay too.
    std::string damaged;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder())) {
        if (text_of(entry.path().filename()).starts_with("scores-damaged")) {
            damaged += read_file(entry.path(), max_records_size);
        }
    }
    const auto is_named = [&](const fs::path& file) {
        return ranked.contains(file) || damaged.find(text_of(file.filename())) != std::string::npos;
    };
    std::vector<fs::path> others = replays_in(replay_folder());
    std::erase_if(others, is_named);
    std::uintmax_t bytes = 0;
    for (std::size_t i = 0; i < others.size(); ++i) {
        bytes += fs::file_size(others[i]);
        if (i >= most_replays || bytes > most_replay_bytes) fs::remove(others[i]);
    }
}

}  // namespace tetris
