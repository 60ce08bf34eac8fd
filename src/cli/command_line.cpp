#include "cli/command_line.hpp"

#include <algorithm>
#include <memory>
#include <sstream>

#include <fmt/format.h>

#include "bot/low_field.hpp"
#include "cli/console.hpp"
#include "cli/language.hpp"
#include "cli/paint_flags.hpp"
#include "cli/run_flags.hpp"
#include "cli/typed_flags.hpp"
#include "draw/clip/clip.hpp"
#include "io/color_text.hpp"
#include "io/fumen/games.hpp"
#include "io/queue_pattern.hpp"
#include "io/replay_file.hpp"
#include "media/link.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {
namespace {

using cli::add_flags;

std::string examples() {
    const auto example = [](std::string_view command, const std::string& purpose) {
        constexpr std::size_t column = 36;
        const std::string gap =
            command.size() < column ? std::string(column - command.size(), ' ') : "\n" + std::string(column + 2, ' ');
        return fmt::format("  {}{}{}\n", command, gap, purpose);
    };
    // Not a phrase: what is typed.
    return tr("Examples:") + "\n" + example("tetris", tr("the title screen")) +
           example("tetris -m keyboard", tr("play at once")) +
           example("tetris -l1 -m art --art_config_filepath config/art/art_config_sample1.json -d100",
                   tr("watch a picture being built")) +
           example("tetris cat.png", tr("see what an image becomes")) +
           example("tetris paint cat.png --auto", tr("turn it into such a script")) +
           example("tetris render cat.png -o cat.mp4", tr("or into a video")) +
           example("tetris --bot block_controller.py", tr("run a bot of your own")) +
           example("tetris -l2 -m sample --headless -f -", tr("let the bot play, and print the result")) + "\n" +
           tr("Each subcommand has its own --help.");
}

/// CLI11's own words. Subcommands inherit them.
void translate_labels(CLI::App& app) {
    app.option_defaults()->group(tr("Options"));
    app.group(tr("Subcommands"));
    app.set_help_flag("-h,--help", tr("Print this help message and exit"));
    app.get_formatter()->label("Usage", tr("Usage"));
    app.get_formatter()->label("Positionals", tr("Positionals"));
    app.get_formatter()->label("OPTIONS", tr("OPTIONS"));
    app.get_formatter()->label("SUBCOMMAND", tr("SUBCOMMAND"));
    app.get_formatter()->label("REQUIRED", tr("REQUIRED"));
}

std::string first_missing(const CLI::App& subcommand) {
    const auto is_missing = [](const CLI::Option* option) { return option->get_required() && option->empty(); };
    return subcommand.get_options(is_missing).at(0)->get_name();
}

void add_config(CLI::App& app, RunOptions& run) {
    add_path(app, "--config", run.config, tr("Settings file to use in place of your own"));
}

void add_run_options(CLI::App& app, RunOptions& run) {
    add_text(app, "-f,--resultlogjson", run.result_file, "FILE", tr("Write the result as JSON; - is standard output"));
    app.add_flag("--headless", run.headless, tr("No window and no waiting: print the field and the result"));
    app.add_flag("--quit", run.quit, tr("Close the window when the run ends"));
    add_config(app, run);
}

void add_limits(CLI::App& app, RuleChanges& changes) {
    add_number(app, "-d,--drop_interval", changes.drop_interval_ms, allowed::drop_interval_ms,
               tr("Milliseconds for a step of art, or a row of gravity"));
    add_number(app, "--BlockNumMax", changes.piece_limit, allowed::piece_limit,
               tr("End after N pieces; -1 is no limit"));
    add_number(app, "-t,--game_time", changes.time_limit_s, allowed::time_limit_s,
               tr("End after N seconds; -1 is no limit"));
}

void add_bot_options(CLI::App& app, outside::BotOptions& options) {
    add_path(app, "--python", options.python, tr("The Python that runs a bot (default: python3)"));
    app.add_flag("--free-thinking", options.thinks_freely,
                 tr("A controller's thinking takes no game time, so its score repeats"));
    const auto read_limit = [&options](const std::string& text) {
        const auto [low, high] = outside::allowed_think_limit_s;
        options.think_limit = std::chrono::seconds(parse_number(text, "--think-limit", low, high));
    };
    app.add_option_function<std::string>("--think-limit", read_limit,
                                         tr("Stop a bot that takes N seconds for a move (default: 10)"))
        ->type_name("N");
}

void add_run_flags(CLI::App& app, RunFlags& flags) {
    static constexpr std::array<Choice<bool>, 2> dealings{{{false, "default"}, {true, "hate"}}};
    add_path(app, "FILE", flags.file, tr("An image, a script, a replay, a fumen, a lesson or a link to open"));
    add_text(app, "-m,--mode", flags.mode, "MODE",
             tr("art, keyboard, gamepad (Up and Space swapped) or sample (the bot)"));
    add_input(app, "--art_config_filepath", flags.art_file, tr("The script to play; implies -m art"));
    add_number(app, "-l,--game_level", flags.level, allowed::contest_level, tr("Contest level, 0 to 4"));
    add_choice(app, "--rules", flags.rules, rule_sets, tr("The rule set"));
    add_choice(app, "--game", flags.game, modes, tr("Start this game at once"));
    add_number(app, "--lines", flags.goal, {no_limit, 1000}, tr("The goal of that game; -1 is endless"));
    add_number(app, "--start-level", flags.first_level, allowed::first_level, tr("Marathon's first level, 1 to 15"));
    app.add_flag("--speed-up", flags.speeds_up, tr("Classic Marathon speeds up with the level"));
    add_text(app, "--opponent", flags.opponent, "N",
             tr("In Versus: the bot from 1 to 5, friend, 0 for nobody, or a TBP program"));
    add_number(app, "--wins", flags.wins_needed, allowed::wins_needed, tr("In Versus: the rounds that win, 1 to 7"));
    add_number(app, "--pace", flags.pace_percent, allowed::pace_percent,
               tr("In Versus: the bot's pace in percent, 25 to 200"));
    add_path(app, "--bot", flags.bot, tr("Let your bot play: a block_controller.py, its folder, or a TBP program"));
    add_bot_options(app, flags.bot_options);
    add_limits(app, flags.changes);
    add_number(app, "-r,--random_seed", flags.seed, -1, largest_seed, tr("The same seed gives the same pieces"));
    add_text(app, "-u,--user_name", flags.run.user_name, "NAME", tr("The player's name"));
    add_number(app, "--ShapeListMax", flags.changes.queue_length, allowed::queue_length,
               tr("Length of the queue, the falling piece included"));
    add_choice(app, "--nextShapeMode", flags.changes.hate, dealings, tr("hate always deals the worst piece"));
    app.add_flag("--loop", flags.loop, tr("Play the art again and again"));
    add_run_options(app, flags.run);
}

void add_flags(CLI::App& app, EditCommand& edit) {
    add_input(app, "FILE", edit.file, tr("An image, a script, or the name for a new script"));
    add_config(app, edit.run);
}

void add_flags(CLI::App& app, CheckCommand& check) {
    const auto read = [&check](const std::vector<std::string>& names) {
        for (const std::string& name : names) check.files.push_back(file_or_linked_file(path_from(name)));
    };
    // Not a phrase: a placeholder.
    app.add_option_function<std::vector<std::string>>("FILE", read, tr("Scripts"))->required()->take_all();
}

Point parse_clip_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) {
        throw UsageError(tr("--size must be a width and a height, such as 1080x1920, not \"{0}\"", text));
    }
    const auto side = [](std::string_view number) {
        return static_cast<int>(parse_number(number, tr("each side of --size"), clip_side.low, clip_side.high));
    };
    return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

