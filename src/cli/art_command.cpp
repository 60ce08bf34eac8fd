#include <fmt/format.h>

#include "art/findings.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/picture_text.hpp"
#include "cli/runner.hpp"
#include "desktop/places.hpp"
#include "io/system/file_names.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/studio/playback_screen.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {

void run(const ArtCommand& command) {
    const std::filesystem::path file = find_script(command.file);
    LoadedArt art = load_art(file);
    warn_of(art.warnings);
    Runner runner(command.run, "art");
    const Milliseconds step =
        art.artwork.is_well() && !command.is_step_typed ? suitable_step(art.artwork) : command.step;
    const PlaybackOptions options{command.contest_level, step, command.limits, command.seed};
    if (!command.run.headless) {
        runner.show(runner.launch(), [&](ui::Shell& shell) {
            ui::open_playback(shell, {std::move(art.artwork), file, options, command.loop, shell.on_result});
        });
        return;
    }

    Playback playback(std::move(art.artwork), options);
    constexpr int most_warnings = 10;
    int top_outs = 0;
    playback.finish([&](std::size_t panel, const Motion& motion) {
        if (!motion.wipes || ++top_outs > most_warnings) return;
        warn_of(fmt::format("{}: {}", text_of(file), describe(findings_of(playback, panel, motion, false).front())));
    });
    if (top_outs > most_warnings) {
        warn_of(
            tr_n("{1}: and {0} more top-out", "{1}: and {0} more top-outs", top_outs - most_warnings, text_of(file)));
    }
    if (playback.position() > playback.picture_length()) {
        note(tr("the picture is complete after piece {0}, and the rest only passes time; --BlockNumMax {0} stops there",
                playback.picture_length()));
    }
    const Artwork& artwork = playback.artwork();
    runner.print_and_report(result_of(playback), "",
                            artwork.is_one_field() ? "" : picture_text(playback.picture(), artwork.background));
}

}  // namespace tetris::cli
