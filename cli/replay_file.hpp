#pragma once

#include <string>

#include "core/common/json.hpp"

// Replays of either game. Both functions throw InputError.
namespace palestra::cli {

Json read_replay_file(const std::string& path);
/// Warns if it is too large to be opened again.
void write_replay(const std::string& path, const Json& replay);

}  // namespace palestra::cli
