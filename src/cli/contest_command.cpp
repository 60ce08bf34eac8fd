// Every bot in a folder plays the same games. A bot's total is the sum, over the levels, of its mean score.

#include <algorithm>
#include <atomic>
#include <cmath>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/parallel.hpp"
#include "game/game_loop.hpp"
#include "io/csv.hpp"
#include "io/replay_file.hpp"
#include "io/system/files.hpp"
#include "io/system/folders.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {
namespace {

struct Played {
    std::int64_t score = 0;
    BotReport report;
};

struct Entrant {
    std::string name;                        ///< No two have the same, and it suits a file.
    std::optional<outside::BotProgram> bot;  ///< Empty for ours.
    std::string problem;                     ///< Why it cannot play at all.
    std::vector<Played> games;
    std::int64_t total = 0;

    [[nodiscard]] std::string first_problem() const {
        const auto failed =
            std::ranges::find_if(games, [](const Played& game) { return !game.report.message.empty(); });
        return failed == games.end() ? problem : failed->report.message;
    }
};

/// Empty for what is plainly no bot, such as a helper module or a folder with no Python in it.
std::optional<Entrant> entrant_at(const std::filesystem::directory_entry& entry, const outside::BotOptions& options) {
    const std::filesystem::path& path = entry.path();
    Entrant entrant{text_of(entry.is_directory() ? path.filename() : path.stem())};
    if (entrant.name.starts_with('.') || entrant.name.starts_with("__")) return std::nullopt;
    try {
        if (entry.is_directory()) {
            const std::filesystem::recursive_directory_iterator files(path);
            if (std::none_of(begin(files), end(files), [](const auto& file) { return has_extension(file, ".py"); }))
                return std::nullopt;
        } else if (!has_extension(path, ".py") || !outside::is_controller(path)) {
            if (has_extension(path, ".py") || has_extension(path, ".zip"))
                warn_of(tr("{0} is no controller, and was left out", text_of(path)));
            return std::nullopt;
        }
        entrant.bot = outside::find_bot(path, options);
    } catch (const std::runtime_error& error) {
        entrant.problem = error.what();
    }
    return entrant;
}

std::vector<Entrant> entrants_of(const ContestCommand& contest) {
    std::error_code error;
    const std::filesystem::directory_iterator listing(contest.folder, error);
    if (error) throw Error(tr("{0}: cannot read it: {1}", text_of(contest.folder), reason_for(error)));
    std::vector entries(begin(listing), end(listing));
    std::ranges::sort(entries, {}, &std::filesystem::directory_entry::path);
    std::vector<Entrant> entrants;
    const auto enter = [&](Entrant entrant) {
        while (std::ranges::count(entrants, entrant.name, &Entrant::name) > 0) entrant.name += "+";
        if (entrant.bot) entrant.bot->name = entrant.name;
        entrants.push_back(std::move(entrant));
    };
    for (const std::filesystem::directory_entry& entry : entries) {
        if (std::optional<Entrant> entrant = entrant_at(entry, contest.options)) enter(*std::move(entrant));
    }
    if (entrants.empty()) throw Error(tr("{0} holds no bots", text_of(contest.folder)));
    if (contest.with_ours) enter({tr("The built-in bot")});
    return entrants;
}

std::vector<Setup> games_of(const ContestCommand& contest) {
    std::vector<Setup> games;
    for (const std::int64_t level : contest.levels) {
        const Setup setup{.contest_level = static_cast<int>(level), .changes = contest.changes};
        for (const std::int64_t seed :
             outside::deals_in_order(setup.contest_level) ? std::vector<std::int64_t>{0} : contest.seeds)
            games.push_back(outside::by_steps(setup, seed));
        const Limits limits = games.back().rules().limits;
        if (contest.changes.piece_limit == 0 || contest.changes.time_limit_s == 0 || (!limits.pieces && !limits.time))
            throw UsageError(tr("level {0} needs a --BlockNumMax or a -t of 1 or more", level));
    }
    return games;
}

std::int64_t total_of(const Entrant& entrant, const std::vector<Setup>& games) {
    double total = 0;
    for (std::size_t i = 0; i < games.size(); ++i) {
        const auto at_its_level = std::ranges::count(games, games[i].contest_level, &Setup::contest_level);
        total += static_cast<double>(entrant.games[i].score) / static_cast<double>(at_its_level);
    }
    return std::llround(total);
}

/// Equal totals share a place.
std::ptrdiff_t place_among(const std::vector<Entrant>& ranked, const Entrant& entrant) {
    return 1 + std::ranges::find(ranked, entrant.total, &Entrant::total) - ranked.begin();
}

std::string ranking_csv(const std::vector<Entrant>& ranked, const std::vector<Setup>& games) {
    std::vector<std::string> heads{tr("Rank"), tr("Name"), tr("Total")};
    for (const Setup& game : games) heads.push_back(tr("Level {0}, seed {1}", game.contest_level, game.seed));
    heads.insert(heads.end(), {tr("Longest thinking (ms)"), tr("Problem")});
    std::string table(csv_start);
    for (const std::string& head : heads)
        table += csv_text(head) + (&head == &heads.back() ? std::string(csv_line_end) : ",");
    for (const Entrant& entrant : ranked) {
        table += fmt::format("{},{},{},", place_among(ranked, entrant), csv_text(entrant.name), entrant.total);
        Microseconds longest{};
        for (const Played& game : entrant.games) {
            table += fmt::format("{},", game.score);
            longest = std::max(longest, game.report.longest_thinking);
        }
        table += fmt::format("{},{}{}", std::chrono::round<Milliseconds>(longest).count(),
                             csv_text(entrant.first_problem()), csv_line_end);
    }
    return table;
}

}  // namespace

