#include "cli/command_line.hpp"

#include <memory>

#include <fmt/format.h>

#include "cli/run_flags.hpp"
#include "cli/typed_flags.hpp"
#include "paint/field_limits.hpp"

namespace tetris::cli {
namespace {

constexpr std::string_view examples = R"(Examples:
  tetris                              the title screen
  tetris -m keyboard                  play at once
  tetris -l1 -m art --art_config_filepath config/art/art_config_sample1.json -d100
                                      watch a picture being built
  tetris paint cat.png -o cat.json --play
                                      turn an image into such a script
  tetris render cat.json -o cat.gif   export it
  tetris -l2 -m sample --headless -f -
                                      let the bot play, and print the result

Each subcommand has its own --help.)";

void add_config(CLI::App& app, RunOptions& run) {
    add_path(app, "--config", run.config, "Settings file to use in place of your own");
}

void add_run_options(CLI::App& app, RunOptions& run) {
    add_text(app, "-f,--resultlogjson", run.result_file, "FILE", "Write the result as JSON; - is standard output");
    app.add_flag("--headless", run.headless, "No window and no waiting: print the field and the result");
    app.add_flag("--quit", run.quit, "Close the window when the run ends");
    add_config(app, run);
}

void add_run_flags(CLI::App& app, RunFlags& flags) {
    constexpr std::array<Choice<bool>, 2> dealings{{{false, "default"}, {true, "hate"}}};
    // The largest that JSON readers keep exact.
    constexpr std::int64_t largest_seed = (std::int64_t{1} << 53U) - 1;
    add_text(app, "-m,--mode", flags.mode, "MODE", "art, keyboard, gamepad (Up and Space swapped) or sample (the bot)");
    add_path(app, "--art_config_filepath", flags.art_file, "The script to play; implies -m art");
    add_number(app, "-l,--game_level", flags.level, allowed::contest_level, "Contest level, 0 to 4");
    add_choice(app, "--rules", flags.rules, rule_sets, "The rule set");
    add_choice(app, "--game", flags.game, modes, "Start this game at once");
    add_number(app, "-d,--drop_interval", flags.changes.drop_interval_ms, allowed::drop_interval_ms,
               "Milliseconds for a step of art, or a row of gravity");
    add_number(app, "--BlockNumMax", flags.changes.piece_limit, allowed::piece_limit,
               "End after N pieces; -1 is no limit");
    add_number(app, "-t,--game_time", flags.changes.time_limit_s, allowed::time_limit_s,
               "End after N seconds; -1 is no limit");
    add_number(app, "-r,--random_seed", flags.seed, -1, largest_seed, "The same seed gives the same pieces");
    add_text(app, "-u,--user_name", flags.run.user_name, "NAME", "The player's name");
    add_number(app, "--ShapeListMax", flags.changes.queue_length, allowed::queue_length,
               "Length of the queue, the falling piece included");
    add_choice(app, "--nextShapeMode", flags.changes.hate, dealings, "hate always deals the worst piece");
    app.add_flag("--loop", flags.loop, "Play the art again and again");
    add_run_options(app, flags.run);
}

void add_threads(CLI::App& app, unsigned& threads) {
    add_number(app, "--threads", threads, {1, 256}, "Threads to use; the result is the same (default: all cores)");
}

void add_flags(CLI::App& app, PaintCommand& paint) {
    constexpr std::array<Choice<Effort>, 3> efforts{
        {{Effort::fast, "fast"}, {Effort::normal, "normal"}, {Effort::best, "best"}}};
    add_path(app, "IMAGE", paint.image, "An image, or a text file with ten digits a row")->required();
    add_path(app, "-o,--output", paint.output, "The script to write (default: a new file named after the image)");
    add_choice(app, "--effort", paint.options.effort, efforts, "More effort finds a shorter script");
    app.add_flag("--exact", paint.options.exact, "Refuse a picture that would need a repair");
    add_number(app, "--colors", paint.options.colors, {1, 200},
               "Reduce each field to N colours, 6 at most without --free-colors");
    app.add_flag("--free-colors", paint.options.free_colors,
                 "Colour each piece by itself (seigot/tetris shows only the shape)");
    add_number(app, "--width", paint.width, {1, max_mural_side}, "Cells across; more than 10 makes a mural");
    add_path(app, "--split", paint.split_folder, "Also write each panel as a plain script in this folder")
        ->type_name("DIR");
    add_text(app, "--title", paint.title, "TEXT", "The title (default: from the image's name)");
    add_text(app, "--author", paint.author, "TEXT", "The artist's name");
    app.add_flag("--play", paint.play, "Play the script when it is done");
    add_threads(app, paint.options.threads);
    app.footer(
        "Examples:\n  tetris paint cat.png -o cat.json --play\n  tetris paint photo.jpg --width 36 -o mural.json");
}

void add_flags(CLI::App& app, EditCommand& edit) {
    add_path(app, "FILE", edit.file, "An image, a script, or the name for a new script");
    add_config(app, edit.run);
}

void add_flags(CLI::App& app, CheckCommand& check) {
    const auto read = [&check](const std::vector<std::string>& names) {
        std::ranges::transform(names, std::back_inserter(check.files), path_from);
    };
    app.add_option_function<std::vector<std::string>>("FILE", read, "Scripts")->required()->take_all();
}

void add_flags(CLI::App& app, RenderCommand& render) {
    add_path(app, "FILE", render.file, "The script")->required();
    add_path(app, "-o,--output", render.output, "A .png for the finished picture, or a .gif for its building")
        ->required();
    add_number(app, "--cell", render.cell_size, {1, 512}, "Pixels a cell (default: 24, or less for a mural)");
}

void add_flags(CLI::App& app, RecipesCommand& recipes) {
    add_path(app, "-o,--output", recipes.output, "The JSON file to write")->required();
    add_threads(app, recipes.threads);
}

void add_flags(CLI::App& app, ReplayCommand& replay) {
    add_path(app, "FILE", replay.file, "The replay")->required();
    add_run_options(app, replay.run);
}

void check_paint(const PaintCommand& paint) {
    if (paint.output == "-" || is_image_name(paint.output)) {
        throw UsageError("paint writes a .json script; `tetris render` turns that into a PNG or a GIF");
    }
    if (paint.options.colors > paint::field_colors && !paint.options.free_colors) {
        throw UsageError("--colors must be from 1 to 6; for more, add --free-colors");
    }
}

void check_render(const RenderCommand& render) {
    if (!has_extension(render.output, ".png") && !has_extension(render.output, ".gif")) {
        throw UsageError("-o must end in .png or .gif");
    }
}

/// If the subcommand is given, and passes `check`, it becomes `chosen`.
template <class Subcommand>
void add_subcommand(CLI::App& app, std::optional<Command>& chosen, const std::string& name, const std::string& help,
                    void (*check)(const Subcommand&) = nullptr) {
    const auto command = std::make_shared<Subcommand>();
    CLI::App& subcommand = *app.add_subcommand(name, help);
    add_flags(subcommand, *command);
    subcommand.callback([&app, &chosen, name, command, check] {
        if (!app.parse_order().empty()) {
            throw UsageError(fmt::format("{} cannot come before \"{}\"", app.parse_order().front()->get_name(), name));
        }
        if (check != nullptr) check(*command);
        chosen = *command;
    });
}

std::string advice_on(const std::string& stray) {
    if (has_extension(path_from(stray), ".json")) {
        return fmt::format("to play a script, use --art_config_filepath {}", shell_word(stray));
    }
    if (is_image_name(path_from(stray))) {
        return fmt::format("to paint an image, use `tetris paint {}`", shell_word(stray));
    }
    return fmt::format("\"{}\" is not a flag or a command here", stray);
}

}  // namespace

