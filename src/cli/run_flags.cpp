#include "cli/run_flags.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "art/playback.hpp"
#include "cli/linked_file.hpp"
#include "io/fumen/games.hpp"
#include "io/lesson_file.hpp"
#include "io/replay_file.hpp"
#include "io/system/file_names.hpp"
#include "media/link.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {
namespace {

void refuse_if(bool wrong, const std::string& message) {
    if (wrong) throw UsageError(message);
}

/// -1 asks for a new seed, as it does in seigot/tetris.
std::optional<std::uint64_t> seed_of(const RunFlags& flags) {
    return flags.seed && *flags.seed >= 0 ? std::optional<std::uint64_t>(*flags.seed) : std::nullopt;
}

/// The first flag given of those that only some modes take, or nothing.
std::string_view mode_choice_in(const RunFlags& flags) {
    if (flags.goal) return "--lines";
    if (flags.first_level) return "--start-level";
    if (flags.opponent) return "--opponent";
    if (flags.wins_needed) return "--wins";
    if (flags.pace_percent) return "--pace";
    return flags.speeds_up ? "--speed-up" : "";
}

/// The choices of --opponent, from the lowest number up. Anything else is a path.
constexpr std::array opponent_names{"friend", "0", "1", "2", "3", "4", "5"};

bool names_a_program(const std::optional<std::string>& opponent) {
    std::error_code ignored;
    return opponent && std::ranges::count(opponent_names, *opponent) == 0 &&
           std::filesystem::exists(typed_path(*opponent), ignored);
}

outside::Guests guests_in(const RunFlags& flags) {
    outside::Guests guests;
    if (flags.bot) guests[0] = outside::find_bot(*flags.bot, flags.bot_options);
    if (names_a_program(flags.opponent)) guests[1] = outside::find_bot(typed_path(*flags.opponent), flags.bot_options);
    refuse_if(!guests[0] && !guests[1] && flags.bot_options != outside::BotOptions(),
              tr("--python, --free-thinking and --think-limit go with --bot"));
    refuse_if(guests[1] && guests[1]->kind == outside::BotProgram::Kind::controller,
              tr("a controller plays only the contest, so run it with --bot; --opponent takes a TBP program"));
    return guests;
}

/// Makes the setup one that the outside bots can play, or refuses it.
void suit_guests(const outside::Guests& guests, const RunFlags& flags, Setup& setup) {
    if (!guests[0] && !guests[1]) return;
    refuse_if(setup.changes.hate, tr("an outside bot cannot play with --nextShapeMode hate"));
    if (guests[0] && guests[0]->kind == outside::BotProgram::Kind::controller) {
        refuse_if(!setup.is_contest() || flags.game,
                  tr("a controller plays only the contest: choose a level with -l, and no --game or --rules"));
        setup = outside::by_steps(setup, seed_of(flags));
        return;
    }
    refuse_if(setup.rule_set != RuleSet::modern || setup.kind().is_editable,
              tr("a TBP program plays only by modern rules, and not in Practice"));
    refuse_if(guests[0] && setup.is_between_friends(), tr("to play against your bot, use --opponent with its path"));
    // The protocol has one size of field, whatever the settings say.
    setup.changes.width = usual_field.width;
    setup.changes.height = usual_field.height;
}

void add_mode_choices(const RunFlags& flags, Setup& setup) {
    const std::string_view choice = mode_choice_in(flags);
    refuse_if(!choice.empty() && !flags.game, tr("{0} goes with --game", choice));
    if (flags.goal) {
        const std::span<const int> goals = setup.kind().goal_choices();
        refuse_if(goals.size() < 2, tr("--game {0} has no choice of --lines", setup.kind().name));
        refuse_if(std::ranges::count(goals, flags.goal) == 0,
                  tr("with --game {0}, --lines must be one of {1}", setup.kind().name,
                     fmt::format("{}", fmt::join(goals, ", "))));
    }
    refuse_if(flags.first_level && !setup.has_levels(), tr("--start-level goes with --game marathon"));
    refuse_if(flags.speeds_up && !setup.can_speed_up(), tr("--speed-up goes with --rules classic --game marathon"));
    if (flags.opponent) {
        refuse_if(!setup.kind().has_opponent, tr("--opponent goes with --game versus"));
        // A replay knows an outside bot as our strongest, by another name.
        const auto name = names_a_program(flags.opponent) ? std::prev(opponent_names.end())
                                                          : std::ranges::find(opponent_names, *flags.opponent);
        refuse_if(name == opponent_names.end(),
                  tr("--opponent must be from 0 to 5, or friend, or a program, not \"{0}\"", *flags.opponent));
        setup.opponent = Opponent::numbered(allowed::opponent.low + static_cast<int>(name - opponent_names.begin()));
    }
    refuse_if(flags.wins_needed && setup.seats() == 1, tr("--wins goes with --game versus, against somebody"));
    refuse_if(
        flags.pace_percent && (setup.seats() == 1 || setup.is_between_friends() || names_a_program(flags.opponent)),
        tr("--pace goes with --game versus, against a bot from 1 to 5"));
    setup.wins_needed = flags.wins_needed.value_or(setup.wins_needed);
    setup.opponent.pace_percent = flags.pace_percent.value_or(setup.opponent.pace_percent);
    setup.goal = flags.goal;
    setup.first_level = flags.first_level.value_or(1);
    setup.speeds_up = flags.speeds_up;
}

ArtCommand art_command(const RunFlags& flags) {
    if (!flags.art_file) throw UsageError(tr("-m art needs a script: add --art_config_filepath FILE"));
    refuse_if(flags.rules || flags.game, tr("--rules and --game do not apply to art"));
    refuse_if(!mode_choice_in(flags).empty(), tr("{0} goes with --game", mode_choice_in(flags)));
    refuse_if(flags.loop && (flags.run.headless || flags.run.quit),
              tr("--loop never ends, so it goes with neither --headless nor --quit"));
    // Level 0 has no limits of its own, so only those that were typed are left.
    const Limits limits =
        Setup{.rule_set = RuleSet::contest, .contest_level = 0, .changes = flags.changes}.rules().limits;
    const int level = flags.level.value_or(1);
    const Rules rules = Setup{.rule_set = RuleSet::contest, .contest_level = level, .changes = flags.changes}.rules();
    return {.file = *flags.art_file,
            .contest_level = level,
            .step = std::chrono::floor<Milliseconds>(rules.gravity(1)),
            .is_step_typed = flags.changes.drop_interval_ms.has_value(),
            .limits = limits,
            .loop = flags.loop,
            .seed = seed_of(flags).value_or(0),
            .run = flags.run};
}

GameCommand::Start start_named(const std::string& mode) {
    const auto& names = GameCommand::start_names;
    const auto found = std::ranges::find(names, mode);
    refuse_if(
        mode.starts_with("train") || mode.starts_with("predict"),
        tr("-m {0} is a machine-learning mode of seigot/tetris, which this program lacks; -m sample lets the bot play",
           mode));
    refuse_if(found == names.end(), tr("-m must be art, keyboard, gamepad, sample or default, not \"{0}\"", mode));
    return static_cast<GameCommand::Start>(found - names.begin());
}

GameCommand game_command(const RunFlags& flags, const std::string& mode) {
    const GameCommand::Start start = start_named(mode);
    refuse_if(flags.art_file.has_value(), tr("--art_config_filepath goes with -m art, not with -m {0}", mode));
    refuse_if(flags.loop, tr("--loop goes with art: add --art_config_filepath FILE"));
    Setup setup{.contest_level = flags.level.value_or(1), .changes = flags.changes};
    const outside::Guests guests = guests_in(flags);
    const bool has_tbp_player = guests[0] && guests[0]->kind == outside::BotProgram::Kind::tbp;
    if (flags.level || (start == GameCommand::Start::bot && !flags.game && !has_tbp_player))
        setup.rule_set = RuleSet::contest;
    if (flags.rules) setup.rule_set = *flags.rules;
    if (flags.game) setup.mode = *flags.game;
    refuse_if(flags.level && setup.rule_set != RuleSet::contest,
              tr("-l chooses a contest level, so it does not go with other --rules"));
    refuse_if(flags.game && setup.is_contest(), tr("the contest has levels (-l) in place of --game"));
    add_mode_choices(flags, setup);
    suit_guests(guests, flags, setup);

    if (flags.run.headless) {
        refuse_if(start == GameCommand::Start::title,
                  tr("--headless needs something to run: -m sample, or --art_config_filepath FILE"));
        const Rules rules = setup.rules();
        // The bot does not top out by itself.
        const bool goes_on = rules.top_out == TopOut::wipe ||
                             (start == GameCommand::Start::bot && setup.goal_lines() == no_limit && setup.seats() == 1);
        refuse_if(goes_on && !rules.limits.pieces && !rules.limits.time,
                  tr("this game never ends, so with --headless it needs --BlockNumMax or -t"));
    }
    return {start, setup, seed_of(flags), flags.run, guests};
}

/// A script takes the flags of art. Other files take none that would choose a game.
Command file_command(RunFlags flags) {
    const std::filesystem::path given = *std::exchange(flags.file, std::nullopt);
    // The window opens a link by itself, unless flags say how it is to be played.
    const bool chooses_play = flags.mode || flags.level || flags.rules || flags.game || flags.seed || flags.loop ||
                              flags.changes != RuleChanges{} || !mode_choice_in(flags).empty();
    if (is_link_and_no_file(text_of(given)) && !chooses_play && !flags.art_file && !flags.run.headless &&
        !flags.run.result_file && !flags.run.quit) {
        check_link(text_of(given));
        return OpenCommand{given, flags.run};
    }
    const std::filesystem::path file = file_or_linked_file(given);
    std::error_code ignored;
    refuse_if(flags.art_file || (!file.has_extension() && !std::filesystem::is_regular_file(file, ignored)),
              tr("\"{0}\" is not a flag or a command here", text_of(file)));
    if (has_extension(file, ".json")) {
        flags.art_file = file;
        Command command = command_for(flags);
        if (auto* const art = std::get_if<ArtCommand>(&command); art != nullptr && !art->is_step_typed)
            art->step = usual_art_step;
        return command;
    }
    refuse_if(has_extension(file, ".py") && (chooses_play || flags.run.headless),
              tr("to run a bot with flags, use `tetris --bot {0}`", shell_word(text_of(file))));
    refuse_if(chooses_play, tr("{0} is no script, so the flags of a game or of art do not apply to it", text_of(file)));
    if (has_extension(file, replay_extension)) return ReplayCommand{file, flags.run};
    refuse_if((flags.run.headless || flags.run.result_file) && has_extension(file, lesson_extension),
              tr("a lesson needs a window; `tetris check` tries one without"));
    refuse_if(flags.run.headless && has_extension(file, fumen_extension),
              tr("a fumen opens in Practice, which needs a window"));
    refuse_if((flags.run.headless || flags.run.result_file) && !has_extension(file, fumen_extension),
              tr("to paint an image with no window, use `tetris paint {0} --auto`", shell_word(text_of(file))));
    return OpenCommand{file, flags.run};
}

}  // namespace

Command command_for(RunFlags flags) {
    refuse_if(flags.bot && (flags.file || flags.art_file), tr("--bot goes with no other file"));
    if (flags.file) return file_command(flags);
    refuse_if(flags.changes.piece_limit == 0, tr("--BlockNumMax must be 1 or more, or -1 for no limit"));
    refuse_if(flags.changes.time_limit_s == 0, tr("--game_time must be 1 or more, or -1 for no limit"));
    std::string mode = flags.mode.value_or("default");
    refuse_if(flags.bot && mode != "default" && mode != "sample", tr("--bot does not go with -m {0}", mode));
    if (flags.bot) mode = "sample";
    if (!flags.game && (names_a_program(flags.opponent) || (flags.bot && flags.opponent))) flags.game = Mode("versus");
    if (mode == "default" && flags.art_file) mode = "art";
    if (mode == "default" && flags.game) mode = "keyboard";
    if (mode == "art") return art_command(flags);
    return game_command(flags, mode);
}

}  // namespace tetris::cli
