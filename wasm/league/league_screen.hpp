#pragma once

#include <memory>

#include "wasm/ui/screen.hpp"

namespace palestra::page {

/// It opens any journal that is published as the bytes of "league:import".
std::unique_ptr<Screen> make_league_screen();

}  // namespace palestra::page
