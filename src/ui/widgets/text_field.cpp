#include "ui/widgets/text_field.hpp"

#include <algorithm>
#include <utility>

#include <SDL_events.h>
#include <utf8.h>

#include "media/host.hpp"
#include "words/text.hpp"

namespace tetris::ui {
namespace {

/// One character more than fits is kept, so that a text that is too long can be told from one that is not.
std::u32string characters_of(std::string_view text) {
    return utf8::utf8to32(printable(text, TextField::most_characters));
}

bool parts_words(char32_t character) {
    return std::u32string_view(U" /\\-_.,　、。").find(character) != std::u32string::npos;
}

}  // namespace

TextField::TextField(std::string_view offered) : now_{characters_of(offered)} { now_.caret = now_.text.size(); }

std::string TextField::text() {
    insert_arrived_text();
    return utf8::utf32to8(now_.text);
}

void TextField::on_text(std::string_view piece) {
    composing_.clear();
    // Pieces are joined before they are read, since one may end in the middle of a character.
    arrived_ += piece;
}

void TextField::on_composing(std::string_view text, int caret) {
    if (!text.empty()) {
        // The input method goes on, so what it has sent is all that it meant to.
        last_composed_.clear();
        insert_arrived_text();
        replace_selection("");
        last_composed_ = text;
    }
    composing_ = characters_of(text);
    composing_caret_ = std::min(static_cast<std::size_t>(std::max(0, caret)), composing_.size());
}

void TextField::insert_arrived_text() {
    if (arrived_.empty()) return;
    // sdl2-compat sends only as much of a long text as fits in one event, but has shown all of it being composed.
    constexpr std::size_t event_size = SDL_TEXTINPUTEVENT_TEXT_SIZE;
    constexpr std::size_t longest_character = 4;
    const bool fills_one_event = arrived_.size() < event_size && arrived_.size() + longest_character >= event_size;
    replace_selection(fills_one_event && last_composed_.starts_with(arrived_) ? last_composed_ : arrived_);
    arrived_.clear();
    last_composed_.clear();
}

void TextField::replace_selection(std::string_view text) {
    const std::u32string inserted = characters_of(text);
    const std::size_t start = now_.selection_start();
    const std::size_t length = now_.selection_end() - start;
    is_full_ = !inserted.empty() && now_.text.size() - length + inserted.size() > most_characters;
    if (is_full_ || (inserted.empty() && length == 0)) return;
    undo_.push_back(now_);
    now_.text.replace(start, length, inserted);
    move_caret(start + inserted.size(), false);
}

std::size_t TextField::step_from_caret(int way, bool by_word) const {
    const std::size_t end = way < 0 ? 0 : now_.text.size();
    std::size_t at = now_.caret;
    if (!by_word) return at == end ? at : at + way;
    const auto next_parts_words = [&] { return parts_words(now_.text[way < 0 ? at - 1 : at]); };
    while (at != end && next_parts_words()) at += way;
    while (at != end && !next_parts_words()) at += way;
    return at;
}

void TextField::move_caret(std::size_t to, bool selects) {
    now_.caret = std::min(to, now_.text.size());
    if (!selects) now_.anchor = now_.caret;
}

void TextField::on_arrow(int way, const Press& press) {
    const bool leaves_selection = now_.caret != now_.anchor && !press.shift && !press.control;
    const std::size_t edge = way < 0 ? now_.selection_start() : now_.selection_end();
    move_caret(leaves_selection ? edge : step_from_caret(way, press.control || press.alt), press.shift);
}

void TextField::erase(int way, bool by_word) {
    if (now_.caret == now_.anchor) now_.anchor = step_from_caret(way, by_word);
    replace_selection("");
}

void TextField::copy() const {
    const std::u32string selected = now_.text.substr(0, now_.selection_end()).substr(now_.selection_start());
    if (!selected.empty()) host().set_clipboard(utf8::utf32to8(selected));
}

void TextField::paste() {
    // A line or a spreadsheet's cell is copied with its line break.
    const std::string text = host().clipboard();
    if (!text.empty()) replace_selection(text.substr(0, text.find_last_not_of("\r\n") + 1));
}

bool TextField::on_control_key(const Press& press) {
    switch (press.key) {
        case SDLK_a:
            now_.anchor = 0;
            now_.caret = now_.text.size();
            return true;
        case SDLK_c:
        case SDLK_INSERT: copy(); return true;
        case SDLK_x:
            copy();
            replace_selection("");
            return true;
        case SDLK_v: paste(); return true;
        case SDLK_z:
            if (undo_.empty()) return true;
            now_ = undo_.back();
            undo_.pop_back();
            return true;
        default: return false;
    }
}

bool TextField::on_press(const Press& press) {
    // Enter, Esc and the arrows are the input method's while it composes.
    if (!composing_.empty()) return true;
    if (!press.down) return false;
    insert_arrived_text();
    if (press.control && !press.alt && on_control_key(press)) return true;
    switch (press.key) {
        case SDLK_LEFT: on_arrow(-1, press); break;
        case SDLK_RIGHT: on_arrow(1, press); break;
        case SDLK_UP:
        case SDLK_HOME: move_caret(0, press.shift); break;
        case SDLK_DOWN:
        case SDLK_END: move_caret(now_.text.size(), press.shift); break;
        case SDLK_BACKSPACE: erase(-1, press.control || press.alt); break;
        case SDLK_DELETE: erase(1, press.control || press.alt); break;
        case SDLK_INSERT:
            if (press.shift) paste();
            break;
        default: return false;
    }
    return true;
}

void TextField::draw(Frame& frame, Rect box) {
    insert_arrived_text();
    const Theme& theme = frame.theme();
    frame.rounded(box.inset(-frame.px(2)), theme.accent, 10);
    frame.rounded(box, theme.well);
    const Rect line = box.inset(frame.px(14), frame.px(11));
    const TextStyle style{22, theme.text};

    // Each character is set by itself, so that the caret and the mouse agree with what is drawn.
    const std::u32string shown = std::u32string(now_.text).insert(now_.caret, composing_);
    const auto character = [&](std::size_t index) { return utf8::utf32to8(shown.substr(index, 1)); };
    const std::size_t caret = now_.caret + (composing_.empty() ? 0 : composing_caret_);
    const auto first_that_fits_before = [&](std::size_t index) {
        for (int room = line.w; index > 0; --index) {
            room -= frame.text_width(character(index - 1), style);
            if (room < 0) break;
        }
        return index;
    };
    first_shown_ = std::min(first_shown_, first_that_fits_before(shown.size()));
    first_shown_ = std::clamp(first_shown_, first_that_fits_before(caret), caret);

    std::vector<int> middles;
    Rect caret_rect{line.x, line.y, frame.px(2), line.h};
    Rect rest = line;
    for (std::size_t index = first_shown_; index < shown.size(); ++index) {
        const Rect place = rest.cut_left(frame.text_width(character(index), style));
        if (rest.w < 0) break;
        if (index >= now_.selection_start() && index < now_.selection_end()) frame.fill(place, theme.accent, 35);
        if (index >= now_.caret && index < now_.caret + composing_.size()) {
            frame.fill({place.x, place.bottom(), place.w, frame.px(2)}, theme.text);
        }
        frame.text(place, character(index), style);
        if (index < caret) caret_rect.x = place.right();
        middles.push_back(place.centre().x);
    }
    frame.fill(caret_rect, theme.accent);
    frame.set_text_box({box, caret_rect, utf8::utf32to8(now_.text)});

    frame.add({.rect = box, .on_drag = [this, box, middles](const Pointer& pointer) {
                   if (!composing_.empty()) return;
                   std::size_t to = first_shown_ + (std::ranges::lower_bound(middles, pointer.at.x) - middles.begin());
                   // Past either end of the box, the text scrolls.
                   if (pointer.at.x < box.x && to > 0) --to;
                   if (pointer.at.x >= box.right()) ++to;
                   move_caret(to, std::exchange(is_dragging_, true) || pointer.shift);
               }});
}

}  // namespace tetris::ui
