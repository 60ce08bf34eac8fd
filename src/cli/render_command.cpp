#include <functional>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/painting.hpp"
#include "desktop/places.hpp"
#include "draw/clip/clip.hpp"
#include "io/fumen/games.hpp"
#include "io/gallery.hpp"
#include "io/replay_file.hpp"
#include "io/system/file_names.hpp"
#include "tetris/io/art_file.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {
namespace {

void render_clip(const RenderCommand& command, const ClipContent& content) {
    ClipOptions options = command.clip;
    options.size = command.size;
    options.seconds = command.seconds;
    run_interruptibly(tr("Rendering"), [&](const std::function<void(double)>& on_progress) {
        export_clip(command.output, content, options, on_progress);
    });
}

/// `plain_gif` is whether a GIF is of the fields alone even with no --cell, unless a flag asks for a clip's look.
void render_artwork(const RenderCommand& command, const Artwork& artwork, bool plain_gif) {
    if (has_extension(command.output, fumen_extension)) {
        warn_of(save_fumen(command.output, fumen_of(artwork)));
    } else if (has_extension(command.output, ".png") && !command.cover) {
        export_png(command.output, artwork, command.cell_size);
    } else if ((plain_gif && command.clip == ClipOptions()) || command.cell_size) {
        run_interruptibly(tr("Rendering"), [&](const std::function<void(double)>& on_progress) {
            export_plain_gif(command.output, artwork, command.cell_size, on_progress);
        });
    } else {
        render_clip(command, artwork);
    }
}

void render_script(const RenderCommand& command) {
    LoadedArt art = load_art(find_script(command.file));
    warn_of(art.warnings);
    art.artwork.title = given_title_of(art.artwork, command.file);
    // The bare fields would not show that a game was fair, and a well needs its camera.
    const bool is_fair = !art.artwork.panels[0].script.deal.empty();
    render_artwork(command, art.artwork,
                   has_extension(command.output, ".gif") && !command.size && !command.seconds && !is_fair &&
                       !art.artwork.is_well());
}

void render_image(const RenderCommand& command) {
    const bool is_clip = !has_extension(command.output, ".png") && !has_extension(command.output, fumen_extension);
    const auto well = is_clip && !command.mural ? PaintCommand::Well::past_one_field : PaintCommand::Well::never;
    const PaintedSource painted = paint_source({.image = command.file, .automatic = true, .well = well, .title = ""});
    for (const std::string& choice : painted.choices) print(choice + "\n");
    render_artwork(command, painted.painting.artwork, false);
}

void render_replay(const RenderCommand& command) {
    if ((has_extension(command.output, ".png") && !command.cover) || command.cell_size) {
        throw UsageError(
            tr("a replay makes only a clip or a fumen: an .mp4, a .webm, a .gif or a .fumen, with no --cell"));
    }
    const Replay replay = load_replay(command.file);
    if (has_extension(command.output, fumen_extension)) {
        warn_of(save_fumen(command.output, fumen_of(replay)));
    } else {
        render_clip(command, timeline_of(replay));
    }
}

}  // namespace

void run(const RenderCommand& command) {
    if (has_extension(command.file, fumen_extension))
        throw UsageError(tr("a fumen opens in Practice, which needs a window"));
    if (!has_extension(command.output, ".png") && !has_extension(command.output, fumen_extension))
        check_can_export_clip(command.output);
    if (has_extension(command.file, replay_extension)) {
        render_replay(command);
    } else if (is_image_name(command.file)) {
        render_image(command);
    } else {
        render_script(command);
    }
    print(tr("Wrote {0}", printable(text_of(command.output))) + "\n");
}

}  // namespace tetris::cli
