#pragma once

#include "cli/command.hpp"

namespace palestra::cli {

/// `replay verify`, which takes a replay of either game.
void add_replay_verify_command(Command group);

}  // namespace palestra::cli
