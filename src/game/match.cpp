#include "game/match.hpp"

#include <algorithm>

namespace tetris {
namespace {

Setup as_seated(Setup setup, const Seat& seat) {
    // An adviser's soft drop must go all the way down at once.
    if (seat.adviser) setup.handling = {.soft_drop_ms = 0};
    return setup;
}

Game game_for(const Setup& setup, std::span<const Tetromino> order) {
    const Rules rules = setup.rules();
    if (order.empty()) return {rules, setup.handling, setup.seed};
    return {Position(rules, rules.empty_field(), Dealer(rules, order)), setup.handling};
}

}  // namespace

Match::Match(Setup setup, const Seat& seat, std::span<const Tetromino> order)
    : game_(game_for(as_seated(setup, seat), order)),
      tape_(std::make_shared<Replay>(Replay{as_seated(std::move(setup), seat)})) {
    if (seat.adviser) pilot_.emplace(seat);
    if (tape_->setup.is_by_steps) {
        game_.go_by_steps(tape_->setup.seed);
        tape_->version = newest_replay_version;
    }
    if (tape_->setup.wins_needed != usual_wins_needed) tape_->version = newest_replay_version;
    if (tape_->setup.kind().is_editable) game_.allow_edits(History<Position>::most_undos);
}

Match::Match(const Replay& recording) : Match(recording.setup) {
    *tape_ = {recording.setup,   recording.inputs,           recording.duration, recording.score,
              recording.version, recording.handling_changes, recording.edits};
    is_recording_ = true;
    std::ranges::stable_sort(tape_->handling_changes, {}, &HandlingChange::inputs_before);
    // More than any game that was played to its end, and few enough that a made-up endless one gets past them.
    constexpr int instant_locks_in_version_1 = 100'000;
    if (recording.version < 2) game_.allow_instant_locks(instant_locks_in_version_1);
    if (!game_.history()) return;

    // Every checkpoint keeps its history alive, so that is no longer than the recording can use.
    const auto is_undo = [](const RecordedEdit& one) { return one.edit.kind == Edit::Kind::undo; };
    const auto undos = static_cast<std::size_t>(std::ranges::count_if(recording.edits, is_undo));
    game_.allow_edits(std::min(undos, History<Position>::most_undos));
}

void Match::advance_to(Milliseconds time) {
    if (is_recording_) time = std::min(time, tape_->duration);
    // One change at a time, so that an adviser sees each before it acts.
    while (!game_.ending()) {
        const Milliseconds change = game_.next_change().value_or(Milliseconds::max());
        const auto comes_first = [&](Milliseconds due) { return due <= time && due < change; };
        if (const RecordedEdit* const edit = coming_edit()) {
            if (comes_first(edit->time)) {
                now_ = std::max(now_, edit->time);
                if (pilot_) {
                    apply(edit->edit);
                    pilot_->on_edit_made();
                } else {
                    play(edit->edit);
                }
                continue;
            }
        } else if (const std::optional<Input> input = coming_input(); input && comes_first(input->time)) {
            is_recording_ ? play(*input) : apply(*input);
            if (pilot_) pilot_->on_input_made();
            continue;
        }
        if (over() && pilot_) return;
        const Milliseconds limit = std::min(time, pilot_ ? pilot_->answer_due().value_or(time) : time);
        game_.advance_to(std::min(limit, change));
        now_ = std::max(now_, std::min(limit, change));
        if (change > limit) break;
    }
    is_at_end_of_tape_ = is_recording_ && time == tape_->duration;
}

void Match::finish() {
    while (const std::optional<Milliseconds> time = next_change()) {
        advance_to(*time);
        game_.take_events();
    }
}

void Match::apply(const Input& input) {
    if (game_.ending() || game_.is_down(input.button) == input.pressed) return;
    erase_future(*tape_);
    if (coming_handling_) tape_->handling_changes.push_back({inputs_that_acted_, *coming_handling_});
    coming_handling_.reset();
    tape_->inputs.push_back(input);
    play(input);
}

void Match::play(const Input& input) {
    ++next_input_;
    if (game_.is_down(input.button) == input.pressed) return;
    const auto changes =
        std::ranges::equal_range(tape_->handling_changes, inputs_that_acted_++, {}, &HandlingChange::inputs_before);
    if (!changes.empty()) {
        // What is due before this input still goes by the old handling.
        game_.advance_to(input.time);
        game_.set_handling(changes.back().handling);
    }
    game_.apply(input);
    now_ = std::max(now_, input.time);
}

void Match::apply(const Edit& edit) {
    game_.advance_to(now_);
    if (game_.ending()) return;
    erase_future(*tape_);
    tape_->edits.push_back({inputs_that_acted_, now_, edit});
    if (edit.kind == Edit::Kind::resign) tape_->version = newest_replay_version;
    play(edit);
}

void Match::play(const Edit& edit) {
    game_.advance_to(now_);
    ++next_edit_;
    game_.apply(edit);
}

void Match::erase_future(Replay& tape) const {
    tape.inputs.resize(next_input_);
    tape.edits.resize(next_edit_);
    std::vector<HandlingChange>& changes = tape.handling_changes;
    while (!changes.empty() && changes.back().inputs_before >= inputs_that_acted_) changes.pop_back();
}

Replay Match::record() const {
    Replay replay = *tape_;
    erase_future(replay);
    replay.duration = now_;
    replay.score = game_.tally().score;
    return replay;
}

void Match::change_handling(const Handling& handling) {
    erase_future(*tape_);
    const std::vector<HandlingChange>& made = tape_->handling_changes;
    const bool is_new = handling != (made.empty() ? setup().handling : made.back().handling);
    coming_handling_ = is_new ? std::optional(handling) : std::nullopt;
}

void Match::release_all_buttons() {
    for (std::size_t button = 0; button < button_count; ++button) apply({now_, static_cast<Button>(button), false});
}

std::optional<Milliseconds> Match::next_change() {
    if (over()) return std::nullopt;
    std::optional<Milliseconds> change = game_.next_change();
    if (is_recording_) change = earliest(change, std::optional(tape_->duration));
    if (const RecordedEdit* const edit = coming_edit()) return earliest(change, std::optional(edit->time));
    if (const std::optional<Input> input = coming_input()) return earliest(change, std::optional(input->time));
    if (over()) return std::nullopt;
    return pilot_ ? earliest(change, pilot_->answer_due()) : change;
}

const RecordedEdit* Match::coming_edit() {
    if (pilot_) {
        pilot_->consult(game_);
        return pilot_->next_edit();
    }
    if (!is_recording_ || next_edit_ == tape_->edits.size()) return nullptr;
    const RecordedEdit& next = tape_->edits[next_edit_];
    return next.inputs_before <= inputs_that_acted_ ? &next : nullptr;
}

std::optional<Input> Match::coming_input() const {
    if (pilot_) return pilot_->next_input();
    return is_recording_ && next_input_ < tape_->inputs.size() ? std::optional(tape_->inputs[next_input_])
                                                               : std::nullopt;
}

}  // namespace tetris
