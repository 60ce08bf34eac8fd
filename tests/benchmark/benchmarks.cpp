// Times the parts that run inside one process. `benchmarks NAME...` runs only those named.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <set>

#include <fmt/format.h>

#include "art/layout.hpp"
#include "art/playback.hpp"
#include "bot/bot.hpp"
#include "bot/bot_game.hpp"
#include "bot/perfect_clear.hpp"
#include "desktop/desktop.hpp"
#include "game/setup.hpp"
#include "io/fumen/fumen.hpp"
#include "io/gallery.hpp"
#include "io/queue_pattern.hpp"
#include "io/replay_file.hpp"
#include "media/picture_source.hpp"
#include "paint/fair/fair_game.hpp"
#include "paint/random_pictures.hpp"
#include "paint/well/paint_well.hpp"
#include "paint/well_pictures.hpp"
#include "temporary_folder.hpp"
#include "tetris/paint/paint.hpp"

namespace {

using namespace tetris;

double milliseconds_for(const std::function<void()>& job) {
    const auto start = std::chrono::steady_clock::now();
    job();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void paint_all(std::string_view name, const std::vector<Picture>& pictures, Effort effort) {
    std::vector<double> times;
    int pieces = 0;
    int cells = 0;
    for (const Picture& picture : pictures) {
        times.push_back(milliseconds_for(
            [&] { pieces += paint_picture(picture, {.effort = effort, .exact = true}).artwork.length(); }));
        cells += cell_count(picture);
    }
    std::ranges::sort(times);
    fmt::print("{}: {} pictures, {} pieces, {:.3f} a cell, median {:.0f} ms, longest {:.0f} ms\n", name, times.size(),
               pieces, 1.0 * pieces / cells, times[times.size() / 2], times.back());
}

std::vector<Picture> drawings_in(const std::string& folder) {
    const std::filesystem::directory_iterator entries(test::source_file(folder));
    std::vector<Picture> pictures;
    for (const std::filesystem::path& file : std::set<std::filesystem::path>(begin(entries), end(entries))) {
        pictures.push_back(fit_image(std::get<DecodedImage>(load_picture_source(file)).image));
    }
    return pictures;
}

/// Each picture has the next seed. A move's time is nearly all that of the advice for it.
void fair_games(std::string_view name, const std::vector<Picture>& pictures) {
    std::vector<double> moves;
    double choosing = 0;
    int finished = 0;
    int pieces = 0;
    int cells = 0;
    std::uint64_t seed = 0;
    for (const Picture& picture : pictures) {
        std::optional<paint::FairGame> game;
        choosing += milliseconds_for([&] {
            game.emplace(std::make_shared<const paint::FairPainter>(picture, PaintOptions{}), paint::Deal{++seed});
        });
        GameLoop loop(game->series());
        loop.listen([&](const Event& event, std::size_t /*seat*/) { game->on_event(event, loop); });
        while (!loop.is_over())
            moves.push_back(milliseconds_for([&] { loop.run_for(paint::FairGame::time_per_piece); }));
        if (!game->is_finished()) continue;
        ++finished;
        pieces += game->script().length();
        cells += cell_count(picture);
    }
    std::ranges::sort(moves);
    fmt::print("fair, {}: {} of {} finished, in {} pieces, {:.2f} a cell; {:.0f} ms to choose the colours\n", name,
               finished, pictures.size(), pieces, 1.0 * pieces / cells,
               choosing / static_cast<double>(pictures.size()));
    fmt::print("  advice: median {:.1f} ms, 99 in 100 within {:.1f} ms, longest {:.1f} ms\n", moves[moves.size() / 2],
               moves[moves.size() * 99 / 100], moves.back());
}

void fair() {
    fair_games("starters", drawings_in("assets/starters"));
    fair_games("gallery", drawings_in("assets/gallery"));
}

void painter() {
    const std::vector<Picture> gallery = drawings_in("assets/gallery");
    Random random(99);
    std::vector<Picture> solid(30);
    for (std::size_t i = 0; i < solid.size(); ++i) {
        solid[i] = test::random_picture(random, test::Silhouette::solid, 16, 2 + static_cast<int>(i % 5));
    }
    paint_all("gallery, fast", gallery, Effort::fast);
    paint_all("gallery, normal", gallery, Effort::normal);
    paint_all("generated 9 by 16, fast", solid, Effort::fast);
    paint_all("generated 9 by 16, normal", solid, Effort::normal);
}

void stalls() {
    Random random(4);
    for (const int rows : {10, 12, 14, 16, 18}) {
        Picture column(art_field_width, rows);
        for (int y = 0; y < rows; ++y) column[{0, y}] = play_palette.values[random.below(6)];
        Painting painting;
        const double time = milliseconds_for([&] { painting = paint_picture(column); });
        fmt::print("column of {} at the wall: {} repairs, {:.0f} ms\n", rows, painting.repairs.size(), time);
    }
}

void murals() {
    // Like a photo: gradients, edges and grain.
    Random random(7);
    Image photo(1600, 1200);
    photo.for_each([&](Point at, Pixel) {
        const auto channel = [&](double scale) {
            return static_cast<std::uint8_t>(120 + 100 * std::sin(at.x / scale + 2 * std::sin(at.y / (300 - scale))) +
                                             random.below(30));
        };
        photo[at] = {{channel(70), channel(130), channel(210)}, 255};
    });
    for (const int width : {32, 64}) {
        Artwork mural;
        const double time = milliseconds_for([&] { mural = paint_picture(fit_image(photo, {}, width)).artwork; });
        fmt::print("mural {} wide: {} panels, {} pieces, {:.0f} ms\n", width, mural.panels.size(), mural.length(),
                   time);
    }
}

void wells() {
    for (const int side : {60, max_well_picture_side}) {
        for (std::size_t kind = 0; kind < test::well_kind_names.size(); ++kind) {
            Random random(kind + 1);
            const Picture picture = test::well_picture(random, static_cast<test::WellKind>(kind), side, side);
            Script script;
            const double time = milliseconds_for([&] { script = paint::paint_well(picture).artwork.panels[0].script; });
            PerTetromino<int> used;
            for (const Entry& entry : script.entries) ++used[entry.type];
            fmt::print("well, {} by {}, {}: {} pieces, {:.2f} a cell, at most {}% of one kind, {:.0f} ms\n", side, side,
                       test::well_kind_names[kind], script.length(), 1.0 * script.length() / cell_count(picture),
                       100 * std::ranges::max(used.values) / script.length(), time);
        }
    }
}

void bot_games() {
    constexpr int games = 20;
    for (const int level : {1, 2, 3}) {
        Tally sum;
        const double time = milliseconds_for([&] {
            for (std::uint64_t seed = 1; seed <= games; ++seed) {
                const Match match =
                    test::bot_game({.rule_set = RuleSet::contest, .contest_level = level, .seed = seed});
                sum.score += match.game().tally().score;
                sum.pieces += match.game().tally().pieces;
                sum.top_outs += match.game().tally().top_outs;
            }
        });
        fmt::print("bot, level {}: mean score {}, {} top-outs, {:.2f} ms a piece\n", level, sum.score / games,
                   sum.top_outs, time / sum.pieces);
    }
}

void versus() {
    int attack = 0;
    Tally sum;
    const double time = milliseconds_for([&] {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const Match match = test::bot_game({.mode = Mode("versus"),
                                                .changes = {.piece_limit = 500},
                                                .seed = seed,
                                                .opponent = {Opponent::Kind::nobody}});
            attack += match.game().position().garbage().attack();
            sum.pieces += match.game().tally().pieces;
            sum.top_outs += match.game().tally().top_outs;
        }
    });
    fmt::print("bot alone: {:.2f} rows a piece, {} top-outs, {:.2f} ms a piece\n", 1.0 * attack / sum.pieces,
               sum.top_outs, time / sum.pieces);
    for (int opponent = 2; opponent <= allowed::opponent.high; ++opponent) {
        int won = 0;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const Setup setup{.mode = Mode("versus"), .seed = seed};
            const Series series = played_through(Series(setup, {bot::opponent_of_level(opponent, setup.rules()),
                                                                bot::opponent_of_level(opponent - 1, setup.rules())}));
            won += series.wins(0) > series.wins(1) ? 1 : 0;
        }
        fmt::print("opponent {} beats {} in {} of 20 games\n", opponent, opponent - 1, won);
    }
}

