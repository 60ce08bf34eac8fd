#include <fmt/core.h>

#include "art/findings.hpp"
#include "art/measure.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/places.hpp"
#include "io/gallery.hpp"
#include "io/result_file.hpp"
#include "io/system/file_names.hpp"
#include "tetris/io/art_file.hpp"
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
    if (unshown > 0) art.warnings.push_back(fmt::format("{}: and {} more", name, unshown));

    const Picture picture = playback.picture();
    const Tally tally = result_of(playback).tally;
    print(fmt::format("{}: {}\n", printable(name), printable(title_of(playback.artwork(), file))));
    print(picture_text(picture, playback.artwork().background));
    print(fmt::format("{}{}, {}, {}, {} cleared, {}\n", counted(tally.pieces, "piece"),
                      entries > tally.pieces ? fmt::format(" (and {} of padding)", entries - tally.pieces) : "",
                      counted(cell_count(picture), "cell"), counted(std::ssize(histogram_of(picture)), "colour"),
                      counted(tally.lines, "line"), counted(tally.top_outs, "top-out")));
    warn_of(art.warnings);
}

}  // namespace

void run(const CheckCommand& command) {
    std::size_t broken = 0;
    for (const std::filesystem::path& file : command.files) {
        std::optional<LoadedArt> art;
        try {
            art = load_art(find_script(file));
        } catch (const Error& error) {
            if (command.files.size() == 1) throw;
            note(error.what());
            ++broken;
        }
        if (!art) continue;
        check(file, *std::move(art));
        if (&file != &command.files.back()) print("\n");
    }
    if (broken > 0) throw Error(fmt::format("{} of {} files could not be read", broken, command.files.size()));
}

}  // namespace tetris::cli
