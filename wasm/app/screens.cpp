
#include <array>

#include "core/common/error.hpp"
#include "wasm/app/app.hpp"
#include "wasm/battlesnake/battlesnake_view.hpp"
#include "wasm/darwin/darwin_screen.hpp"
#include "wasm/darwin/evolve/evolve_screen.hpp"
#include "wasm/league/league_screen.hpp"
#include "wasm/nibbles/nibbles_view.hpp"
#include "wasm/pads/pads_screen.hpp"

namespace palestra::page {

std::span<const std::unique_ptr<GameView>> game_views() {
  static const std::array views{
      make_nibbles_view(),
      make_battlesnake_view(),
      make_darwin_view(),
  };
  return views;
}

GameView& view_of(std::string_view game) {
  for (const auto& view : game_views()) {
    if (view->name() == game) return *view;
  }
  throw InputError(Message("games.unknown", {{"name", game}}));
}

std::vector<std::unique_ptr<Screen>> make_screens() {
  std::vector<std::unique_ptr<Screen>> screens;
  for (const auto& view : game_views()) screens.push_back(view->make_screen());
  screens.push_back(make_evolve_screen());
  screens.push_back(make_pads_screen());
  screens.push_back(make_league_screen());
  return screens;
}

}  // namespace palestra::page
