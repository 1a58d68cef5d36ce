#pragma once

#include <string>

#include "cli/command.hpp"
#include "core/common/json.hpp"

namespace palestra::cli {

/// `replay verify`, which takes a replay of either game.
void add_replay_verify_command(Command root);

/// Saves a replay of either game, with a warning if it is too large to be opened again.
void write_replay(const std::string& path, const Json& replay);

}  // namespace palestra::cli
