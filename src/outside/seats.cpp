#include "outside/seats.hpp"

#include <random>

#include "bot/bot.hpp"
#include "outside/controller.hpp"
#include "outside/tbp_bot.hpp"

namespace tetris::outside {

Setup by_steps(Setup level, std::optional<std::uint64_t> seed) {
    level.rule_set = RuleSet::contest;
    level.is_by_steps = true;
    level.seed = seed.value_or(deals_in_order(level.contest_level) ? 0 : std::random_device()());
    return level;
}

Series game_with(const Guests& guests, Setup setup, bool bot_has_first_seat, JobRunner& runner,
                 const std::optional<Waiting>& waiting) {
    Seats seats = bot::seats_for(setup, bot_has_first_seat, runner);
    for (std::size_t seat = 0; seat < guests.size(); ++seat) {
        const std::optional<BotProgram>& guest = guests[seat];
        if (!guest) continue;
        setup.bot_names[seat] = guest->name;
        seats[seat] = bot::full_strength(setup.rules(), runner);
        if (guest->kind == BotProgram::Kind::controller) {
            seats[seat].adviser = std::make_shared<Controller>(*guest, setup.seed, waiting);
        } else {
            seats[seat].adviser = std::make_shared<TbpBot>(*guest, waiting);
        }
    }
    return Series(setup, std::move(seats));
}

}  // namespace tetris::outside
