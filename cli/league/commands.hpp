#pragma once

#include "cli/commands.hpp"

namespace palestra::cli {

/// A MATCH argument. Throws InputError.
int read_match_number(const std::string& text);

// The parts of the `league` group.
void add_league_entry_commands(Command league);
void add_league_run_commands(Command league);
void add_league_report_commands(Command league);
void add_league_replay_command(Command league);
void add_league_act_commands(Command league);

}  // namespace palestra::cli
