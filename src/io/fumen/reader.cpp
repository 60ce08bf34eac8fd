#include <algorithm>
#include <charconv>

#include <utf8.h>

#include "game/garbage.hpp"
#include "io/fumen/sheet.hpp"
#include "tetris/core/error.hpp"
#include "words/catalogue.hpp"
#include "words/text.hpp"

namespace tetris {
namespace {

/// Undoes the %40 of a link and the %u3042 of a comment.
std::string unescaped(std::string_view text) {
    std::u16string units;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool is_wide = text.substr(i).starts_with("%u");
        const std::string_view hex = text.substr(i + (is_wide ? 2 : 1), is_wide ? 4 : 2);
        std::uint16_t unit = 0;
        const char* const end = hex.data() + hex.size();
        if (text[i] == '%' && !hex.empty() && std::from_chars(hex.data(), end, unit, 16).ptr == end) {
            i = static_cast<std::size_t>(end - text.data()) - 1;
        } else {
            unit = static_cast<unsigned char>(text[i]);
        }
        units += static_cast<char16_t>(unit);
    }
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        // Half a character, as where a long comment was cut.
        return std::string(text);
    }
}

std::vector<Tetromino> pieces_named_in(std::string_view text) {
    std::vector<Tetromino> pieces;
    for (const char sign : text) {
        const auto type = std::ranges::find(all_tetrominoes, sign, letter_of);
        if (type != all_tetrominoes.end()) pieces.push_back(*type);
    }
    return pieces;
}

/// A comment such as "#Q=[hold](current)next" sets the pieces, and any other takes them away.
void read_comment(std::string_view comment, FumenPage& page) {
    page.held.reset();
    page.queue.clear();
    const std::size_t hold_end = comment.find(']');
    const bool is_quiz = comment.starts_with("#Q=[") && hold_end != std::string_view::npos;
    page.comment = is_quiz ? "" : printable(comment);
    if (!is_quiz) return;
    if (const auto held = pieces_named_in(comment.substr(0, hold_end)); !held.empty()) page.held = held[0];
    page.queue = pieces_named_in(comment.substr(hold_end, comment.find(';') - hold_end));
}

/// Takes a piece that was played from the hand, the hold or, by way of an empty hold, the queue.
void spend(Tetromino type, FumenPage& page) {
    std::vector<Tetromino>& queue = page.queue;
    if (queue.empty()) return;
    const bool comes_next = !page.held && queue.size() > 1 && queue[1] == type;
    if (queue[0] == type) {
        queue.erase(queue.begin());
    } else if (page.held == type || comes_next) {
        page.held = queue[0];
        queue.erase(queue.begin(), queue.begin() + (comes_next ? 2 : 1));
    }
}

class FumenReader {
public:
    FumenReader(std::string digits, int rows)
        : digits_(std::move(digits)), rows_(rows), sheet_(fumen::sheet_size(rows)) {}

    std::vector<FumenPage> read_pages() {
        do {
            if (pages_.size() == most_fumen_pages) {
                throw Error(tr("the fumen is over the limit of {0} pages", with_commas(most_fumen_pages)));
            }
            read_page();
        } while (next_ < digits_.size());
        return std::move(pages_);
    }

private:
    void refuse_if(bool is_wrong) const {
        if (is_wrong) throw Error(tr("page {0} of the fumen is damaged", pages_.size() + 1));
    }

    int read(int digits) {
        if (digits_.size() - next_ < static_cast<std::size_t>(digits)) {
            throw Error(tr("the fumen is cut short in page {0}", pages_.size() + 1));
        }
        int number = 0;
        for (int i = 0; i < digits; ++i) {
            const std::size_t digit = fumen::digit_signs.find(digits_[next_++]);
            refuse_if(digit == std::string_view::npos);
            number += static_cast<int>(digit) << 6 * i;
        }
        return number;
    }

    void read_changes() {
        if (repeats_ > 0) {
            --repeats_;
            return;
        }
        const int size = fumen::sheet_size(rows_);
        for (int index = 0; index < size;) {
            const int run = read(2);
            const int change = run / size - fumen::no_change;
            const int length = run % size + 1;
            refuse_if(index + length > size);
            for (int& cell : std::span(sheet_).subspan(index, length)) {
                cell += change;
                refuse_if(cell < 0 || cell > fumen::grey);
            }
            index += length;
            if (change == 0 && length == size) repeats_ = read(1);
        }
    }

    std::string read_text() {
        const auto length = static_cast<std::size_t>(read(2));
        std::string text;
        while (text.size() < length) {
            for (int signs = read(5), i = 0; i < 4; ++i, signs /= fumen::comment_base) {
                text += static_cast<char>(' ' + signs % fumen::comment_base);
            }
        }
        return unescaped(std::string_view(text).substr(0, length));
    }

    [[nodiscard]] Playfield field() const {
        Playfield field(fumen_width, fumen_rows);
        for (int y = 0; y < rows_; ++y) {
            for (int x = 0; x < fumen_width; ++x) {
                const int cell = sheet_[fumen::index_of({x, y}, rows_)];
                if (cell > 0)
                    field.fill({x, y}, cell == fumen::grey ? garbage_block : Block{fumen::piece_order[cell - 1]});
            }
        }
        return field;
    }

    void read_page() {
        read_changes();
        page_.field = field();
        const int action = read(3);
        const int place = action / 32 % fumen::sheet_size(rows_);
        const int flags = action / 32 / fumen::sheet_size(rows_);
        page_.piece.reset();
        if (action % 8 > 0) {
            const Tetromino type = fumen::piece_order[action % 8 - 1];
            const Cells cells =
                fumen::cells_of(type, action / 8 % 4, {place % fumen_width, rows_ - 1 - place / fumen_width});
            refuse_if(!std::ranges::all_of(cells, [this](Point at) { return fumen::is_on_field(at, rows_); }));
            page_.piece = {type, cells};
        }
        if ((flags & fumen::has_comment) != 0) read_comment(read_text(), page_);
        pages_.push_back(page_);
        if ((flags & fumen::stays_unlocked) != 0) return;
        fumen::lock(sheet_, page_.piece, flags);
        if (page_.piece) spend(page_.piece->type, page_);
    }

    std::string digits_;
    std::size_t next_ = 0;
    int rows_;
    std::vector<int> sheet_;
    int repeats_ = 0;
    FumenPage page_;  ///< Its comment and its quiz last until they are replaced.
    std::vector<FumenPage> pages_;
};

}  // namespace

std::vector<FumenPage> parse_fumen(std::string_view text) {
    const std::string plain = unescaped(text);
    for (const auto& [header, rows] : {std::pair("115@", fumen_rows), std::pair("110@", 21)}) {
        const std::size_t start = plain.find(header);
        if (start == std::string::npos) continue;
        std::string digits = plain.substr(start + 4, plain.find_first_of("&#)>\"", start) - start - 4);
        std::erase_if(digits,
                      [](char sign) { return std::string_view("? \t\r\n").find(sign) != std::string_view::npos; });
        return FumenReader(std::move(digits), rows).read_pages();
    }
    throw Error(tr("there is no fumen here; one begins with v115@"));
}

}  // namespace tetris
