#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "host/bot_program.hpp"

namespace palestra::cli {

/// The options of a command that may have to start "run:" players, and what it says about them.
struct Programs {
  void add_options(Command command);

  /// A file may come from a stranger. Throws InputError, listing the commands among these entrants, unless
  /// --allow-run was given.
  void check_allowed(const std::vector<games::Entrant>& entrants, const std::string& file) const;

  /// The options as they were given, each after a space, for the command that resumes.
  std::string as_flags() const;

  /// Crashes and restarts since the last call, on stderr.
  void print_notes(Progress& progress);
  /// A line for each log.
  void print_logs() const;
  /// Adds "logs", if there are any.
  Json with_logs(Json result) const;

  host::ProgramSettings settings;
  bool allow_run = false;
  std::string log_folder;
};

}  // namespace palestra::cli
