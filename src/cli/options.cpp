#include "cli/options.hpp"

#include <charconv>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "cli/run_flags.hpp"
#include "io/system/file_names.hpp"
#include "io/text.hpp"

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

/// CLI11 reads 010 as octal and nothing as 0, so numbers are taken as text.
template <class Number>
void add_number(CLI::App& app, const std::string& names, Number& target, std::int64_t low, std::int64_t high,
                const std::string& help) {
    const auto read = [&target, names, low, high](const std::string& text) {
        std::int64_t value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || end != text.data() + text.size() || value < low || value > high) {
            throw UsageError(
                fmt::format("{} must be a whole number from {} to {}, not \"{}\"", names, low, high, text));
        }
        target = value;
    };
    app.add_option_function<std::string>(names, read, help)->type_name("N");
}

template <class Number>
void add_number(CLI::App& app, const std::string& names, Number& target, Range range, const std::string& help) {
    add_number(app, names, target, range.low, range.high, help);
}

template <class Text>
CLI::Option* add_text(CLI::App& app, const std::string& names, Text& target, const std::string& kind,
                      const std::string& help) {
    return app.add_option_function<std::string>(
                  names, [&target](const std::string& text) { target = text; }, help)
        ->type_name(kind);
}

template <class Path>
CLI::Option* add_path(CLI::App& app, const std::string& names, Path& target, const std::string& help) {
    const auto read = [&target, names](const std::string& text) {
        if (text.empty()) throw UsageError(names + " needs a file name");
        target = path_from(text);
    };
    return app.add_option_function<std::string>(names, read, help)->type_name("FILE");
}

void add_choice(CLI::App& app, const std::string& names, std::optional<std::string>& target,
                std::span<const std::string_view> choices, const std::string& help) {
    add_text(app, names, target, "NAME", help)
        ->check(CLI::IsMember(std::vector<std::string>(choices.begin(), choices.end())));
}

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
    constexpr std::array<std::string_view, 2> dealings{"default", "hate"};
    // The largest that JSON readers keep exact.
    constexpr std::int64_t largest_seed = (std::int64_t{1} << 53U) - 1;
    add_text(app, "-m,--mode", flags.mode, "MODE", "art, keyboard, gamepad (Up and Space swapped) or sample (the bot)");
    add_path(app, "--art_config_filepath", flags.art_file, "The script to play; implies -m art");
    add_number(app, "-l,--game_level", flags.level, allowed::contest_level, "Contest level, 0 to 4");
    add_choice(app, "--rules", flags.rules, rule_set_names, "The rule set");
    add_choice(app, "--game", flags.game, mode_names, "Start this game at once");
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
    add_choice(app, "--nextShapeMode", flags.next_shape_mode, dealings, "hate always deals the worst piece");
    app.add_flag("--loop", flags.loop, "Play the art again and again");
    add_run_options(app, flags.run);
}

void add_threads(CLI::App& app, unsigned& threads) {
    add_number(app, "--threads", threads, {1, 256}, "Threads to use; the result is the same (default: all cores)");
}

