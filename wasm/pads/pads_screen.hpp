#pragma once

#include <memory>

#include "wasm/ui/screen.hpp"

namespace palestra::page {

std::unique_ptr<Screen> make_pads_screen();

}  // namespace palestra::page
