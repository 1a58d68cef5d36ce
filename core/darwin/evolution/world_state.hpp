#pragma once

#include "core/darwin/evolution/archive.hpp"
#include "core/darwin/world/world.hpp"

namespace palestra::darwin {

/// All that cycles change in a world, but for its ledger. A reader is given a world that has its settings and
/// its lines, and no bots. Whatever it accepts is safe to run.
void transfer_state(Archive& archive, World& world);

}  // namespace palestra::darwin
