#pragma once

#include <filesystem>

#include "game/setup.hpp"
#include "outside/seats.hpp"
#include "tetris/art/script.hpp"
#include "ui/shell.hpp"

// Where a screen can go. Screens know these functions and not each other. Each is defined beside its screen.

namespace tetris {
struct Replay;
}

namespace tetris::ui {

struct OpenedFile;
struct PlaybackRequest;
struct PracticeRequest;

enum class Player : std::uint8_t { person, bot };
enum class TitlePage : std::uint8_t { main, play, art };

/// Unless `first_chosen` chooses something, the Play page is as it was left.
void open_title(Shell& shell, const Setup& first_chosen);
/// One page of the title alone, from which Back returns to the screen beneath.
void open_title_page(Shell& shell, TitlePage page);
void open_settings(Shell& shell);
void open_scores(Shell& shell, const Setup& first_shown);
void open_recent_games(Shell& shell);
void open_ladder(Shell& shell);

/// `setup` is as it was chosen, before the settings and the seed are added.
void open_game(Shell& shell, const Setup& setup, Player player, const outside::Guests& guests = {});
/// Runs it at once. `setup` is a whole game that goes by steps.
void open_controller(Shell& shell, const outside::BotProgram& bot, const Setup& setup);
/// Asks first, since a bot is code that can do whatever its user can. Throws `Error` if there is none at `path`.
void offer_to_run_bot(Shell& shell, const std::filesystem::path& path);
void open_practice(Shell& shell, PracticeRequest request);
void open_replay(Shell& shell, const Replay& replay, OnResult on_result = {},
                 const std::optional<Hint>& way_on = std::nullopt);
/// With `starts_first`, the first of them opens at once.
void open_lessons(Shell& shell, bool starts_first = false);
/// Throws `Error`.
void open_lesson(Shell& shell, const std::filesystem::path& file);
/// Throws `Error` for a mural or a well.
void open_trace(Shell& shell, const Artwork& artwork);
void open_fair_game(Shell& shell, const std::filesystem::path& file);
/// Each picture leads on to the next of `files`. Throws `Error`.
void open_paint_along(Shell& shell, std::vector<std::filesystem::path> files, std::size_t chosen);

void open_gallery(Shell& shell);
void open_along_gallery(Shell& shell);
void open_browser(Shell& shell);
void open_playback(Shell& shell, PlaybackRequest request);
void open_editor(Shell& shell, OpenedFile opened);
/// The file will be named `stem`, or else after the title. An artwork's title is its caption, so it must be one that
/// the user gave.
void open_export(Shell& shell, ClipContent content, const std::filesystem::path& stem = {});
void open_export(Shell& shell, const Replay& replay, const std::filesystem::path& stem = {});
/// Plays a script or a replay, previews an image, offers to run a bot, starts a lesson, opens a fumen in Practice, and
/// anything else in the editor. Throws `Error`.
void open_file(Shell& shell, const std::filesystem::path& file);
/// Opens the link or the file that has been copied, or else previews the image on the clipboard. A problem becomes a
/// message.
void paste_image(Shell& shell);
/// Its key.
Hint paste_image_hint(Shell& shell);
/// Asks for words, and previews them as a picture.
void open_greeting(Shell& shell);

/// Asks for a line of text. `on_accept` may throw `Error`; the prompt then shows it and stays.
void ask(Shell& shell, std::string question, std::string_view offered,
         std::function<void(const std::string&)> on_accept);

}  // namespace tetris::ui
