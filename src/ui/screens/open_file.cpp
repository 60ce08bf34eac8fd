#include "ui/screens/open_file.hpp"

#include "io/replay_file.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/screens/editor_screen.hpp"
#include "ui/screens/play_screen.hpp"
#include "ui/screens/playback_screen.hpp"

namespace tetris::ui {

void open_file(App& app, const std::filesystem::path& file) {
    if (has_extension(file, ".json")) {
        app.open<PlaybackScreen>(PlaybackRequest{load_art(file).artwork, file});
    } else if (has_extension(file, replay_extension)) {
        app.open<PlayScreen>(load_replay(file));
    } else {
        app.open<EditorScreen>(open_document(file, app.folders().shipped_art));
    }
}

}  // namespace tetris::ui
