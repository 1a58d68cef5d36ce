#include "cli/league/commands.hpp"

#include <fmt/core.h>

#include "core/common/error.hpp"

namespace palestra::cli {

int read_match_number(const std::string& text) {
  try {
    return static_cast<int>(read_integer(text, 1, INT32_MAX));
  } catch (const InputError& error) {
    throw InputError(fmt::format("MATCH: {} `palestra league matches` lists the numbers.", error.what()));
  }
}

void add_league_commands(Command group) {
  add_league_entry_commands(group);
  add_league_run_commands(group);
  add_league_report_commands(group);
  add_league_replay_command(group);
  add_league_act_commands(group);
}

}  // namespace palestra::cli
