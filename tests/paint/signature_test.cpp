// The painter is repeatable, so a few totals over the gallery pin all that it does. A change that is meant to leave the
// scripts alone must leave these alone; docs/painter.md says what to do after one that is not.

#include <fmt/format.h>

#include "art/layout.hpp"
#include "core/wide_instructions.hpp"
#include "paint/fair/fair_painting.hpp"
#include "paint/search/beam_search.hpp"
#include "paint/search/mapping.hpp"
#include "support.hpp"
#include "temporary_folder.hpp"
#include "tetris/io/art_file.hpp"
#include "tetris/paint/paint.hpp"

using namespace tetris;

namespace {

constexpr int gallery_samples = 42;

Picture sample_picture(int number) {
    const auto file = test::source_file(fmt::format("config/art/art_config_sample{}.json", number));
    return finished_picture(load_art(file).artwork);
}

/// With the mapping that the weights like best.
paint::Target mapped_target(const Picture& picture) {
    paint::Target target{{art_field_width, stack_height(picture)}};
    std::uint8_t number = 0;
    for (const auto& entry : histogram_of(picture)) {
        ++number;
        picture.for_each([&](Point at, const std::optional<Color>& cell) {
            if (cell == entry.first) target.cells[at].color = number;
        });
    }
    return paint::with_mapping(target, paint::promising_mappings(target, paint::free_weights(), 1).front());
}

}  // namespace

TEST_CASE("Searches of the gallery keep their signature on any number of threads") {
    // Narrow enough that some searches stall and are set back, and wide enough for threads to share a layer.
    constexpr int width = 20;
    static_assert(width > paint::parents_a_task);
    for (const unsigned threads : {1, 3}) {
        CAPTURE(threads);
        int solved = 0;
        int set_back = 0;
        std::size_t pieces = 0;
        std::size_t nodes = 0;
        for (int number = 1; number <= gallery_samples; ++number) {
            const paint::SearchResult result = paint::beam_search(mapped_target(sample_picture(number)),
                                                                  {.width = width, .retries = 2, .threads = threads});
            solved += result.solved() ? 1 : 0;
            set_back += result.widest_layer > width ? 1 : 0;
            pieces += result.moves.size();
            nodes += result.nodes;
        }
        CHECK(solved == 41);
        CHECK(set_back == 4);
        CHECK(pieces == 3611);
        CHECK(nodes == 874121);
    }
}

TEST_CASE("A processor without wide instructions finds the same script") {
    if (!uses_wide_instructions()) {
        // Catch2 2 has no SKIP, so ctest looks for this word.
        WARN("TEST_SKIPPED: this processor has no AVX2, so there is only one path to run");
        return;
    }
    const auto search = [] {
        return paint::beam_search(mapped_target(sample_picture(22)), {.width = 20, .retries = 2});
    };
    const paint::SearchResult usual = search();
    uses_wide_instructions() = false;
    const paint::SearchResult plain = search();
    uses_wide_instructions() = true;
    CHECK(plain.moves == usual.moves);
    CHECK(plain.nodes == usual.nodes);
}

TEST_CASE("Paintings of the gallery keep their signature") {
    const auto pieces_with = [](const PaintOptions& options) {
        int pieces = 0;
        for (const int number : {1, 4, 12, 22, 30}) {
            pieces += paint_picture(sample_picture(number), options).artwork.length();
        }
        return pieces;
    };
    CHECK(pieces_with({.effort = Effort::fast, .exact = true}) == 302);
    CHECK(pieces_with({.effort = Effort::normal, .exact = true}) == 307);
    CHECK(pieces_with({.effort = Effort::fast, .exact = true, .free_colors = true}) == 207);
}

TEST_CASE("Fair games keep their signature") {
    const auto pieces_with = [](int number, const PaintOptions& options) {
        return paint::paint_fairly({sample_picture(number)}, options, {.seed = 1}).painting.artwork.length();
    };
    CHECK(pieces_with(1, {.effort = Effort::fast}) == 160);
    CHECK(pieces_with(4, {.effort = Effort::fast, .free_colors = true}) == 96);
}
