#pragma once

#include "cli/command.hpp"

namespace palestra::cli {

/// All the commands of the `league` group.
void add_league_commands(Command league);

/// A MATCH argument. Throws InputError.
int read_match_number(const std::string& text);

// Its parts.
void add_league_entry_commands(Command league);
void add_league_run_commands(Command league);
void add_league_report_commands(Command league);
void add_league_act_commands(Command league);

}  // namespace palestra::cli