void add_flags(CLI::App& app, RenderCommand& render) {
    add_input(app, "FILE", render.file, tr("A script, a replay, or an image to paint first"))->required();
    add_path(app, "-o,--output", render.output,
             tr("A clip (.mp4, .webm or .gif), the finished picture (.png), or a .fumen"))
        ->required();
    app.add_flag("--mural", render.mural, tr("Paint an image as a mural of small fields, and not in one well"));
    const auto read_size = [&render](const std::string& text) { render.size = parse_clip_size(text); };
    app.add_option_function<std::string>("--size", read_size, tr("The clip's size in pixels (default: what suits it)"))
        ->type_name("WxH");
    add_number(app, "--seconds", render.seconds, clip_seconds, tr("The clip's whole length (default: what suits it)"));
    add_number(app, "--cell", render.cell_size, {1, 512},
               tr("Pixels a cell in a PNG or a plain GIF (default: 24, or less for a mural)"));
    ClipOptions& clip = render.clip;
    add_text(app, "--caption", clip.caption, "TEXT", tr("The clip's caption, or \"\" for none (default: the title)"));
    app.add_flag_callback("--no-counters", [&clip] { clip.counters = false; }, tr("Leave out the counters"));
    const auto read_backdrop = [&clip](const std::string& text) { clip.backdrop = parse_color(text); };
    app.add_option_function<std::string>("--backdrop", read_backdrop, tr("The colour around the field, such as 102030"))
        ->type_name("COLOR");
    app.add_flag_callback(
        "--no-music", [&clip] { clip.music = false; }, tr("Leave out the tune; the pieces are still heard"));
    const auto add_time = [&app](const std::string& name, std::optional<std::chrono::seconds>& time,
                                 const std::string& help) {
        const auto read = [&time, name](const std::string& text) { time = parse_clock(text, name); };
        app.add_option_function<std::string>(name, read, help)->type_name("TIME");
    };
    add_time("--from", clip.from, tr("Where a replay's clip begins, such as 83 or 1:23"));
    add_time("--to", clip.to, tr("Where it ends"));
    app.add_flag("--cover", render.cover, tr("Write the clip's last frame, to a .png"));
}

