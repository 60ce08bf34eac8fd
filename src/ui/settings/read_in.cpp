#include "ui/settings/read_in.hpp"

#include <algorithm>

#include "io/along_bests.hpp"
#include "io/drafts.hpp"
#include "io/lesson_file.hpp"
#include "io/progress_file.hpp"
#include "io/records.hpp"
#include "io/replay_file.hpp"
#include "io/score_file.hpp"
#include "io/system/file_names.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/settings/settings_file.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

namespace fs = std::filesystem;

std::string with_scores_added(const std::string& kept, const std::string& arriving) {
    HighScores scores = parse_scores(kept);
    const HighScores more = parse_scores(arriving);
    const auto recent = scores.recent;
    for (const Setup& game : all_ranked_games()) {
        for (const HighScore& entry : more.table_for(game)) {
            if (std::ranges::count(scores.table_for(game), entry) == 0) scores.add(game, entry);
        }
    }
    // They were not played here just now.
    scores.recent = recent;
    return format_scores(scores);
}

/// Where a file belongs, by its name and its folder's. Empty if it is of no use here.
fs::path place_for(const fs::path& file, const UserFolder& user) {
    const fs::path name = file.filename();
    const fs::path folder = file.parent_path().filename();
    // A Mac adds hidden files to a zip.
    if (folder == "deleted" || text_of(name).starts_with('.')) return {};
    if (has_extension(file, lesson_extension)) return user.lessons() / name;
    if (has_extension(file, draft_extension)) return user.drafts() / name;
    for (const fs::path& own : {user.settings(), user.scores(), user.export_choices(), user.along_bests(),
                                user.progress(), user.practice_board(), user.window_state()}) {
        if (folder == "art") break;
        if (name == own.filename()) return own == user.window_state() ? fs::path() : own;
        // Such as "scores-damaged.json", which was set aside.
        if (text_of(name).starts_with(text_of(own.stem()) + "-")) return {};
    }
    if (has_extension(file, replay_extension)) return user.replays() / name;
    return has_extension(file, ".json") ? user.art() / name : fs::path();
}

/// Throws `Error` if the text is not what belongs there.
void check_suits(const fs::path& place, const std::string& text, const UserFolder& user) {
    std::vector<std::string> ignored;
    if (place == user.settings()) parse_settings(text, ignored);
    if (place == user.scores()) parse_scores(text);
    if (place == user.export_choices()) parse_export_choices(text);
    if (place == user.progress()) parse_progress(text);
    if (place == user.along_bests()) parse_along_bests(text);
    if (place.parent_path() == user.art()) parse_art(text);
    if (place.parent_path() == user.lessons()) parse_lesson(text, ignored);
    if (place.parent_path() == user.drafts()) parse_draft(text);
    if (has_extension(place, replay_extension)) parse_replay(text);
}

/// Scores and progress are merged. Any other single file sets the old one aside, and one of a collection takes another
/// name.
void settle(const fs::path& place, const std::string& text, const UserFolder& user) {
    make_folder(place.parent_path());
    if (fs::exists(place)) {
        const std::string kept = read_file(place, max_records_size);
        if (kept == text) return;
        if (place == user.scores()) return save_file(place, with_scores_added(kept, text));
        if (place == user.progress()) {
            Progress both = parse_progress(kept);
            both.take_in(parse_progress(text));
            return save_file(place, format_progress(both));
        }
        if (place.parent_path() == user.path()) set_aside(place, "replaced");
    }
    // It may have been read in before, under the other name that it got then.
    for (const fs::directory_entry& other : fs::directory_iterator(place.parent_path())) {
        const bool may_be_it = place.parent_path() != user.path() && other.is_regular_file() &&
                               other.file_size() == text.size() &&
                               text_of(other.path().stem()).starts_with(text_of(place.stem()));
        if (may_be_it && read_file(other.path(), max_records_size) == text) return;
    }
    save_file(unused_name(place), text);
}

}  // namespace

void read_in(Shell& shell, const fs::path& folder) {
    int count = 0;
    std::vector<std::string> problems;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const UserFolder& user = shell.folders.user;
        const fs::path place = entry.is_regular_file() ? place_for(entry.path(), user) : fs::path();
        if (place.empty()) continue;
        try {
            const std::string text = read_file(entry.path(), max_records_size);
            naming_file(place.filename(), [&] { check_suits(place, text, user); });
            settle(place, text, user);
            ++count;
        } catch (const Error& error) {
            problems.emplace_back(error.what());
        }
    }
    Preferences& preferences = shell.preferences;
    shell.messages.attempt([&] { preferences.settings = load_settings(shell.folders.user.settings(), problems); });
    preferences.apply_language();
    shell.recall_progress();
    const std::string done = tr_n("{0} file was read in", "{0} files were read in", count);
    problems.empty() ? shell.messages.tell(done)
                     : shell.messages.complain({tr("{0}. But {1}", done, problems.front())});
}

}  // namespace tetris::ui
