#include "outside/tbp_bot.hpp"

#include <algorithm>

#include "game/route_search.hpp"
#include "io/system/file_names.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::outside {
namespace {

// A bot answers at once with the best that it has, so the time between telling and asking is its time to think. Both
// are less than the 75 ms after which a game at the usual pace would stand still for it.
constexpr Milliseconds time_after_new_piece{20};
constexpr Milliseconds time_after_start{50};
/// Each try gets twice the time of the last: over 6 s in all.
constexpr int most_empty_answers = 6;
/// A bot may drop a question when it is told to stop. It is asked again if it has not answered in this time.
constexpr std::chrono::seconds time_to_answer_once_stopped{1};
/// A bot may think aloud, but this many lines with no message among them are no bot's.
constexpr int most_remarks = 2000;

std::optional<Suggestion> route_for(const TbpMove& move, Position position) {
    const bool holds = move.type != position.piece().type;
    if (holds && (!position.hold() || position.ending() || position.piece().type != move.type)) return std::nullopt;
    const Rules& rules = position.rules();
    // The first way is how a person plays. The second also stops in mid-fall, and makes half turns.
    for (const auto keys : {RouteSearch::Keys::taps_and_soft_drop, RouteSearch::Keys::any}) {
        RouteSearch search(rules, position.field().stack(), position.piece(), keys);
        std::vector<RouteSearch::Landing> ways = search.landings();
        std::erase_if(ways, [&](const RouteSearch::Landing& way) {
            return !std::ranges::is_permutation(rules.rotation->cells(way.piece), move.cells);
        });
        if (ways.empty()) continue;
        // Some bots call every clear a spin, so it is only a wish.
        const auto wished = std::ranges::find(ways, move.spin, &RouteSearch::Landing::spin);
        const RouteSearch::Landing& way = wished == ways.end() ? ways.front() : *wished;
        std::vector<Button> route = buttons_of(search.route_to(way.step));
        if (holds) route.insert(route.begin(), Button::hold);
        return Suggestion{
            .route = route, .landing = way.piece, .spin = way.spin, .drops_by_rows = keys == RouteSearch::Keys::any};
    }
    return std::nullopt;
}

}  // namespace

TbpBot::TbpBot(const BotProgram& bot, std::optional<Waiting> waiting)
    : OutsideBot(bot, {bot.file, {}, has_extension(bot.file, ".py"), bot.options.python}, tbp_message("quit"),
                 std::move(waiting)) {}

void TbpBot::ask(const Position& position) {
    // An answer to an earlier question is then let go by, since this position has not been told.
    if (is_asked_) rest();
    position_ = position;
    is_told_ = false;
    empty_answers_ = 0;
    expect_answer(program().options.think_limit);
}

void TbpBot::rest() {
    if (std::exchange(belief_, std::nullopt)) say(tbp_message("stop"));
    is_told_ = false;
}

void TbpBot::go_on() {
    if (!is_ready_ || !position_) return;
    const Clock::duration waited = Clock::now() - told_at_;
    if (!is_told_ && (!is_asked_ || waited > time_to_answer_once_stopped)) {
        tell_position();
    } else if (is_told_ && !is_asked_ && waited >= time_to_think_) {
        say(tbp_message("suggest"));
        is_asked_ = true;
    }
}

void TbpBot::tell_position() {
    const std::vector<Tetromino> queue = queue_of(*position_);
    const Stack& stack = position_->field().stack();
    const bool is_as_believed = belief_ && belief_->stack == stack && belief_->held == position_->held() &&
                                std::ranges::mismatch(belief_->queue, queue).in1 == belief_->queue.end();
    if (is_as_believed) {
        for (std::size_t i = belief_->queue.size(); i < queue.size(); ++i) say(tbp_new_piece(queue[i]));
    } else {
        // The protocol has no word for garbage, or for a piece that went elsewhere.
        rest();
        say(tbp_start(*position_));
    }
    belief_ = {stack, position_->held(), queue};
    is_told_ = true;
    is_asked_ = false;
    told_at_ = Clock::now();
    time_to_think_ =
        is_as_believed ? time_after_new_piece : time_after_start * (1U << static_cast<unsigned>(empty_answers_));
    expect_answer(time_to_think_ + program().options.think_limit);
}

std::optional<Suggestion> TbpBot::hear(std::string_view line) {
    const std::optional<TbpMessage> message = parse_tbp_message(line);
    if (!message) {
        note_printed(printable(line) + "\n");
        if (++remarks_ > most_remarks)
            throw Error(
                tr("it keeps sending lines that are not the Tetris Bot Protocol, such as: {0}", printable(line, 80)));
        return std::nullopt;
    }
    using enum TbpMessage::Type;
    if (message->type == error) throw Error(tr("it refuses this game, with the reason {0}", message->reason));
    if (message->type == info && !std::exchange(has_rules_, true)) {
        say(tbp_rules());
        // The game may have been paused since it was started.
        expect_answer(program().options.think_limit);
    }
    is_ready_ = is_ready_ || message->type == ready;
    if (message->type != suggestion || !std::exchange(is_asked_, false) || !is_told_ || !position_) return std::nullopt;
    remarks_ = 0;
    return choose_among(message->moves);
}

std::optional<Suggestion> TbpBot::choose_among(const std::vector<TbpMove>& moves) {
    if (moves.empty()) {
        if (++empty_answers_ > most_empty_answers) throw Error(tr("it found no move"));
        // Some bots play their move as they suggest it, so none is asked twice without a new start.
        rest();
        return std::nullopt;
    }
    // Each costs a search, and a later one would be a poor move anyway.
    constexpr std::size_t most_tried = 50;
    for (const TbpMove& move : std::span(moves).first(std::min(moves.size(), most_tried))) {
        std::optional<Suggestion> found = route_for(move, *position_);
        if (!found) continue;
        count_answer(std::chrono::floor<Microseconds>(Clock::now() - told_at_));
        tell_move(move, move.type != position_->piece().type);
        position_.reset();
        return found;
    }
    throw Error(tr("no keys bring a piece to its move, {0}", printable(moves.front().text, 200)));
}

/// At once, so that it thinks on while the piece is being steered.
void TbpBot::tell_move(const TbpMove& move, bool holds) {
    say(tbp_play(move));
    auto& [stack, held, queue] = belief_.value();
    stack.lock(move.cells);
    const int used = holds && !held ? 2 : 1;
    if (holds) held = queue.front();
    queue.erase(queue.begin(), queue.begin() + std::min<std::ptrdiff_t>(used, std::ssize(queue)));
}

std::string TbpBot::silence_text() const {
    const auto seconds = program().options.think_limit.count();
    if (is_ready_)
        return tr("{0} gave no move in {1} s, and was stopped. Does it have a loop that never ends?", program().name,
                  seconds);
    return tr("{0} did not get ready in {1} s. Does it speak the Tetris Bot Protocol, and flush each line?",
              program().name, seconds);
}

}  // namespace tetris::outside
