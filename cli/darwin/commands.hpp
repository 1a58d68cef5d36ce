#pragma once

#include <string>

#include "cli/command.hpp"
#include "core/common/json.hpp"

namespace palestra::cli {

/// `dna lint`, `dna exec` and `dna reference`.
void add_dna_commands(Command group);
void add_dna_try_command(Command group);
void add_darwin_run_command(Command group);
void add_darwin_match_command(Command group);

Exit verify_darwin_replay(JsonView document, const std::string& path, int jobs, bool json);

}  // namespace palestra::cli