void add_flags(CLI::App& app, RecipesCommand& recipes) {
    add_path(app, "-o,--output", recipes.output, tr("The JSON file to write"))->required();
    add_threads(app, recipes.threads);
}

void add_flags(CLI::App& app, ReplayCommand& replay) {
    add_input(app, "FILE", replay.file, tr("The replay"))->required();
    add_run_options(app, replay.run);
}

void add_flags(CLI::App& app, LinkCommand& link) {
    add_input(app, "FILE", link.file, tr("A script, a replay, a fumen, or an image to paint first"))->required();
    const auto read_site = [&link](const std::string& text) { link.site = checked_site(text); };
    app.add_option_function<std::string>("--site", read_site,
                                         tr("The game's address on the web (default: that of the settings)"))
        ->type_name("URL");
    add_config(app, link.run);
}

void add_flags(CLI::App& app, SolveCommand& solve) {
    add_input(app, "FILE", solve.file, tr("A fumen, whose first page is the field"))->required();
    const auto read_pattern = [&solve](const std::string& text) { solve.queues = queues_in_pattern(text); };
    app.add_option_function<std::string>("--queue", read_pattern, tr("The queues to try, such as I,*p4"))
        ->type_name("PATTERN")
        ->required();
    add_number(app, "--lines", solve.lines, {1, bot::LowField::most_rows},
               tr("The lines to clear, up to 6 (default: 4)"));
}

void add_flags(CLI::App& app, NewBotCommand& new_bot) {
    add_path(app, "DIR", new_bot.folder, tr("The folder to write it in"))->required()->type_name("");
}

void add_flags(CLI::App& app, ContestCommand& contest) {
    const auto add_list = [&app](const std::string& name, std::vector<std::int64_t>& list, std::int64_t most,
                                 const std::string& help) {
        const auto read = [&list, name, most](const std::string& text) {
            list.clear();
            std::istringstream parts(text + ",");
            for (std::string part; std::getline(parts, part, ',');) {
                const std::int64_t number = parse_number(part, name, 0, most);
                if (std::ranges::count(list, number) == 0) list.push_back(number);
            }
        };
        app.add_option_function<std::string>(name, read, help)->type_name("N,N");
    };
    add_path(app, "FOLDER", contest.folder, tr("It holds a .py file, a folder or a checkout for each bot"))
        ->required()
        ->type_name("");
    add_path(app, "-o,--output", contest.output,
             tr("The folder for the table and the replays (default: contest-results)"));
    add_list("-l,--levels", contest.levels, max_contest_level, tr("The levels to play (default: 1,2,3)"));
    add_list("-r,--seeds", contest.seeds, largest_seed, tr("The seeds for each level from 2 up (default: 1,2,3)"));
    app.add_flag("--with-ours", contest.with_ours, tr("Enter our own bot, as the one to beat"));
    add_bot_options(app, contest.options);
    add_limits(app, contest.changes);
    add_threads(app, contest.threads);
}

/// Refuses those that would do nothing.
void check_clip_flags(const RenderCommand& render) {
    const ClipOptions& clip = render.clip;
    const bool is_png = has_extension(render.output, ".png");
    if (render.cover && (!is_png || render.cell_size)) throw UsageError(tr("--cover writes a .png, with no --cell"));
    const bool is_clip =
        !has_extension(render.output, fumen_extension) && !render.cell_size && (!is_png || render.cover);
    if (!is_clip && clip != ClipOptions()) {
        throw UsageError(
            tr("--caption, --no-counters, --backdrop, --no-music, --from and --to are for a clip or a --cover, with no "
               "--cell"));
    }
    if ((clip.from || clip.to) && !has_extension(render.file, replay_extension)) {
        throw UsageError(tr("--from and --to are for a replay"));
    }
    if (clip.to && *clip.to <= clip.from.value_or(std::chrono::seconds(0))) {
        throw UsageError(tr("the clip must begin before it ends"));
    }
}