void seeking() {
    Random random(1);
    Script script{.entries = std::vector<Entry>(200'000)};
    for (Entry& entry : script.entries) entry = {random.tetromino(), random.below(4), random.below(10), 0};
    Playback playback({.panels = {{script}}}, {});
    const double preparing = milliseconds_for([&] { playback.prepare_seeking(); });
    double longest = 0;
    for (int i = 0; i < 500; ++i) {
        longest = std::max(longest, milliseconds_for([&] { playback.seek(random.below(script.length())); }));
    }
    fmt::print("200,000 slow entries: {:.0f} ms to prepare, longest of 500 seeks {:.2f} ms\n", preparing, longest);
}

/// A day of Zen, at three pieces a second and twelve inputs a piece.
void seeking_in_replays() {
    Random random(1);
    Match match({.mode = Mode("zen")});
    for (Milliseconds time{}; time < longest_replay - std::chrono::seconds(1); match.take_events()) {
        for (int press = 0; press < 6; ++press) {
            const Button button =
                press == 5 ? Button::hard_drop : std::array{Button::left, Button::right, Button::turn}[random.below(3)];
            for (const bool pressed : {true, false}) match.apply({time += Milliseconds(28), button, pressed});
        }
    }
    std::optional<GameLoop> loop;
    const double preparing = milliseconds_for([&] { loop.emplace(timeline_of(match.record())); });
    double longest = 0;
    for (int i = 0; i < 1000; ++i) {
        const Milliseconds time =
            i % 2 == 0 ? Milliseconds(random.below(static_cast<int>(loop->length().count()))) : loop->next_stop(-1);
        longest = std::max(longest, milliseconds_for([&] { loop->seek(time); }));
    }
    fmt::print("24-hour replay of {} pieces: {:.0f} ms to prepare, longest of 1,000 seeks {:.2f} ms\n",
               match.game().tally().pieces, preparing, longest);
}

void perfect_clears() {
    const ReportProgress silence = [](double /*done*/) {};
    // The last is six lines, with a gap four wide.
    for (const auto& [fumen, pattern, lines] : {std::tuple{"v115@9gE8DeG8CeH8BeG8CeA8JeAgH", "*p4", 4},
                                                {"v115@9gE8EeF8DeG8CeF8NeAgH", "I,*p4", 4},
                                                {"v115@pgF8DeF8DeF8DeF8DeF8DeF8NeAgH", "*p7", 6}}) {
        const bot::LowField field = bot::LowField::of(parse_fumen(fumen).front().field.stack(), lines).value();
        const std::vector<std::vector<Tetromino>> queues = queues_in_pattern(pattern);
        std::size_t count = 0;
        const double time = milliseconds_for([&] { count = bot::count_perfect_clears(field, queues, silence); });
        fmt::print("solve {} lines with {}: {}/{} in {:.1f} ms\n", lines, pattern, count, queues.size(), time);
    }
    std::vector<double> times;
    for (std::uint64_t seed = 1; seed <= 21; ++seed) {
        const Game game(modern_rules(), {}, seed);
        times.push_back(
            milliseconds_for([&] { bot::find_perfect_clear(game.position(), bot::most_pieces_to_a_clear, silence); }));
    }
    std::ranges::sort(times);
    fmt::print("a perfect clear from an empty field: median {:.0f} ms, longest {:.0f} ms\n", times[times.size() / 2],
               times.back());
}

void thumbnails() {
    std::vector<Thumbnail> all;
    const double time = milliseconds_for([&] {
        for (const auto& file : art_files_in(test::source_file("config/art"))) all.push_back(thumbnail_of(file));
    });
    fmt::print("gallery: {} thumbnails in {:.1f} ms\n", all.size(), time);
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a tool for developers may end with the library's message.
int main(int argc, char** argv) {
    the_host = &desktop();
    const std::vector<std::string_view> chosen(argv + 1, argv + argc);
    using Benchmark = std::pair<std::string_view, void (*)()>;
    for (const auto& [name, run] :
         {Benchmark{"paint", painter}, Benchmark{"fair", fair}, Benchmark{"stalls", stalls},
          Benchmark{"murals", murals}, Benchmark{"well", wells}, Benchmark{"bot", bot_games},
          Benchmark{"versus", versus}, Benchmark{"seek", seeking}, Benchmark{"seek", seeking_in_replays},
          Benchmark{"gallery", thumbnails}, Benchmark{"solve", perfect_clears}}) {
        if (chosen.empty() || std::ranges::count(chosen, name) > 0) run();
    }
}
