// Runs the turns in the file named by TETRIS_SRS_CASES through the engine: one JSON object a line, with "board",
// "piece", "from", "cells" and "turn", and the expected "result", "kick" and "spin".

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include <nlohmann/json.hpp>

#include "tetris/core/rotation_system.hpp"

namespace {

using namespace tetris;
using nlohmann::json;

json sorted_cells(const Piece& piece) {
    json cells = json::array();
    for (const Point cell : srs_rotation().cells(piece)) cells.push_back({cell.x, cell.y});
    std::sort(cells.begin(), cells.end());
    return cells;
}

bool passes(const json& test) {
    Stack stack(10, 40);
    const std::vector<std::string> rows = test.at("board");
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < stack.width(); ++x) {
            if (rows[rows.size() - 1 - y].at(x) != '.') stack.fill({x, y});
        }
    }
    const std::string letter = test.at("piece");
    Piece piece{*std::ranges::find(all_tetrominoes, letter.at(0), letter_of), test.at("from")};
    const json& first = test.at("cells").at(0);
    const json unmoved = sorted_cells(piece).at(0);
    piece = piece.moved(first[0].get<int>() - unmoved[0].get<int>(), first[1].get<int>() - unmoved[1].get<int>());
    if (sorted_cells(piece) != test.at("cells")) return false;

    const auto turned =
        srs_rotation().turn(stack, piece, test.at("turn") == "cw" ? Turn::clockwise : Turn::counter_clockwise);
    if (!turned) return test.at("result").is_null();
    constexpr std::array spins{"none", "mini", "full"};
    return test.at("result") == sorted_cells(turned->piece) && test.at("kick") == turned->kick &&
           test.at("spin") == spins[static_cast<std::size_t>(spin_after(stack, *turned))];
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a malformed case should end the test with the parser's message.
int main(int argc, char** argv) {
    const char* const name = std::getenv("TETRIS_SRS_CASES");
    constexpr int skipped = 77;
    if (name == nullptr) return skipped;
    // ctest runs us in the build folder, but the name was typed in the shell's.
    const char* const typed_in = std::getenv("PWD");
    std::ifstream file(std::filesystem::path(typed_in != nullptr ? typed_in : "") / name);
    int passed = 0;
    int count = 0;
    for (std::string line; std::getline(file, line);) {
        if (line.find('{') == std::string::npos) continue;
        ++count;
        if (passes(json::parse(line))) {
            ++passed;
        } else {
            std::cout << "case " << count << " fails: " << line << '\n';
        }
    }
    const std::string report =
        "srs-cases: " + std::to_string(passed) + " of " + std::to_string(count) + " turns in " + name + " pass";
    std::cout << report << '\n';
    if (argc > 1) std::ofstream(argv[1]) << report;
    return count > 0 && passed == count ? 0 : 1;
}
