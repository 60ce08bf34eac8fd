// A libFuzzer target for the reader named by TETRIS_READER. Each input must be refused with an `Error`, or be read
// into something that can be used and that survives being written and read again.

#include <algorithm>
#include <cstdlib>

#include "art/layout.hpp"
#include "game/game_loop.hpp"
#include "game/lesson_run.hpp"
#include "game/series.hpp"
#include "io/along_bests.hpp"
#include "io/bot_messages.hpp"
#include "io/digit_picture.hpp"
#include "io/drafts.hpp"
#include "io/fumen/games.hpp"
#include "io/json/json.hpp"
#include "io/lesson_file.hpp"
#include "io/progress_file.hpp"
#include "io/replay_file.hpp"
#include "io/score_file.hpp"
#include "media/link.hpp"
#include "media/made_up_link.hpp"
#include "paint/repair/repair.hpp"
#include "tetris/io/art_file.hpp"
#include "ui/export/export_choices.hpp"
#include "ui/settings/settings_file.hpp"

namespace {

using namespace tetris;
using namespace tetris::ui;

template <class Parse, class Format>
auto round_trip(std::string_view text, const Parse& parse, const Format& format) {
    auto value = parse(text);
    try {
        if (parse(format(value)) == value) return value;
    } catch (const Error&) {
        std::abort();
    }
    std::abort();
}

/// A changed link almost never passes its checksum, so the text is also sent as the content of each kind of link.
void read_linked(std::string_view text) {
    std::vector<std::string> links{std::string(text)};
    for (const char* const kind : {"picture", "board"}) links.push_back(test::link_with(kind, text));
    for (const std::string& link : links) {
        try {
            const LinkedWork work = read_link(link);
            if (!std::holds_alternative<SentPicture>(work)) continue;
            const std::optional<std::string> again = link_to("http://localhost/", work);
            if (again && read_link(*again) != work) std::abort();
        } catch (const Error&) {
            continue;
        }
    }
}

void play_blindly(const Lesson& lesson) {
    GameLoop loop{Series(lesson.setup())};
    LessonRun run(lesson, loop);
    loop.listen([&](const Event& event, std::size_t /*seat*/) { run.on_event(event); });
    for (const Button button : {Button::hard_drop, Button::hold, Button::hard_drop, Button::hard_drop}) {
        for (const bool pressed : {true, false}) loop.apply(0, {.button = button, .pressed = pressed});
    }
    run.undo();
}

void read(std::string_view reader, std::string_view text) {
    std::vector<std::string> notes;
    if (reader == "art") {
        finished_picture(round_trip(text, [](std::string_view t) { return parse_art(t).artwork; }, format_art));
    } else if (reader == "digits") {
        paint::RepairedPicture picture(on_the_floor(parse_digit_picture(text)));
        paint::repair_faults(picture, {.palette = default_art_palette});
    } else if (reader == "settings") {
        const Settings settings =
            round_trip(text, [&](std::string_view t) { return parse_settings(t, notes); }, format_settings);
        if (parse_settings(with_member(std::string(text), std::array<std::string_view, 1>{"new"}, "1"), notes) !=
            settings)
            std::abort();
        Match(settings.applied_to({})).advance_to(std::chrono::seconds(5));
    } else if (reader == "draft") {
        round_trip(text, parse_draft, format_draft);
    } else if (reader == "export") {
        round_trip(text, parse_export_choices, format_export_choices);
    } else if (reader == "bests") {
        round_trip(text, parse_along_bests, format_along_bests);
    } else if (reader == "progress") {
        const PlayChoices choices = round_trip(text, parse_progress, format_progress).choices;
        Match(choices.game_of(choices.game.mode)).advance_to(std::chrono::seconds(1));
    } else if (reader == "lesson") {
        play_blindly(mirrored(parse_lesson(text, notes)));
    } else if (reader == "scores") {
        round_trip(text, parse_scores, format_scores).add({}, {});
    } else if (reader == "tbp") {
        // A move is sent back as it came, and must stay one line.
        for (const TbpMove& move : parse_tbp_message(text).value_or(TbpMessage()).moves) {
            if (!parse_tbp_message(tbp_play(move)) || tbp_play(move).find('\n') != std::string::npos) std::abort();
        }
        parse_controller_message(text);
    } else if (reader == "link") {
        read_linked(text);
    } else if (reader == "fumen") {
        FumenWriter writer;
        const std::vector<FumenPage> pages = parse_fumen(text);
        for (const FumenPage& page : pages) writer.add({page.field, page.piece});
        if (!std::ranges::equal(pages, parse_fumen(writer.text()), {}, &FumenPage::field, &FumenPage::field))
            std::abort();
        Match({.mode = Mode("practice")})
            .apply(Edit{Edit::Kind::arrange, arrangement_of(std::span(pages).last(1), modern_rules())});
    } else {
        GameLoop(Series(round_trip(text, parse_replay, format_replay))).run_to(std::chrono::seconds(20));
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const char* const reader = std::getenv("TETRIS_READER");
    try {
        read(reader != nullptr ? reader : "art", {data, size});
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
