#include "io/result_file.hpp"

#include "game/series.hpp"
#include "game/setup.hpp"
#include "io/art_format.hpp"
#include "io/color_text.hpp"
#include "io/json/json.hpp"

namespace tetris {
namespace {

OrderedJson field_info(const ResultField& shown, int rows) {
    OrderedJson backboard = OrderedJson::array();
    OrderedJson cell_colors = OrderedJson::array();
    for (int y = rows - 1; y >= 0; --y) {
        for (const std::optional<Block>& block : shown.blocks.row(y)) {
            backboard.push_back(block ? number_of(block->type) : 0);
            cell_colors.push_back(block ? OrderedJson(text_of(block->color(shown.palette))) : OrderedJson());
        }
    }
    OrderedJson colors;
    for (const Tetromino type : all_tetrominoes) colors[std::string(color_keys[type])] = text_of(shown.palette[type]);
    return {{"width", shown.blocks.width()},
            {"height", rows},
            {"backboard", backboard},
            {"color", colors},
            {"cell_colors", cell_colors}};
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

Result result_of(const Series& series) {
    const Setup& setup = series.setup();
    const Game& last = series.match().game();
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
        const Game& game = series.match_of_round(round).game();
        count(game);
        add(result.tally, game.tally());
    }
    if (setup.kind().has_opponent) result.versus = {setup.opponent.number(), series.wins(0), series.wins(1)};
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

std::string format_result(const Result& result, const std::string& mode, const std::string& user_name) {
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
