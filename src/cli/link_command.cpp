#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/painting.hpp"
#include "cli/runner.hpp"
#include "desktop/places.hpp"
#include "io/fumen/games.hpp"
#include "io/gallery.hpp"
#include "io/replay_file.hpp"
#include "io/system/file_names.hpp"
#include "io/system/files.hpp"
#include "media/link.hpp"
#include "tetris/io/art_file.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {
namespace {

LinkedWork work_in(const std::filesystem::path& file) {
    if (has_extension(file, replay_extension)) return load_replay(file);
    if (has_extension(file, fumen_extension)) return SentFumen{load_fumen_text(file)};
    if (is_image_name(file)) {
        return paint_source({.image = file, .automatic = true, .well = PaintCommand::Well::past_one_field, .title = ""})
            .painting.artwork;
    }
    LoadedArt art = load_art(find_script(file));
    warn_of(art.warnings);
    // A file's name is not for strangers, and makes no caption.
    if (!art.artwork.title.empty() && given_title_of(art.artwork, file).empty()) art.artwork.title.clear();
    return art.artwork;
}

}  // namespace

void run(const LinkCommand& command) {
    const std::string site = command.site ? *command.site : Runner(command.run, "link").launch().preferences.site();
    if (site.empty()) throw UsageError(tr("give the game's address on the web with --site, or set it in Settings"));
    const std::optional<std::string> link = link_to(site, work_in(command.file));
    if (!link) {
        throw Error(tr("{0}: it is too large for a link, which has at most {1} characters; send the file itself",
                       text_of(command.file), with_commas(max_link_length)));
    }
    print(*link + "\n");
}

}  // namespace tetris::cli
