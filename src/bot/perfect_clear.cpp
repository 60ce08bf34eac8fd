#include "bot/perfect_clear.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "core/random.hpp"

namespace tetris::bot {
namespace {

/// Three bits for each piece's number, with the first lowest. With hold, a player may take either of the first two.
struct PackedQueue {
    std::uint64_t bits = 0;

    /// Only those that could be played: one more than it takes, since one may stay in the hold box.
    PackedQueue(std::span<const Tetromino> pieces, const LowField& field) {
        const std::size_t count = std::min<std::size_t>(pieces.size(), field.empty_cells() / 4 + 1);
        for (std::size_t i = 0; i < count; ++i) bits |= static_cast<std::uint64_t>(number_of(pieces[i])) << (3 * i);
    }

    [[nodiscard]] int size() const { return static_cast<int>((std::bit_width(bits) + 2) / 3); }
    [[nodiscard]] Tetromino operator[](int place) const { return all_tetrominoes[(bits >> (3 * place) & 7U) - 1]; }
    [[nodiscard]] PackedQueue without(int place) const {
        PackedQueue rest = *this;
        rest.bits = (bits & ((std::uint64_t{1} << (3 * place)) - 1)) | (bits >> (3 * place + 3)) << (3 * place);
        return rest;
    }
    [[nodiscard]] PackedQueue sorted() const {
        PackedQueue all = *this;
        std::array<int, 8> counts{};
        for (; all.bits != 0; all.bits >>= 3U) ++counts[all.bits & 7U];
        for (unsigned number = 1; number < counts.size(); ++number) {
            for (int i = 0; i < counts[number]; ++i) all.bits = all.bits << 3U | number;
        }
        return all;
    }
};

/// A depth-first search that remembers its answers.
class ClearSearch {
public:
    /// `choices` is how many of the queue's first pieces may be played: 2 with hold, and else 1.
    ClearSearch(const Rules& rules, int choices, std::size_t memory, std::function<void()> now_and_then)
        : rules_(rules), choices_(choices), answers_(memory), now_and_then_(std::move(now_and_then)) {}

    /// For many queues on one field. A field that its pieces fill in no order is then given up once, for all of them.
    void rule_out_by_pieces() { rules_out_ = true; }

    bool can_clear(const LowField& field, PackedQueue queue, bool in_any_order = false) {
        if (field.rows == 0) return true;
        if (4 * queue.size() < field.empty_cells()) return false;
        const Answer::Key key{field.cells | static_cast<std::uint64_t>(field.rows) << 60U,
                              queue.bits << 1U | (in_any_order ? 1U : 0U)};
        Answer& answer = answers_[scrambled(scrambled(key.first) + key.second) % answers_.size()];
        if (answer.key == key) return answer.clears;
        if (++visits_ % visits_between_reports == 0) now_and_then_();

        const bool is_ruled_out = rules_out_ && !in_any_order && field.empty_cells() <= 4 * most_pieces_in_any_order &&
                                  !can_clear(field, queue.sorted(), true);
        const bool clears =
            !is_ruled_out && first_move(field, queue, in_any_order ? queue.size() : choices_, in_any_order).has_value();
        answer = {key, clears};
        return clears;
    }

    std::vector<ClearStep> way_to_clear(LowField field, PackedQueue queue, bool may_hold_first) {
        std::vector<ClearStep> steps;
        while (const std::optional<Move> move =
                   first_move(field, queue, steps.empty() && !may_hold_first ? 1 : choices_, false)) {
            steps.push_back({queue[move->place], LowField::cells_in(move->piece)});
            field = field.with(move->piece);
            queue = queue.without(move->place);
        }
        return steps;
    }

private:
    /// A few milliseconds' worth.
    static constexpr std::uint64_t visits_between_reports = 4096;
    /// With more, trying every order costs more than it saves.
    static constexpr int most_pieces_in_any_order = 6;

    struct Move {
        int place = 0;  ///< In the queue.
        std::uint64_t piece = 0;
    };
    /// A new one takes the place of whichever had its slot, so memory does not grow.
    struct Answer {
        using Key = std::pair<std::uint64_t, std::uint64_t>;
        Key key;
        bool clears = false;
    };

    std::optional<Move> first_move(const LowField& field, PackedQueue queue, int choices, bool in_any_order) {
        std::vector<std::pair<int, Move>> moves;
        for (int place = 0; place < std::min(choices, queue.size()); ++place) {
            if (place > 0 && queue[place] == queue[place - 1]) continue;
            for (const std::uint64_t piece : field.landings(rules_, queue[place])) {
                if (const LowField after = field.with(piece); after.has_whole_parts())
                    moves.push_back({after.covered_cells(), {place, piece}});
            }
        }
        // Tidy stacking succeeds soonest, and is the easiest for a person to follow.
        std::ranges::sort(moves, {}, [](const auto& move) { return std::tuple(move.first, move.second.piece); });
        for (const auto& [covered, move] : moves) {
            if (can_clear(field.with(move.piece), queue.without(move.place), in_any_order)) return move;
        }
        return std::nullopt;
    }

    const Rules& rules_;
    int choices_;
    std::vector<Answer> answers_;
    std::function<void()> now_and_then_;
    bool rules_out_ = false;
    std::uint64_t visits_ = 0;
};

/// How many answers to remember: at most 48 MiB of them, and few enough for a small search to start at once.
std::size_t memory_for(const LowField& field) {
    return std::size_t{1} << std::min(21, 6 + 3 * (field.empty_cells() / 4));
}

}  // namespace

std::vector<ClearStep> find_perfect_clear(const Position& position, int coming, const ReportProgress& report) {
    std::vector<Tetromino> pieces = position.arrangement(std::min(coming, most_pieces_to_a_clear)).queue;
    if (position.held()) pieces.insert(pieces.begin() + 1, *position.held());
    for (int rows = 1; rows <= LowField::most_rows; ++rows) {
        const std::optional<LowField> field = LowField::of(position.field().stack(), rows);
        if (!field || field->empty_cells() % 4 != 0 || field->empty_cells() > 4 * most_pieces_to_a_clear) continue;
        ClearSearch search(position.rules(), position.rules().hold ? 2 : 1, memory_for(*field), [&] { report(0); });
        std::vector<ClearStep> steps = search.way_to_clear(*field, {pieces, *field}, position.can_hold());
        if (!steps.empty()) return steps;
    }
    return {};
}

std::size_t count_perfect_clears(const LowField& field, const std::vector<std::vector<Tetromino>>& queues,
                                 const ReportProgress& report) {
    const Rules rules = modern_rules();
    double done = 0;
    ClearSearch search(rules, 2, memory_for(field), [&] { report(done / static_cast<double>(queues.size())); });
    if (queues.size() > 1) search.rule_out_by_pieces();
    std::size_t count = 0;
    for (const std::vector<Tetromino>& queue : queues) {
        if (search.can_clear(field, {queue, field})) ++count;
        ++done;
    }
    return count;
}

}  // namespace tetris::bot
