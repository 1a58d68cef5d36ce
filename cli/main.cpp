#include "cli/command.hpp"
#include "cli/compare/command.hpp"
#include "cli/darwin/commands.hpp"
#include "cli/league/commands.hpp"
#include "cli/nibbles/commands.hpp"
#include "cli/replay_commands.hpp"

int main(int argc, char** argv) {
  using namespace palestra::cli;
  return run_program(argc, argv, [](Command root) {
    add_nibbles_command(root);
    add_darwin_match_command(root);
    add_darwin_run_command(root);
    add_dna_commands(root);
    add_replay_verify_command(root);
    add_replay_request_command(root);
    add_bot_new_command(root);
    add_bot_check_command(root);
    add_bot_serve_command(root);
    add_compare_command(root);
    add_league_commands(root);
  });
}
