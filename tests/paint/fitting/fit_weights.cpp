// Fits the painter's score by temporal-difference learning: a narrow beam paints generated pictures, and the estimate
// for each state that it meets is moved towards one piece more than the estimate for the best successor.
//
// For a fair game the best successor is sought among a few random pieces, which teaches it to prefer states that most
// pieces can go on from.
//
// It improves a weights file in place, or starts one; docs/painter.md has the commands.

#include <cmath>

#include <fmt/format.h>

#include "paint/fitting/lesson.hpp"
#include "paint/fitting/weights_file.hpp"

namespace {

using namespace tetris;
using namespace tetris::fitting;
using namespace tetris::paint;

struct Course {
    std::string file;
    Syllabus syllabus;
    double states = 0;
    double first_pace = 1;
    double last_pace = 1;
};

/// From all zeros no picture is ever finished, and nothing is learnt. Common sense gets it started.
void guess(Weights& weights) {
    // Each unpainted cell has one feature in this table.
    std::fill(weights.cells.begin() + cell_tables::pieces_and_sides.first,
              weights.cells.begin() + cell_tables::pieces_and_sides.end.size, 1.2F);
    using namespace quick_tables;
    for (int count = 0; count < Count::size; ++count) {
        for (const auto& table :
             {buried_gaps, buried_color_tops, lids, floating_unpainted, needed_under_blanks, cliffs}) {
            weights.quick[table(Count(count))] = 0.4F * static_cast<float>(count);
        }
    }
    for (unsigned rows = 1; rows < Labels::size; ++rows) {
        const auto scaffold = static_cast<float>(static_cast<int>(std::bit_width(rows)) - std::popcount(rows));
        for (int rows_left = 0; rows_left < RowsLeft::size; ++rows_left) {
            for (const bool floats : {false, true}) {
                weights.quick[labels(Labels(rows), RowsLeft(rows_left), NextRowFloats(floats))] =
                    (rows_left == 0 ? 1.5F : 0.4F) * scaffold;
            }
        }
    }
}

void fit(const Course& course) {
    constexpr double states_as_novice = 200'000;
    constexpr double states_a_report = 1'000'000;
    Random random(static_cast<std::uint64_t>(course.states));
    Learner learner{course.syllabus, NetworkTrainer(random)};
    guess(*learner.weights);
    const bool is_new = !read_weights(course.file, *learner.weights, learner.network.rows());

    Bits rubble = 0;
    double next_copy = 0;
    for (double states = 0; states < course.states;) {
        int lessons = 0;
        int solved = 0;
        int pieces = 0;
        int rows = 0;
        for (const double end = states + states_a_report; states < end; ++lessons) {
            if (states >= next_copy) {
                learner.network.copy_to(*learner.weights);
                next_copy = states + 2000;
            }
            learner.is_novice = is_new && states < states_as_novice;
            learner.pace = static_cast<float>(std::lerp(course.first_pace, course.last_pace, states / course.states));
            Exercise exercise = new_exercise(random, *learner.weights, course.syllabus, rubble);
            const int rows_to_paint = exercise.target.rows() - exercise.start.base;
            const Marks marks = take_lesson(std::move(exercise), learner, random);
            states += static_cast<double>(marks.states);
            rubble = marks.rubble;
            if (!marks.is_solved) continue;
            ++solved;
            pieces += marks.pieces;
            rows += rows_to_paint;
        }
        fmt::print(stderr, "{:.0f} million states: {:.1f}% solved, {:.2f} pieces a row, mean error {:.3f}\n",
                   states / 1e6, 100.0 * solved / lessons, 1.0 * pieces / rows, learner.network.mean_error());
        write_weights(course.file, *learner.weights, learner.network.rows());
    }
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a tool for developers may end with the library's message.
int main(int argc, char** argv) {
    const auto number = [&](int i) { return std::strtod(argv[i], nullptr); };
    for (const Syllabus& syllabus : syllabuses) {
        if (argc != 6 || syllabus.name != argv[2] || number(3) <= 0) continue;
        fit({argv[1], syllabus, 1e6 * number(3), number(4), number(5)});
        return 0;
    }
    fmt::print(stderr, "usage: fit_weights FILE free|fair|ceiling MILLIONS_OF_STATES FIRST_PACE LAST_PACE\n");
    return 2;
}
