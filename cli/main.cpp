#include "cli/command.hpp"
#include "cli/compare/command.hpp"
#include "cli/darwin/commands.hpp"
#include "cli/league/commands.hpp"
#include "cli/nibbles/commands.hpp"
#include "cli/verify_command.hpp"

int main(int argc, char** argv) {
  using namespace palestra::cli;
  return run_program(argc, argv, [](Command root) {
    add_nibbles_command(root);

    const Command darwin = root.group("darwin", "Run DarwinBots worlds and matches");
    add_darwin_match_command(darwin);
    add_darwin_run_command(darwin);

    const Command dna = root.group("dna", "Check and try a DarwinBots program");
    add_dna_commands(dna);
    add_dna_try_command(dna);

    const Command replay = root.group("replay", "Look into saved games");
    add_replay_verify_command(replay);
    add_replay_request_command(replay);

    const Command bot = root.group("bot", "Tools for snake authors");
    add_bot_new_command(bot);
    add_bot_check_command(bot);
    add_bot_serve_command(bot);

    add_compare_command(root);
    add_league_commands(root.group("league", "Run a contest among many bots"));
  });
}