void check_render(const RenderCommand& render) {
    const bool is_png = has_extension(render.output, ".png");
    const bool is_video = has_extension(render.output, ".mp4") || has_extension(render.output, ".webm");
    if (has_extension(render.output, fumen_extension)) {
        if (render.size || render.seconds || render.cell_size) {
            throw UsageError(tr("a fumen has no --size, --seconds or --cell"));
        }
    } else if (!is_png && !is_video && !has_extension(render.output, ".gif")) {
        throw UsageError(tr("-o must end in .mp4, .webm, .png, .gif or .fumen"));
    }
    check_clip_flags(render);
    if (is_png && !render.cover && (render.size || render.seconds)) {
        throw UsageError(tr("--size and --seconds are for a clip; --cell sets the size of a PNG"));
    }
    if (render.cell_size && (is_video || render.size || render.seconds)) {
        throw UsageError(tr("--cell is for a PNG or a plain GIF; --size sets the size of a clip"));
    }
    if (const Point size = render.size.value_or(Point{}); is_video && (size.x % 2 != 0 || size.y % 2 != 0)) {
        throw UsageError(tr("a video's width and height must be even; try --size {0}x{1}", size.x + size.x % 2,
                            size.y + size.y % 2));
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
            throw UsageError(tr("{0} cannot come before \"{1}\"", app.parse_order().front()->get_name(), name));
        }
        if (check != nullptr) check(*command);
        chosen = *command;
    });
}

}  // namespace

Command parse_command(std::vector<std::string> arguments) {
    const std::optional<Language> language = take_language_flag(arguments);
    if (language) use_language(*language);
    CLI::App app(tr("Play Tetris, watch Tetris art, and paint any image with falling pieces."), "tetris");
    // On Windows it would take a path that starts with / for a flag. Subcommands inherit this.
    app.allow_windows_style_options(false);
    app.option_defaults()->take_last();
    app.get_formatter()->column_width(34);
    translate_labels(app);
    app.set_version_flag("--version", "tetris " TETRIS_VERSION, tr("Print the version and exit"));
    app.require_subcommand(0, 1);
    // Only for the help: it has been taken out already.
    app.add_option("--lang")->description(tr("The language: en, ja, zh_TW or zh_CN"))->type_name("NAME");

    RunFlags flags;
    add_run_flags(app, flags);
    std::optional<Command> chosen;
    add_subcommand<PaintCommand>(app, chosen, "paint", tr("Turn an image into an art script"), check_paint);
    add_subcommand<EditCommand>(app, chosen, "edit", tr("Draw a picture, or change an image or a script"));
    add_subcommand<CheckCommand>(app, chosen, "check",
                                 tr("Print the picture of each script and what is wrong with it, or try a lesson"));
    add_subcommand<RenderCommand>(app, chosen, "render", tr("Export a video, a GIF, a PNG or a fumen"), check_render);
    add_subcommand<LinkCommand>(app, chosen, "link", tr("Print a link that carries the work itself"));
    add_subcommand<SolveCommand>(app, chosen, "solve", tr("Count the queues that give a perfect clear"));
    add_subcommand<NewBotCommand>(app, chosen, "new-bot", tr("Write a short Python bot to start from"));
    add_subcommand<ContestCommand>(app, chosen, "contest",
                                   tr("Play every bot in a folder on the same games, and rank them"));
    add_subcommand<RecipesCommand>(app, chosen, "recipes", tr("Write the table of two-dot recipes"));
    add_subcommand<ReplayCommand>(app, chosen, "replay",
                                  tr("Watch a recorded game, or confirm its score with --headless"));

    std::ranges::reverse(arguments);
    try {
        app.parse(arguments);
    } catch (const CLI::CallForVersion& version) {
        return PrintCommand{std::string(version.what()) + "\n"};
    } catch (const CLI::Success&) {
        // Not as its footer, which CLI11 reflows since 2.5.
        return PrintCommand{app.help() + (app.get_subcommands().empty() ? "\n" + examples() + "\n" : "")};
    } catch (const CLI::ExtrasError&) {
        // A mistyped subcommand has been taken for the FILE, and what follows it is not to blame.
        const bool is_mistyped = flags.file && !flags.file->has_extension();
        throw UsageError(tr("\"{0}\" is not a flag or a command here",
                            is_mistyped ? text_of(*flags.file) : app.remaining(true).front()));
    } catch (const CLI::RequiredError&) {
        throw UsageError(tr("{0} is required", first_missing(*app.get_subcommands().at(0))));
    } catch (const CLI::ArgumentMismatch& error) {
        const std::string_view flag = error.what();
        throw UsageError(tr("{0} needs a value", flag.substr(0, flag.find(':'))));
    } catch (const BadLink&) {
        throw;
    } catch (const std::runtime_error& error) {
        throw UsageError(error.what());
    }
    Command command = chosen ? *chosen : command_for(flags);
    std::visit(
        [language](auto& one) {
            if constexpr (requires { one.run; }) one.run.language = language;
            if constexpr (requires { one.language; }) one.language = language;
        },
        command);
    return command;
}

void run(const PrintCommand& command) { print(command.text); }

}  // namespace tetris::cli