void run(const ContestCommand& command) {
    const std::vector<Setup> games = games_of(command);
    std::vector<Entrant> entrants = entrants_of(command);
    for (Entrant& entrant : entrants) entrant.games.resize(games.size());
    const std::filesystem::path output = command.output.empty() ? unused_name("contest-results") : command.output;
    const std::size_t count = entrants.size() * games.size();
    note(tr("Bots: {0}. Games for each: {1}.", entrants.size(), games.size()));

    run_interruptibly(tr("Playing"), [&](const ReportProgress& report) {
        std::atomic<int> done = 0;
        const auto show_progress = [&] { report(done / static_cast<double>(count)); };
        // Bot after bot, so that one seldom plays two games at once in its one folder.
        parallel_for(command.threads, count, [&](std::size_t index) {
            Entrant& entrant = entrants[index % entrants.size()];
            const std::size_t game = index / entrants.size();
            if (entrant.problem.empty()) {
                const Series series = played_through(outside::game_with(
                    {entrant.bot}, games[game], true, JobRunner::at_once(), outside::Waiting{show_progress}));
                entrant.games[game] = {series.match().game().tally().score,
                                       entrant.bot ? *series.bot_report(0) : BotReport()};
                const std::string name =
                    fmt::format("level{}-seed{}{}", games[game].contest_level, games[game].seed, replay_extension);
                save_file(make_folder(output / "replays" / path_from(entrant.name)) / name,
                          format_replay(series.record()));
            }
            ++done;
            show_progress();
        });
    });

    for (Entrant& entrant : entrants) entrant.total = total_of(entrant, games);
    std::ranges::stable_sort(entrants, std::greater(), &Entrant::total);
    const std::filesystem::path table = make_folder(output) / "ranking.csv";
    save_file(table, ranking_csv(entrants, games));
    for (const Entrant& entrant : entrants) {
        print(fmt::format("{:>3}  {:>9}  {}\n", place_among(entrants, entrant), with_commas(entrant.total),
                          printable(entrant.name)));
        if (const std::string problem = entrant.first_problem(); !problem.empty())
            print(fmt::format("{:16}{}\n", "", printable(problem)));
    }
    print(tr("The table is {0}, and the replays are beside it.", printable(text_of(table))) + "\n");
}

}  // namespace tetris::cli
