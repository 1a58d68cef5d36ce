#include "cli/league/commands.hpp"

namespace palestra::cli {

void add_league_commands(Command root) {
  const Command league = root.group("league", "Run a contest among many bots");
  add_league_entry_commands(league);
  add_league_run_commands(league);
  add_league_report_commands(league);
  add_league_act_commands(league);
}

}  // namespace palestra::cli
