#include <fmt/format.h>

#include "art/findings.hpp"
#include "art/layout.hpp"
#include "art/padding.hpp"
#include "bot/lesson_solver.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/picture_text.hpp"
#include "desktop/places.hpp"
#include "io/gallery.hpp"
#include "io/lesson_file.hpp"
#include "io/result_file.hpp"
#include "io/system/file_names.hpp"
#include "tetris/io/art_file.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {
namespace {

void check(const std::filesystem::path& file, LoadedArt art) {
    const std::string name = text_of(file);
    const int entries = art.artwork.length();
    Playback playback(without_padding(std::move(art.artwork)), {});
    constexpr std::size_t most_warnings = 50;
    int unshown = 0;
    playback.finish([&](std::size_t panel, const Motion& motion) {
        for (const Finding& finding : findings_of(playback, panel, motion, true)) {
            if (art.warnings.size() < most_warnings) {
                art.warnings.push_back(fmt::format("{}: {}", name, describe(finding)));
            } else {
                ++unshown;
            }
        }
    });
    if (unshown > 0) art.warnings.push_back(tr("{0}: and {1} more", name, unshown));

    const Picture picture = playback.picture();
    const Tally tally = result_of(playback).tally;
    print(fmt::format("{}: {}\n", printable(name), printable(title_of(playback.artwork(), file))));
    print(picture_text(picture, playback.artwork().background));
    std::string pieces = pieces_text(tally.pieces);
    if (entries > tally.pieces) pieces = tr("{0} (and {1} of padding)", pieces, entries - tally.pieces);
    print(tr("{0}, {1}, {2}, {3} cleared, {4}", pieces, cells_text(cell_count(picture)),
             tr_n("{0} colour", "{0} colours", std::ssize(histogram_of(picture))), lines_text(tally.lines),
             top_outs_text(tally.top_outs)) +
          "\n");
    warn_of(art.warnings);
}

/// Throws `Error` if following its outlines does not reach its goal.
void check_lesson(const std::filesystem::path& file) {
    std::vector<std::string> warnings;
    Lesson lesson = load_lesson(file, warnings);
    warn_of(warnings);
    std::vector<bot::LessonMove> moves;
    run_interruptibly("", [&](const ReportProgress& report) {
        lesson = bot::dealt_lesson(lesson, 0, report);
        moves = bot::solution_of(lesson, report);
    });
    const bool has_way = !lesson.steps.empty() || std::ranges::any_of(lesson.goal.clears, &WantedClear::is_perfect);
    if (moves.empty() && has_way)
        throw Error(tr("{0}: with these pieces, the outlines do not lead to the goal", text_of(file)));
    print(fmt::format("{}: {}\n{}\n", printable(text_of(file)), printable(lesson.title),
                      has_way
                          ? tr("It can be done with {0}; the par is {1}", pieces_text(std::ssize(moves)), lesson.par)
                          : tr("It has no outlines, so it was not tried, and it will have no hints")));
}

}  // namespace

void run(const CheckCommand& command) {
    std::size_t broken = 0;
    for (const std::filesystem::path& file : command.files) {
        std::optional<LoadedArt> art;
        try {
            if (has_extension(file, lesson_extension)) {
                check_lesson(file);
            } else {
                art = load_art(find_script(file));
            }
        } catch (const Error& error) {
            if (command.files.size() == 1) throw;
            note(error.what());
            ++broken;
        }
        if (!art) continue;
        check(file, *std::move(art));
        if (&file != &command.files.back()) print("\n");
    }
    if (broken > 0) throw Error(tr("{0} of {1} files could not be read", broken, command.files.size()));
}

}  // namespace tetris::cli
