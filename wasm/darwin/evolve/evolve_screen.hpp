#pragma once

#include <memory>

#include "wasm/ui/screen.hpp"

namespace palestra::page {

/// Darwin's worlds that evolve, and breeding for its league.
std::unique_ptr<Screen> make_evolve_screen();

}  // namespace palestra::page
