#include "game/adviser.hpp"

#include "game/game.hpp"

namespace tetris {

void Adviser::ask_in(const Game& game) { ask(game.position()); }

}  // namespace tetris
