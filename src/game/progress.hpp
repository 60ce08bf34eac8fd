#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "game/setup.hpp"

namespace tetris {

/// What was last chosen on the Play page.
struct PlayChoices {
    Setup game;                 ///< Its goal is in `goals`.
    std::map<Mode, int> goals;  ///< Those that are not the usual ones.

    /// A game of this mode, with those of the choices that apply to it.
    [[nodiscard]] Setup game_of(Mode mode) const;
    /// Takes over those of a game that was asked for in another way.
    void adopt(const Setup& asked);

    bool operator==(const PlayChoices&) const = default;
};

/// The matches against one opponent of the ladder.
struct LadderRecord {
    int wins = 0;
    int losses = 0;

    bool operator==(const LadderRecord&) const = default;
};

/// The tries at one lesson.
struct LessonRecord {
    static constexpr std::size_t most_recent = 20;

    int stars = 0;            ///< Of the best.
    int tries = 0;            ///< This and `recent` are kept only for a drill.
    std::vector<int> recent;  ///< 1 for a success and 0 for a failure, oldest first.

    void add_try(bool is_success);
    [[nodiscard]] int recent_successes() const;

    bool operator==(const LessonRecord&) const = default;
};

/// Where a player has got to.
struct Progress {
    PlayChoices choices;
    std::array<LadderRecord, ladder.size()> ladder_records{};
    std::map<std::string, LessonRecord> lessons;  ///< By `lesson_key`.

    /// An empty one for a lesson that has not been tried.
    [[nodiscard]] LessonRecord record_of(const std::string& lesson) const {
        const auto found = lessons.find(lesson);
        return found == lessons.end() ? LessonRecord() : found->second;
    }

    /// Keeps the further of each, so that taking in the same twice changes nothing. The choices stay as they are.
    void take_in(const Progress& other);

    bool operator==(const Progress&) const = default;
};

}  // namespace tetris
