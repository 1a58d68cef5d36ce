#pragma once

#include "cli/command.hpp"

namespace palestra::cli {

void add_compare_command(Command root);

}  // namespace palestra::cli