void add_paint(CLI::App& app, PaintCommand& paint, std::optional<std::string>& effort,
               std::span<const std::string_view> efforts) {
    add_path(app, "IMAGE", paint.image, "An image, or a text file with ten digits a row")->required();
    add_path(app, "-o,--output", paint.output, "The script to write (default: a new file named after the image)");
    add_choice(app, "--effort", effort, efforts, "More effort finds a shorter script");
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
    add_threads(app, paint.threads);
    app.footer(
        "Examples:\n  tetris paint cat.png -o cat.json --play\n  tetris paint photo.jpg --width 36 -o mural.json");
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

/// The parser and everything that it fills in.
class Parser {
public:
    Parser() {
        app_.option_defaults()->take_last();
        app_.get_formatter()->column_width(34);
        app_.set_version_flag("--version", "tetris " TETRIS_VERSION);
        app_.require_subcommand(0, 1);
        add_run_flags(app_, flags_);
        add_paint(*app_.add_subcommand("paint", "Turn an image into an art script"), paint_, effort_, efforts);

        CLI::App& edit = *app_.add_subcommand("edit", "Draw a picture, or change an image or a script");
        add_path(edit, "FILE", edit_.file, "An image, a script, or the name for a new script");
        add_config(edit, edit_.run);

        app_.add_subcommand("check", "Print the picture of each script, and what is wrong with it")
            ->add_option("FILE", checked_, "Scripts")
            ->required()
            ->take_all();

        CLI::App& render = *app_.add_subcommand("render", "Export a script as a PNG or a GIF");
        add_path(render, "FILE", render_.file, "The script")->required();
        add_path(render, "-o,--output", render_.output, "A .png for the finished picture, or a .gif for its building")
            ->required();
        add_number(render, "--cell", render_.cell_size, {1, 512}, "Pixels a cell (default: 24, or less for a mural)");

        CLI::App& recipes = *app_.add_subcommand("recipes", "Write the table of two-dot recipes");
        add_path(recipes, "-o,--output", recipes_.output, "The JSON file to write")->required();
        add_threads(recipes, recipes_.threads);

        CLI::App& replay =
            *app_.add_subcommand("replay", "Watch a recorded game, or confirm its score with --headless");
        add_path(replay, "FILE", replay_.file, "The replay")->required();
        add_run_options(replay, replay_.run);
        app_.footer(std::string(examples));
    }

    Command parse(std::vector<std::string> arguments) {
        std::ranges::reverse(arguments);
        try {
            app_.parse(arguments);
        } catch (const CLI::CallForVersion& version) {
            return PrintCommand{std::string(version.what()) + "\n"};
        } catch (const CLI::Success&) {
            return PrintCommand{app_.help()};
        } catch (const CLI::ExtrasError&) {
            throw UsageError(advice_on(app_.remaining(true).front()));
        } catch (const CLI::ParseError& error) {
            throw UsageError(error.what());
        }
        if (app_.get_subcommands().empty()) return command_for(flags_);
        const std::string name = app_.get_subcommands().front()->get_name();
        if (!app_.parse_order().empty()) {
            throw UsageError(fmt::format("{} cannot come before \"{}\"", app_.parse_order().front()->get_name(), name));
        }
        return subcommand(name);
    }

private:
    Command subcommand(const std::string& name) {
        if (name == "edit") return edit_;
        if (name == "recipes") return recipes_;
        if (name == "replay") return replay_;
        if (name == "check") {
            CheckCommand check;
            std::ranges::transform(checked_, std::back_inserter(check.files), path_from);
            return check;
        }
        if (name == "render") {
            if (!has_extension(render_.output, ".png") && !has_extension(render_.output, ".gif")) {
                throw UsageError("-o must end in .png or .gif");
            }
            return render_;
        }
        if (paint_.output == "-" || is_image_name(paint_.output)) {
            throw UsageError("paint writes a .json script; `tetris render` turns that into a PNG or a GIF");
        }
        if (paint_.options.colors > 6 && !paint_.options.free_colors) {
            throw UsageError("--colors must be from 1 to 6; for more, add --free-colors");
        }
        paint_.options.effort =
            static_cast<Effort>(std::ranges::find(efforts, effort_.value_or("normal")) - efforts.begin());
        return paint_;
    }

    static constexpr std::array<std::string_view, 3> efforts{"fast", "normal", "best"};

    CLI::App app_{"Play Tetris, watch Tetris art, and paint any image with falling pieces.", "tetris"};
    RunFlags flags_;
    PaintCommand paint_;
    std::optional<std::string> effort_;
    EditCommand edit_;
    std::vector<std::string> checked_;
    RenderCommand render_;
    RecipesCommand recipes_;
    ReplayCommand replay_;
};

}  // namespace

Command parse_command(std::vector<std::string> arguments) { return Parser().parse(std::move(arguments)); }

}  // namespace tetris::cli
