#include "cli/commands.hpp"
#include "host/child_process.hpp"
#include "host/process.hpp"

int main(int argc, char** argv) {
  using namespace palestra::cli;
  palestra::host::supervise_if_asked(argc, argv);
  palestra::host::prepare_process();
  const int status = run_program(argc, argv, [](Command root) {
    add_nibbles_command(root);
    add_battlesnake_play_command(root.group("battlesnake", "Stand in for Battlesnake's own runner"));
    const Command darwin = root.group("darwin", "Run DarwinBots worlds and matches");
    add_darwin_match_command(darwin);
    add_darwin_run_command(darwin);
    add_darwin_export_command(darwin);
    add_darwin_breed_command(darwin);
    const Command dna = root.group("dna", "Check and try a DarwinBots program");
    add_dna_commands(dna);
    add_dna_try_command(dna);
    add_replay_commands(root.group("replay", "Look into saved games"));
    const Command bot = root.group("bot", "Tools for snake authors");
    add_bot_new_command(bot);
    add_bot_check_command(bot);
    add_bot_serve_command(bot);
    add_compare_command(root);
    add_gauntlet_command(root);
    add_tune_command(root);
    add_event_command(root);
    add_league_commands(root.group("league", "Run a contest among many bots"));
  });
  return palestra::host::wait_if_double_clicked(status);
}
