#include "ui/play/coach.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bot/planner.hpp"
#include "game/finesse.hpp"
#include "ui/settings/settings.hpp"
#include "words/catalogue.hpp"

namespace tetris::ui {
namespace {

Tip bots_tip(const Position& position) {
    const std::optional<bot::Plan> plan = bot::plan_move(position, {bot::style_for(position.rules())});
    if (!plan) return {.words = tr("The bot finds no move.")};
    const FumenPiece place{plan->landing.type, position.rules().rotation->cells(plan->landing)};
    if (plan->spin == Spin::none)
        return {place, plan->hold_first ? tr("The bot would hold, and play this.") : tr("The bot would play this.")};
    return {place,
            plan->hold_first ? tr("The bot would hold, and spin it in here.") : tr("The bot would spin it in here.")};
}

}  // namespace

void Coach::ask_bot(const Position& position) {
    bot_.start([position](const auto& /*unwanted*/) { return bots_tip(position); });
}

void Coach::correct(const Rules& rules, const Piece& landing, bool shows_place) {
    std::vector<std::string> names;
    for (const auto [button, to_the_wall] : fewest_presses(rules, landing).value_or(std::vector<KeyStroke>())) {
        const std::string name = action_labels[static_cast<std::size_t>(button)].text();
        names.push_back(to_the_wall ? tr("{0} to the wall", name) : name);
    }
    show({shows_place ? std::optional(FumenPiece{landing.type, rules.rotation->cells(landing)}) : std::nullopt,
          names.empty() ? tr("Finesse: it needed only the drop.")
                        : tr("Finesse: {0}.", fmt::format("{}", fmt::join(names, tr(", "))))});
}

void Coach::show(Tip tip) {
    bot_.cancel();
    tip_ = std::move(tip);
}

void Coach::update() {
    if (std::optional<Tip> answer = bot_.take()) tip_ = *std::move(answer);
}

std::optional<Milliseconds> Coach::next_update() const {
    return bot_.is_busy() ? std::optional(BackgroundJob<Tip>::poll_interval) : std::nullopt;
}

}  // namespace tetris::ui
