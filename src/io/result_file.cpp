#include "io/result_file.hpp"

#include "game/series.hpp"
#include "game/setup.hpp"
#include "io/art_format.hpp"
#include "io/color_text.hpp"
#include "io/json/json.hpp"

namespace tetris {
namespace {

OrderedJson backboard_of(const Grid<std::optional<Block>>& blocks, int rows) {
    OrderedJson numbers = OrderedJson::array();
    for (int y = rows - 1; y >= 0; --y) {
        for (const std::optional<Block>& block : blocks.row(y)) numbers.push_back(block ? number_of(block->type) : 0);
    }
    return numbers;
}

OrderedJson field_info(const ResultField& shown, int rows) {
    OrderedJson cell_colors = OrderedJson::array();
    for (int y = rows - 1; y >= 0; --y) {
        for (const std::optional<Block>& block : shown.blocks.row(y)) {
            cell_colors.push_back(block ? OrderedJson(text_of(block->color(shown.palette))) : OrderedJson());
        }
    }
    OrderedJson colors;
    for (const Tetromino type : all_tetrominoes) colors[std::string(color_keys[type])] = text_of(shown.palette[type]);
    return {{"width", shown.blocks.width()},
            {"height", rows},
            {"backboard", backboard_of(shown.blocks, rows)},
            {"color", colors},
            {"cell_colors", cell_colors}};
}

OrderedJson debug_info_of(const StepCounts& counts) {
    // Not a phrase: seigot/tetris calls the pieces' colours so, whatever they look like.
    constexpr PerTetromino<std::string_view> colors{{"red", "green", "purple", "gold", "pink", "blue", "yellow"}};
    OrderedJson shapes{{"shapeNone", {{"index", 0}, {"color", "none"}}}};
    for (const Tetromino type : all_tetrominoes)
        shapes[std::string(color_keys[type])] = {{"index", number_of(type)}, {"color", colors[type]}};
    return {{"dropdownscore", counts.drop_points},
            {"linescore", counts.line_points},
            {"line_score_stat_len", counts.clears_without_a_break},
            {"shape_info", shapes},
            {"shape_info_stat", counts.appeared},
            {"hold_isdone", counts.held},
            {"allblockclear_isdone", counts.emptied}};
}

OrderedJson counts_of(const Result& result, const std::string& mode, const std::string& user_name) {
    const Rules& rules = result.rules;
    const Tally& tally = result.tally;
    OrderedJson file{{"format_version", 1}};
    file["judge_info"] = {{"elapsed_time", std::chrono::duration<double>(result.elapsed).count()},
                          {"game_time", rules.limits.time ? rules.limits.time->count() : no_limit},
                          {"gameover_count", tally.top_outs},
                          {"all_block_clear_count", tally.perfect_clears},
                          {"score", tally.score},
                          {"line", tally.lines},
                          {"block_index", tally.pieces},
                          {"block_num_max", rules.limits.pieces.value_or(no_limit)},
                          {"mode", mode},
                          {"user_name", user_name}};
    file["debug_info"] = {{"line_score_stat", tally.clears},
                          {"random_seed", result.seed},
                          {"obstacle_height", rules.obstacle_rows},
                          {"obstacle_probability", rules.obstacle_percent},
                          {"line_score",
                           {{"line1", rules.score.plain[1]},
                            {"line2", rules.score.plain[2]},
                            {"line3", rules.score.plain[3]},
                            {"line4", rules.score.plain[4]},
                            {"gameover", rules.score.wipe},
                            {"all_block_clear", rules.score.perfect_clear[1]}}}};
    if (result.steps) file["debug_info"].update(debug_info_of(*result.steps));
    return file;
}

std::string_view ending_name(const BotReport& report, const Result& result) {
    if (report.fault != BotReport::Fault::none) return report.fault == BotReport::Fault::error ? "error" : "timeout";
    if (result.versus && result.versus->is_decided) return "wins";
    // In the order of `Ending`.
    constexpr std::array<std::string_view, 4> names{"top_out", "lines", "pieces", "time"};
    return result.ending ? names[static_cast<std::size_t>(*result.ending)] : "stopped";
}

OrderedJson bot_info(const BotReport& report, const Result& result) {
    const auto milliseconds = [](Microseconds time) { return std::chrono::duration<double, std::milli>(time).count(); };
    return {{"ended", ending_name(report, result)},
            {"message", report.message},
            {"answers", report.answers},
            {"thinking_ms",
             {{"total", milliseconds(report.thinking)},
              {"mean", milliseconds(report.thinking / std::max(1, report.answers))},
              {"longest", milliseconds(report.longest_thinking)}}}};
}

void add(Tally& sum, const Tally& panel) {
    sum.score += panel.score;
    sum.lines += panel.lines;
    sum.pieces += panel.pieces;
    sum.top_outs += panel.top_outs;
    sum.perfect_clears += panel.perfect_clears;
    for (std::size_t i = 0; i < sum.clears.size(); ++i) sum.clears[i] += panel.clears[i];
}

}  // namespace

Result result_of(const Series& series, std::size_t seat) {
    const Setup& setup = series.setup();
    const Game& last = series.match(seat).game();
    Result result{
        setup.rules(), last.tally(), {}, setup.seed, {{last.field().blocks(), setup.palette.value_or(play_palette)}}};
    ResultStats& stats = result.stats.emplace();
    const auto count = [&](const Game& game) {
        result.elapsed += game.elapsed();
        stats.attack += game.position().garbage().attack();
        stats.keys += game.stats().keys;
        stats.finesse_faults += game.stats().finesse_faults;
    };
    count(last);
    for (int round = 0; round < series.round(); ++round) {
        const Game& game = series.match_of_round(round, seat).game();
        count(game);
        add(result.tally, game.tally());
    }
    constexpr int outside_bot = -2;
    const int opponent = setup.bot_names[1].empty() ? setup.opponent.number() : outside_bot;
    if (setup.kind().has_opponent)
        result.versus = {opponent, series.wins(seat), series.wins(1 - seat), series.winner().has_value()};
    result.ending = last.ending();
    if (last.steps()) {
        result.steps = last.steps()->counts();
        result.elapsed -= result.steps->clock_start;
    }
    for (std::size_t side = 0; side < result.bots.size(); ++side) {
        if (const BotReport* const report = series.bot_report(side)) result.bots[side] = *report;
    }
    return result;
}

Result result_of(const Playback& playback) {
    Result result{
        .rules = playback.players().front().rules(), .elapsed = playback.elapsed(), .seed = playback.options().seed};
    result.rules.limits = playback.options().limits;
    for (const ArtPlayer& player : playback.players()) {
        add(result.tally, player.tally());
        result.fields.push_back({player.blocks(), player.script().palette});
    }
    if (playback.artwork().is_well()) result.rules.visible_rows = result.fields.front().blocks.height();
    return result;
}

std::string format_controller_status(const Game& game, std::uint64_t seed, Milliseconds elapsed) {
    const ControllerSteps& steps = *game.steps();
    Result result{.rules = game.rules(),
                  .tally = game.tally(),
                  .elapsed = elapsed - steps.counts().clock_start,
                  .seed = seed,
                  .steps = steps.counts()};
    result.tally.pieces = ControllerSteps::block_index(game.position());
    OrderedJson status = counts_of(result, "default", "");
    const Piece& piece = game.piece();
    const std::optional<Tetromino> held = game.position().held();
    status["piece"] = {number_of(piece.type), piece.direction, piece.pivot.x,
                       game.rules().visible_rows - 1 - piece.pivot.y};
    status["hold"] = held ? number_of(*held) : 0;
    for (const Tetromino type : steps.queue()) status["queue"].push_back(number_of(type));
    status["backboard"] = backboard_of(game.field().blocks(), game.rules().visible_rows);
    status["was_reset"] = steps.counts().was_reset;
    return json_text(status);
}

std::string format_result(const Result& result, const std::string& mode, const std::string& user_name) {
    const Rules& rules = result.rules;
    OrderedJson file = counts_of(result, mode, user_name);
    if (result.bots[0]) file["bot"] = bot_info(*result.bots[0], result);
    if (result.bots[1]) file["opponent_bot"] = bot_info(*result.bots[1], result);
    if (const std::optional<ResultStats>& stats = result.stats) {
        file["stats"] = {{"attack", stats->attack}, {"keys", stats->keys}, {"finesse_faults", stats->finesse_faults}};
    }
    if (const std::optional<VersusResult>& versus = result.versus) {
        file["versus"] = {{"opponent", versus->opponent}, {"wins", versus->wins}, {"losses", versus->losses}};
    }
    file["field_info"] = field_info(result.fields.front(), rules.visible_rows);
    if (result.fields.size() > 1) {
        for (const ResultField& panel : result.fields) file["panels"].push_back(field_info(panel, rules.visible_rows));
    }
    return json_text(file) + "\n";
}

}  // namespace tetris
