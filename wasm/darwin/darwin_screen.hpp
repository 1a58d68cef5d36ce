#pragma once

#include <memory>

#include "wasm/app/screen.hpp"

namespace palestra::page {

/// It shows any match that is published under "darwin:open", in a form that LiveMatch::open takes.
std::unique_ptr<Screen> make_darwin_screen();

}  // namespace palestra::page
