#pragma once

#include <memory>

#include "wasm/app/screen.hpp"

namespace palestra::page {

std::unique_ptr<Screen> make_league_screen();

}  // namespace palestra::page
