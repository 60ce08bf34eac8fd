

#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "art/recipe.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "io/art_format.hpp"
#include "io/system/files.hpp"
#include "paint/recipes.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {
namespace {

/// A JSON object with one recipe a line.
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

}  // namespace

void run(const RecipesCommand& command) {
    std::vector<Recipe> recipes = paint::blank_recipes();
    {
        Progress progress(tr("Searching"));
        paint::solve_recipes(recipes, command.threads, [&](double done) { progress.show(done); });
    }
    save_file(command.output, format_recipes(recipes));

    for (const int row : {0, 1}) {
        int found = 0;
        int not_found = 0;
        int impossible = 0;
        for (const Recipe& recipe : recipes) {
            if (recipe.second.at.y != row) continue;
            int& unsolved = recipe.is_possible ? not_found : impossible;
            ++(recipe.entries.empty() ? unsolved : found);
        }
        print(tr("{0}: {1} found, {2} not found, {3} impossible", row == 0 ? tr("One row") : tr("Two rows"), found,
                 not_found, impossible) +
              "\n");
    }
}

}  // namespace tetris::cli
