// The list of games. A game joins Palestra by one line here.
#include "core/games/battlesnake.hpp"
#include "core/games/darwin.hpp"
#include "core/games/nibbles.hpp"

namespace palestra::games {

std::span<const Game* const> all_games() {
  static const Game* const list[] = {
      &nibbles_game(),
      &battlesnake_game(),
      &darwin_game(),
  };
  return list;
}

}  // namespace palestra::games
