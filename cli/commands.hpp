#pragma once

#include "cli/command.hpp"

// Each adds its commands to the program, or to a group of it.
namespace palestra::cli {

void add_nibbles_command(Command root);
void add_battlesnake_play_command(Command group);

void add_darwin_match_command(Command group);
void add_darwin_run_command(Command group);
void add_darwin_export_command(Command group);
void add_darwin_breed_command(Command group);
/// `dna lint`, `dna exec` and `dna reference`.
void add_dna_commands(Command group);
void add_dna_try_command(Command group);

void add_replay_commands(Command group);

void add_bot_new_command(Command group);
void add_bot_check_command(Command group);
void add_bot_serve_command(Command group);

void add_compare_command(Command root);
void add_gauntlet_command(Command root);
void add_tune_command(Command root);

void add_event_command(Command root);
void add_league_commands(Command group);

}  // namespace palestra::cli
