#pragma once

#include <memory>

#include "core/nibbles/replay.hpp"
#include "wasm/snakes/timeline.hpp"

namespace palestra::page {

/// The replay must be one that `verify` finds sound.
std::unique_ptr<Timeline> make_nibbles_timeline(nibbles::Replay replay);

}  // namespace palestra::page
