#include "wasm/app/screen.hpp"
#include "wasm/darwin/darwin_screen.hpp"
#include "wasm/league/league_screen.hpp"
#include "wasm/nibbles/nibbles_screen.hpp"
#include "wasm/pads/pads_screen.hpp"

namespace palestra::page {

std::vector<std::unique_ptr<Screen>> make_screens() {
  std::vector<std::unique_ptr<Screen>> screens;
  screens.push_back(make_nibbles_screen());
  screens.push_back(make_darwin_screen());
  screens.push_back(make_pads_screen());
  screens.push_back(make_league_screen());
  return screens;
}

}  // namespace palestra::page
