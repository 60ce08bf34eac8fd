#include <algorithm>
#include <utility>

#include "game/garbage.hpp"
#include "io/deal_text.hpp"
#include "io/fumen/sheet.hpp"

namespace tetris {
namespace {

constexpr int sheet_cells = fumen::sheet_size(fumen_rows);

std::vector<int> sheet_of(const Playfield& field) {
    std::vector<int> sheet(sheet_cells);
    field.blocks().for_each([&](Point at, const std::optional<Block>& block) {
        if (!block || at.y >= fumen_rows) return;
        sheet[fumen::index_of(at, fumen_rows)] = block == garbage_block ? fumen::grey : fumen::code_of(block->type);
    });
    return sheet;
}

/// An action without its flags. Empty if the piece reaches above the field.
std::optional<int> action_of(const FumenPiece& piece) {
    if (std::ranges::max(piece.cells, {}, &Point::y).y >= fumen_rows) return std::nullopt;
    // The place that is written is always one of the piece's cells.
    for (const int rotation : {2, 1, 0, 3}) {
        for (const Point place : piece.cells) {
            if (std::ranges::is_permutation(fumen::cells_of(piece.type, rotation, place), piece.cells)) {
                return fumen::code_of(piece.type) + 8 * rotation + 32 * fumen::index_of(place, fumen_rows);
            }
        }
    }
    return std::nullopt;
}

/// "#Q=[hold](current)next", escaped as comments are.
std::string quiz_of(const FumenPage& page) {
    if (page.queue.empty()) return "";
    const std::string held = page.held ? std::string{letter_of(*page.held)} : "";
    return "%23Q%3D%5B" + held + "%5D%28" + letter_of(page.queue[0]) + "%29" +
           text_of_deal(std::span(page.queue).subspan(1));
}

}  // namespace

FumenWriter::FumenWriter() : cells_(sheet_cells) {}

void FumenWriter::write(int number, int digits) {
    for (; digits > 0; --digits, number /= 64) digits_.push_back(number % 64);
}

void FumenWriter::add_field(const std::vector<int>& cells) {
    if (cells == cells_ && repeats_at_ && digits_[*repeats_at_] < 63) {
        ++digits_[*repeats_at_];
        return;
    }
    const auto change_at = [&](int index) { return cells[index] - cells_[index] + fumen::no_change; };
    for (int start = 0, end = 0; start < sheet_cells; start = end) {
        while (end < sheet_cells && change_at(end) == change_at(start)) ++end;
        write(change_at(start) * sheet_cells + end - start - 1, 2);
    }
    repeats_at_ = cells == cells_ ? std::optional(digits_.size()) : std::nullopt;
    if (repeats_at_) write(0, 1);
    cells_ = cells;
}

void FumenWriter::add(const FumenPage& page) {
    std::string quiz = quiz_of(page);
    const bool has_comment = std::exchange(has_quiz_, !quiz.empty()) || !quiz.empty();
    const int flags = (empty() ? fumen::has_colors : 0) | (has_comment ? fumen::has_comment : 0);
    add_field(sheet_of(page.field));
    const std::optional<int> action = page.piece ? action_of(*page.piece) : std::nullopt;
    write(action.value_or(0) + 32 * sheet_cells * flags, 3);
    fumen::lock(cells_, action ? page.piece : std::nullopt, flags);
    if (!has_comment) return;
    write(static_cast<int>(quiz.size()), 2);
    quiz.resize((quiz.size() + 3) / 4 * 4, ' ');
    for (std::size_t start = 0; start < quiz.size(); start += 4) {
        int signs = 0;
        for (std::size_t i = 4; i > 0; --i) signs = signs * fumen::comment_base + quiz[start + i - 1] - ' ';
        write(signs, 5);
    }
}

std::string FumenWriter::text() const {
    std::string text = "v115@";
    for (std::size_t i = 0; i < digits_.size(); ++i) {
        // Others break it every 47 signs too, so that message boards can wrap it.
        if (i % 47 == 42) text += '?';
        text += fumen::digit_signs[digits_[i]];
    }
    return text;
}

}  // namespace tetris
