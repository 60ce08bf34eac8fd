#include "io/along_bests.hpp"

#include <fmt/format.h>

#include "io/json/json.hpp"
#include "io/records.hpp"
#include "words/catalogue.hpp"

namespace tetris {
namespace {

constexpr int along_format_version = 1;

}  // namespace

std::string fingerprint_of(const Picture& picture) {
    const Picture cells = cropped(picture);
    // FNV-1a, which unlike std::hash is the same everywhere.
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const std::optional<Color>& cell : cells) hash = (hash ^ (cell ? cell->hex() + 1 : 0)) * 0x100000001B3U;
    return fmt::format("{}x{}-{:016x}", cells.width(), cells.height(), hash);
}

std::string along_key(const Picture& picture, std::uint64_t deal, bool has_hints) {
    return fmt::format("{}/{}/{}", fingerprint_of(picture), deal, has_hints ? "hints" : "alone");
}

AlongBests parse_along_bests(std::string_view text) {
    Warnings ignored;
    const Json file = parse_json_object(text, ignored);
    check_format_version(file, along_format_version);
    AlongBests bests;
    for (const auto& picture : as_object(member(file, "bests"), "bests").items()) {
        const Json& best = as_object(picture.value(), picture.key());
        const auto count = [&](std::string_view key) { return as_number(member(best, key), key, {0, INT32_MAX}); };
        bests[picture.key()] = {count("pieces"),
                                std::chrono::milliseconds(as_count(member(best, "time_ms"), "time_ms")), count("hints"),
                                count("undos")};
    }
    return bests;
}

std::string format_along_bests(const AlongBests& bests) {
    OrderedJson pictures = OrderedJson::object();
    for (const auto& [fingerprint, best] : bests) {
        pictures[fingerprint] = {
            {"pieces", best.pieces}, {"time_ms", best.time.count()}, {"hints", best.hints}, {"undos", best.undos}};
    }
    return json_text({{"format_version", along_format_version}, {"bests", pictures}}, 2) + "\n";
}

AlongBests load_along_bests(const UserFolder& folder) {
    if (!folder.exists() || !std::filesystem::exists(folder.along_bests())) return {};
    const std::string text = read_file(folder.along_bests(), max_records_size);
    return naming_file(folder.along_bests(), [&] { return parse_along_bests(text); });
}

bool enter_along_result(const UserFolder& folder, const Picture& picture, std::uint64_t deal, const AlongResult& result,
                        std::vector<std::string>& problems) {
    const auto on_damage = [&](std::string_view fault, const std::string& kept) {
        problems.push_back(tr("Your bests could not be read ({0}), so they were set aside as {1}", fault, kept));
    };
    return change_records(
        folder.along_bests(), parse_along_bests, format_along_bests, on_damage, [&](AlongBests& bests) {
            const auto [best, is_first] = bests.emplace(along_key(picture, deal, result.hints > 0), result);
            if (!is_first && !result.beats(best->second)) return false;
            best->second = result;
            return true;
        });
}

}  // namespace tetris
