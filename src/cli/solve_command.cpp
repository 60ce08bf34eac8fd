#include <fmt/format.h>

#include "bot/perfect_clear.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "io/fumen/games.hpp"
#include "io/system/file_names.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris::cli {

void run(const SolveCommand& command) {
    const FumenPage page = load_fumen(command.file).front();
    Stack stack = page.field.stack();
    // As in solution-finder, the page's piece is part of the field, and a row that it fills is one of the lines.
    if (page.piece) {
        for (const Point cell : page.piece->cells) stack.fill(cell);
    }
    const std::string name = text_of(command.file);
    const std::optional<bot::LowField> field = bot::LowField::of(stack, command.lines);
    if (!field) throw Error(tr("{0}: its stack is {1} rows high, which is more than --lines", name, stack.height()));
    if (field->empty_cells() % 4 != 0) {
        throw Error(tr("{0}: pieces cannot fill its {1} empty cells; try another --lines", name, field->empty_cells()));
    }
    if (const int needed = field->empty_cells() / 4; std::ssize(command.queues.front()) < needed)
        throw Error(tr("{0}: it takes {1} pieces, and the pattern has fewer", name, needed));

    std::size_t count = 0;
    run_interruptibly(tr("Searching"), [&](const ReportProgress& report) {
        count = bot::count_perfect_clears(*field, command.queues, report);
    });
    const double percent = 100.0 * static_cast<double>(count) / static_cast<double>(command.queues.size());
    print(fmt::format("{}/{} ({:.2f}%)\n", count, command.queues.size(), percent));
}

}  // namespace tetris::cli
