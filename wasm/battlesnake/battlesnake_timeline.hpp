#pragma once

#include <memory>

#include "core/battlesnake/replay.hpp"
#include "wasm/snakes/timeline.hpp"

namespace palestra::page {

/// The replay must be one that `verify` finds sound.
std::unique_ptr<Timeline> make_battlesnake_timeline(battlesnake::Replay replay);

}  // namespace palestra::page
