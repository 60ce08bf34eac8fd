#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "draw/clip/clip_plan.hpp"
#include "game/setup.hpp"
#include "media/host.hpp"
#include "outside/seats.hpp"
#include "tetris/core/error.hpp"
#include "tetris/paint/paint.hpp"

namespace tetris::cli {

/// A wrong command line, which exits with 2 where a failed job exits with 1.
class UsageError : public Error {
public:
    using Error::Error;
};

/// What every command with a window or a result takes.
struct RunOptions {
    std::optional<std::string> result_file;  ///< "-" is standard output.
    std::optional<std::string> user_name;
    std::optional<std::filesystem::path> config;
    bool headless = false;
    bool quit = false;
    std::optional<Language> language;
};

struct GameCommand {
    enum class Start : std::uint8_t { title, keyboard, gamepad, bot };
    /// As `-m` and the result file spell them.
    static constexpr std::array<std::string_view, 4> start_names{"default", "keyboard", "gamepad", "sample"};

    Start start = Start::title;
    Setup setup;
    std::optional<std::uint64_t> seed;
    RunOptions run;
    outside::Guests guests;
};

struct SolveCommand {
    std::filesystem::path file;
    std::vector<std::vector<Tetromino>> queues;
    int lines = 4;
};

struct NewBotCommand {
    std::filesystem::path folder;
};

struct ContestCommand {
    std::filesystem::path folder;
    std::filesystem::path output;  ///< Empty for a new folder here.
    std::vector<std::int64_t> levels{1, 2, 3};
    std::vector<std::int64_t> seeds{1, 2, 3};
    RuleChanges changes;
    outside::BotOptions options;
    bool with_ours = false;
    unsigned threads = 0;
};

struct ArtCommand {
    std::filesystem::path file;
    int contest_level = 1;
    Milliseconds step{};
    bool is_step_typed = true;  ///< If not, a well goes at a speed that suits it.
    Limits limits;
    bool loop = false;
    std::uint64_t seed = 0;  ///< Only for the result file.
    RunOptions run;
};

struct ReplayCommand {
    std::filesystem::path file;
    RunOptions run;
};

struct EditCommand {
    std::optional<std::filesystem::path> file;
    RunOptions run;
};

/// Shows an image, a draft, a fumen or a link in the window.
struct OpenCommand {
    std::filesystem::path file;
    RunOptions run;
};

struct PaintCommand {
    enum class Well : std::uint8_t { never, past_one_field, always };

    std::filesystem::path image;  ///< Empty if there is `text`.
    std::optional<std::string> text;
    std::optional<Color> text_color;
    ImageRequest request = sharp_image;
    std::filesystem::path output;
    PaintOptions options;
    bool automatic = false;
    Well well = Well::never;
    bool keep_background = false;
    bool standard_palette = false;
    bool fair = false;
    std::optional<std::uint64_t> seed;
    std::vector<Tetromino> deal;
    std::optional<std::filesystem::path> replay;
    std::optional<Color> background;
    std::optional<int> width;
    std::optional<std::filesystem::path> split_folder;
    std::optional<std::string> title;
    std::string author;
    bool play = false;
    std::optional<Language> language;  ///< For `play`.
    int padding = 0;

    /// `output`, or else a new file named after the image or the text.
    [[nodiscard]] std::filesystem::path script_file() const;
};

struct RecipesCommand {
    std::filesystem::path output;
    unsigned threads = 0;
};

struct CheckCommand {
    std::vector<std::filesystem::path> files;
};

struct RenderCommand {
    std::filesystem::path file;
    std::filesystem::path output;
    bool mural = false;
    std::optional<int> cell_size;
    std::optional<Point> size;
    std::optional<int> seconds;
    ClipOptions clip;  ///< But for the two above.
    bool cover = false;
};

struct LinkCommand {
    std::filesystem::path file;
    std::optional<std::string> site;  ///< Without it, that of the settings.
    RunOptions run;
};

/// The help or the version.
struct PrintCommand {
    std::string text;
};

using Command =
    std::variant<GameCommand, ArtCommand, ReplayCommand, EditCommand, OpenCommand, PaintCommand, RecipesCommand,
                 CheckCommand, RenderCommand, LinkCommand, SolveCommand, NewBotCommand, ContestCommand, PrintCommand>;

// Each returns if the job is done, and throws `Error` if it is not.
void run(const GameCommand& command);
void run(const ArtCommand& command);
void run(const ReplayCommand& command);
void run(const EditCommand& command);
void run(const OpenCommand& command);
void run(const PaintCommand& command);
void run(const RecipesCommand& command);
void run(const CheckCommand& command);
void run(const RenderCommand& command);
void run(const LinkCommand& command);
void run(const SolveCommand& command);
void run(const NewBotCommand& command);
void run(const ContestCommand& command);
void run(const PrintCommand& command);

}  // namespace tetris::cli
