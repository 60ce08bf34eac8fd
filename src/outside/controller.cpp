#include "outside/controller.hpp"

#include <algorithm>
#include <stdexcept>

#include "game/game.hpp"
#include "io/bot_messages.hpp"
#include "io/result_file.hpp"
#include "io/system/file_names.hpp"
#include "media/host.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::outside {
namespace {

/// The adapter stops an endless loop itself, and can name the line. We do so only if it has not, this much later.
constexpr std::chrono::seconds adapters_lead{2};
/// For loading, beyond the time for a move. Some bots import PyTorch, and a browser has yet to fetch Python.
constexpr std::chrono::seconds time_to_load{60};

struct Mistake {
    std::string_view kind;  ///< As the adapter calls it.
    Phrase words;           ///< {0} is the fault's detail.
};

constexpr std::array mistakes{
    Mistake{"no_controller", Phrase("{0} is missing. End the file with a line that makes one of your class, such as "
                                    "BLOCK_CONTROLLER = Block_Controller()")},
    Mistake{
        "no_method",
        Phrase("BLOCK_CONTROLLER has no method {0}. Check its spelling, and that it is indented inside the class.")},
    Mistake{"no_return", Phrase("GetNextMove returned {0}. Every way through it must end with: return nextMove")},
    Mistake{"missing_key", Phrase("The answer has no {0}. Change the nextMove that you are given, and return that.")},
    Mistake{"bad_x", Phrase("The answer's x is {0}. Set it to a column from 0 to 9.")},
    Mistake{"bad_rows", Phrase("The answer's y_moveblocknum is {0}. Set y_operation to 1 to drop the piece, or "
                               "y_moveblocknum to the rows that it should fall.")},
    Mistake{"exit", Phrase("The bot ended itself with {0}. Return a move in place of that.")},
    Mistake{"encoding", Phrase("{0}. Save the file as UTF-8.")},
    Mistake{"wide_character", Phrase("{0}. Outside of strings and comments, use only half-width spaces and signs.")},
    Mistake{"indentation", Phrase("{0}. The lines of one block must start with the same spaces.")},
    Mistake{"syntax", Phrase("{0}. Look for a missing colon, bracket or quote, here or just above.")},
    Mistake{"name", Phrase("{0}. Check the spelling, and that it gets a value before this line.")},
    Mistake{
        "index",
        Phrase("{0}. A list of N items has the places 0 to N-1. On the field, x runs from 0 to 9 and y from 0 to 21.")},
    Mistake{"key", Phrase("{0}. That dict has no such key; check its spelling.")}};

std::string hint_for(const ControllerFault& fault, const BotOptions& options) {
    const std::string detail = printable(fault.detail);
    if (fault.kind == "timeout")
        return tr("The bot was still here after {0} s, and was stopped. Is this a loop that never ends?", detail);
    if (fault.kind == "module")
        return tr("Python has no module {0}. {1}", detail, host().module_advice(detail, options.python));
    const auto mistake = std::ranges::find(mistakes, fault.kind, &Mistake::kind);
    return mistake == mistakes.end() ? detail : fmt::format(fmt::runtime(mistake->words.text()), detail);
}

std::string message_for(const ControllerFault& fault, const BotProgram& bot) {
    const std::string hint = hint_for(fault, bot.options);
    if (fault.file.empty()) return tr("{0}: {1}", text_of(bot.file.filename()), hint);
    const std::string file = printable(text_of(path_from(fault.file).filename()));
    return tr("{0}, line {1} ({2}): {3}", file, fault.line, printable(fault.code, 80), hint);
}

ProgramCall adapter_for(const BotProgram& bot) {
    return {host().python_folder() / "run_controller.py",
            {text_of(bot.file), std::to_string(bot.options.think_limit.count())},
            true,
            bot.options.python};
}

}  // namespace

Controller::Controller(const BotProgram& bot, std::uint64_t seed, std::optional<Waiting> waiting)
    : OutsideBot(bot, adapter_for(bot), "", std::move(waiting)), seed_(seed) {}

std::chrono::seconds Controller::limit() const {
    return program().options.think_limit + (is_loaded_ ? std::chrono::seconds() : time_to_load);
}

void Controller::ask(const Position& /*position*/) { throw std::logic_error("a controller needs the whole game"); }

void Controller::ask_in(const Game& game) {
    // There a step begins when its interval has passed, so the first call is told of one interval.
    const auto interval = std::chrono::floor<Milliseconds>(game.rules().gravity(1));
    say(format_controller_status(game, seed_, game.elapsed() + interval));
    expect_answer(limit() + adapters_lead);
}

std::optional<Suggestion> Controller::hear(std::string_view line) {
    const ControllerMessage message = parse_controller_message(line);
    if (const auto* const answer = std::get_if<ControllerAnswer>(&message)) {
        count_answer(answer->thinking);
        return Suggestion{.edit = Edit{.kind = Edit::Kind::step, .move = answer->move},
                          .thinking = program().options.thinks_freely
                                          ? Milliseconds()
                                          : std::chrono::round<Milliseconds>(answer->thinking)};
    }
    if (const auto* const fault = std::get_if<ControllerFault>(&message)) {
        fail(fault->kind == "timeout" ? BotReport::Fault::timeout : BotReport::Fault::error,
             message_for(*fault, program()));
    } else {
        is_loaded_ = true;
        expect_answer(limit() + adapters_lead);
    }
    return std::nullopt;
}

std::string Controller::silence_text() const {
    return tr("{0} gave no move in {1} s, and was stopped. Does it have a loop that never ends?", program().name,
              limit().count());
}

}  // namespace tetris::outside
