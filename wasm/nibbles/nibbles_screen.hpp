#pragma once

#include <memory>

#include "wasm/app/screen.hpp"

namespace palestra::page {

/// It listens to two topics: "pad:press", whose data is "q", "e", "z" or "c", for a person on the pads; and
/// "nibbles:open", whose data is a replay to show.
std::unique_ptr<Screen> make_nibbles_screen();

}  // namespace palestra::page
