#include "game/match.hpp"

#include <algorithm>
#include <cstdlib>

#include "game/timers.hpp"

namespace tetris {
namespace {

class ReplayPilot : public Pilot {
public:
    explicit ReplayPilot(std::vector<Input> inputs) : inputs_(std::move(inputs)) {}

    std::optional<Input> next_input(const Game& /*game*/) override {
        return next_ < inputs_.size() ? std::optional(inputs_[next_]) : std::nullopt;
    }
    void on_input_made() override { ++next_; }

private:
    std::vector<Input> inputs_;
    std::size_t next_ = 0;
};

Game game_for(const Setup& setup, std::span<const Tetromino> order) {
    const Rules rules = setup.rules();
    if (order.empty()) return {rules, setup.handling, setup.seed};
    return {Position(rules, rules.empty_field(), Dealer(rules, order)), setup.handling};
}

}  // namespace

std::vector<Button> buttons_to_reach(Position position, const Piece& landing, bool hold_first) {
    std::vector<Button> buttons;
    if (hold_first && position.hold()) buttons.push_back(Button::hold);
    while (position.piece().direction != landing.direction && position.turn(Turn::clockwise)) {
        buttons.push_back(Button::turn);
    }
    const int distance = landing.pivot.x - position.piece().pivot.x;
    buttons.insert(buttons.end(), std::abs(distance), distance < 0 ? Button::left : Button::right);
    return buttons;
}

Match::Match(const Setup& setup, std::unique_ptr<Pilot> pilot, std::span<const Tetromino> order)
    : game_(game_for(setup, order)), record_{.setup = setup}, pilot_(std::move(pilot)) {
    if (setup.kind().is_editable) game_.begin_practice();
}

Match::Match(const Replay& replay) : Match(replay.setup, std::make_unique<ReplayPilot>(replay.inputs)) {
    stop_at_ = replay.duration;
    record_.version = replay.version;
    replayed_edits_ = replay.edits;
    for (const auto& [inputs_before, handling] : replay.handling_changes) coming_handling_[inputs_before] = handling;
    // More than any game that was played to its end, and few enough that a made-up endless one gets past them.
    if (replay.version < 2) game_.allow_instant_locks(100'000);
}

void Match::advance_to(Milliseconds time) {
    time = std::min(time, stop_at_.value_or(time));
    // One change at a time, so that the pilot sees each before it acts.
    while (const std::optional<Milliseconds> change = game_.next_change()) {
        const auto comes_first = [&](Milliseconds due) { return due <= time && due < *change; };
        if (const RecordedEdit* const due = due_edit()) {
            if (comes_first(due->time)) {
                note_progress(due->time);
                apply(due->edit);
                continue;
            }
        } else if (const std::optional<Input> input = pilot_input(); input && comes_first(input->time)) {
            apply(*input);
            pilot_->on_input_made();
            continue;
        }
        const Milliseconds reached = std::min(time, *change);
        game_.advance_to(reached);
        note_progress(reached);
        if (*change > time) break;
    }
    stopped_ = time == stop_at_;
}

void Match::finish() {
    while (const std::optional<Milliseconds> time = next_change()) {
        advance_to(*time);
        game_.take_events();
    }
}

void Match::apply(const Input& input) {
    if (game_.ending() || game_.is_down(input.button) == input.pressed) return;
    if (const auto change = coming_handling_.find(record_.inputs.size()); change != coming_handling_.end()) {
        // What is due before this input still goes by the old handling.
        game_.advance_to(input.time);
        game_.set_handling(change->second);
        record_.handling_changes.push_back({change->first, change->second});
    }
    game_.apply(input);
    record_.inputs.push_back(input);
    note_progress(input.time);
}

void Match::apply(const Edit& edit) {
    game_.advance_to(record_.duration);
    if (game_.ending()) return;
    game_.apply(edit);
    record_.edits.push_back({record_.inputs.size(), record_.duration, edit});
    note_progress(record_.duration);
}

void Match::change_handling(const Handling& handling) {
    const std::vector<HandlingChange>& made = record_.handling_changes;
    coming_handling_.clear();
    if (handling != (made.empty() ? record_.setup.handling : made.back().handling))
        coming_handling_[record_.inputs.size()] = handling;
}

void Match::release_all_buttons() {
    for (std::size_t button = 0; button < button_count; ++button) {
        apply({record_.duration, static_cast<Button>(button), false});
    }
}

std::optional<Milliseconds> Match::next_change() {
    if (over()) return std::nullopt;
    const std::optional<Milliseconds> by_itself = earliest(game_.next_change(), stop_at_);
    if (const RecordedEdit* const due = due_edit()) return earliest(by_itself, std::optional(due->time));
    const std::optional<Input> input = pilot_input();
    return earliest(by_itself, input ? std::optional(input->time) : std::nullopt);
}

const RecordedEdit* Match::due_edit() const {
    if (record_.edits.size() >= replayed_edits_.size()) return nullptr;
    const RecordedEdit& next = replayed_edits_[record_.edits.size()];
    return next.inputs_before <= record_.inputs.size() ? &next : nullptr;
}

std::optional<Input> Match::pilot_input() { return pilot_ ? pilot_->next_input(game_) : std::nullopt; }

void Match::note_progress(Milliseconds time) {
    record_.duration = std::max(record_.duration, time);
    record_.score = game_.tally().score;
}

}  // namespace tetris
