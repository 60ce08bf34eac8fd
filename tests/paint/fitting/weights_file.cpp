#include "paint/fitting/weights_file.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <map>
#include <span>
#include <sstream>
#include <vector>

namespace tetris::fitting {
namespace {

using paint::lane_count;
using paint::Weights;

/// Zeros at the end of a line are left out, since half of the features never occur.
void write_line(std::ostream& out, std::span<const float> weights) {
    std::vector<long> units;
    for (const float weight : weights) units.push_back(std::lround(weight / Weights::unit));
    while (!units.empty() && units.back() == 0) units.pop_back();
    out << '{';
    for (std::size_t i = 0; i < units.size(); ++i) out << (i == 0 ? "" : ",") << units[i];
    out << "},\n";
}

void write_list(std::ostream& out, std::string_view name, std::span<const float> weights) {
    out << "constexpr WeightLines " << name << "{\n";
    for (std::size_t i = 0; i < weights.size(); i += lane_count) {
        write_line(out, weights.subspan(i, std::min<std::size_t>(lane_count, weights.size() - i)));
    }
    out << "};\n";
}

/// By name, each padded to whole lines.
std::map<std::string, std::vector<float>> lists_in(std::istream& in) {
    std::map<std::string, std::vector<float>> lists;
    const std::string heading = "constexpr WeightLines ";
    std::string name;
    for (std::string line; std::getline(in, line);) {
        if (line.starts_with(heading)) name = line.substr(heading.size(), line.find('{') - heading.size());
        if (!line.starts_with('{')) continue;
        std::vector<float>& list = lists[name];
        const std::size_t end = list.size() + lane_count;
        std::istringstream numbers(line);
        char separator = 0;
        for (float units = 0; numbers >> separator >> units;) list.push_back(units * Weights::unit);
        list.resize(end);
    }
    return lists;
}

}  // namespace

void write_weights(const std::string& path, const Weights& weights, std::span<const paint::Lanes> network) {
    std::ofstream out;
    out.exceptions(std::ios::failbit | std::ios::badbit);
    out.open(path + ".part");
    out << "// Written by fit_weights. Do not edit.\n";
    out << "constexpr std::uint64_t layout = " << Weights::layout << "U;\n";
    write_list(out, "cells", weights.cells);
    write_list(out, "quick", weights.quick);
    std::vector<float> flat;
    for (const paint::Lanes& lanes : network) flat.insert(flat.end(), lanes.begin(), lanes.end());
    write_list(out, "network", flat);
    out.close();
    std::filesystem::rename(path + ".part", path);
}

bool read_weights(const std::string& path, Weights& weights, std::span<paint::Lanes> network) {
    std::ifstream in(path);
    auto lists = lists_in(in);
    const auto take = [](const std::vector<float>& list, std::span<float> into) {
        if (list.size() >= into.size() && list.size() < into.size() + lane_count) {
            std::copy_n(list.begin(), into.size(), into.begin());
        }
    };
    take(lists["cells"], weights.cells);
    take(lists["quick"], weights.quick);
    const std::vector<float>& flat = lists["network"];
    if (flat.size() != network.size() * lane_count) return false;
    for (std::size_t i = 0; i < flat.size(); ++i) network[i / lane_count][i % lane_count] = flat[i];
    return true;
}

}  // namespace tetris::fitting
