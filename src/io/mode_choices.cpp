#include "io/mode_choices.hpp"

#include <algorithm>

#include "words/catalogue.hpp"

namespace tetris {

void parse_mode_choices(const Json& file, Setup& setup) {
    if (file.contains("goal")) {
        setup.goal = as_number(file["goal"], "goal", {no_limit, INT32_MAX});
        if (std::ranges::count(setup.kind().goal_choices(), setup.goal) == 0) {
            throw Error(tr("this mode has no goal of {0}", *setup.goal));
        }
    }
    setup.first_level = as_number(file.value("first_level", Json(1)), "first_level", allowed::first_level);
    setup.speeds_up = as_switch(file.value("speeds_up", Json(false)), "speeds_up");
    setup.opponent =
        Opponent::numbered(as_number(file.value("opponent", Json(Opponent().number())), "opponent", allowed::opponent));
    setup.opponent.pace_percent =
        as_number(file.value("pace", Json(Opponent().pace_percent)), "pace", allowed::pace_percent);
    setup.wins_needed = as_number(file.value("wins", Json(usual_wins_needed)), "wins", allowed::wins_needed);
}

void format_mode_choices(const Setup& setup, OrderedJson& file) {
    if (setup.goal) file["goal"] = *setup.goal;
    if (setup.first_level != 1) file["first_level"] = setup.first_level;
    if (setup.speeds_up) file["speeds_up"] = true;
    if (setup.mode.row().has_opponent || setup.opponent != Opponent()) file["opponent"] = setup.opponent.number();
    if (setup.opponent.pace_percent != Opponent().pace_percent) file["pace"] = setup.opponent.pace_percent;
    if (setup.wins_needed != usual_wins_needed) file["wins"] = setup.wins_needed;
}

}  // namespace tetris
