#include <algorithm>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "io/recipe_file.hpp"
#include "io/system/files.hpp"
#include "paint/recipes.hpp"
#include "words/catalogue.hpp"

namespace tetris::cli {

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
