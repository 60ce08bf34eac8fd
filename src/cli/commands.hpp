#pragma once

#include "cli/options.hpp"

// Each returns if the job is done, and throws `Error` if it is not.

namespace tetris::cli {

void run(const GameCommand& command);
void run(const ArtCommand& command);
void run(const ReplayCommand& command);
void run(const EditCommand& command);
void run(const PaintCommand& command);
void run(const RecipesCommand& command);
void run(const CheckCommand& command);
void run(const RenderCommand& command);

}  // namespace tetris::cli
