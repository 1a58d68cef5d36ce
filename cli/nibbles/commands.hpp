#pragma once

#include "cli/command.hpp"
#include "core/common/json.hpp"

namespace palestra::cli {

void add_nibbles_command(Command root);
void add_bot_new_command(Command group);
void add_bot_check_command(Command group);
void add_bot_serve_command(Command group);
void add_replay_request_command(Command group);

/// `replay verify`, for a Nibbles replay.
Exit verify_nibbles_replay(JsonView document, const std::string& path, bool json);

}  // namespace palestra::cli
