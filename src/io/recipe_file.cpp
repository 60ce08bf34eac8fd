#include "io/recipe_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/art_format.hpp"

namespace tetris {

std::string format_recipes(const std::vector<Recipe>& recipes) {
    std::string text = "{\n  \"format_version\": 1";
    for (const Recipe& recipe : recipes) {
        std::vector<std::string> entries;
        entries.reserve(recipe.entries.size());
        for (const Entry& entry : recipe.entries) entries.push_back(text_of(entry));
        // Not a phrase: values of the format.
        const std::string order =
            entries.empty() ? fmt::format(R"(null, "reason": "{}")", recipe.is_possible ? "not found" : "impossible")
                            : fmt::format("[{}]", fmt::join(entries, ", "));
        text += fmt::format(",\n  \"{}\": {{\"block_order\": {}}}", recipe.key(), order);
    }
    return text + "\n}\n";
}

}  // namespace tetris