Command parse_command(std::vector<std::string> arguments) {
    CLI::App app("Play Tetris, watch Tetris art, and paint any image with falling pieces.", "tetris");
    app.option_defaults()->take_last();
    app.get_formatter()->column_width(34);
    app.set_version_flag("--version", "tetris " TETRIS_VERSION);
    app.require_subcommand(0, 1);

    RunFlags flags;
    add_run_flags(app, flags);
    std::optional<Command> chosen;
    add_subcommand<PaintCommand>(app, chosen, "paint", "Turn an image into an art script", check_paint);
    add_subcommand<EditCommand>(app, chosen, "edit", "Draw a picture, or change an image or a script");
    add_subcommand<CheckCommand>(app, chosen, "check", "Print the picture of each script, and what is wrong with it");
    add_subcommand<RenderCommand>(app, chosen, "render", "Export a script as a PNG or a GIF", check_render);
    add_subcommand<RecipesCommand>(app, chosen, "recipes", "Write the table of two-dot recipes");
    add_subcommand<ReplayCommand>(app, chosen, "replay", "Watch a recorded game, or confirm its score with --headless");
    // Last, or the subcommands would inherit it.
    app.footer(std::string(examples));

    std::ranges::reverse(arguments);
    try {
        app.parse(arguments);
    } catch (const CLI::CallForVersion& version) {
        return PrintCommand{std::string(version.what()) + "\n"};
    } catch (const CLI::Success&) {
        return PrintCommand{app.help()};
    } catch (const CLI::ExtrasError&) {
        throw UsageError(advice_on(app.remaining(true).front()));
    } catch (const std::runtime_error& error) {
        throw UsageError(error.what());
    }
    return chosen ? *chosen : command_for(flags);
}

}  // namespace tetris::cli
