#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "core/fixtures/task.hpp"

namespace palestra::cli {

/// Where entrants come from, as `league new` and `league add` take it.
struct EntrantSources {
  std::vector<std::string> arguments;
  bool skip_bad = false;
  bool stateless = false;
};

void add_entrant_options(Command command, EntrantSources& sources);

struct Gathered {
  std::vector<league::Entrant> entrants;
  /// Why each file that --skip-bad left out is unusable.
  std::vector<std::string> skipped;
};

/// `rivals` are in the league already. Throws InputError, naming every bad file, unless those may be skipped.
Gathered gather_entrants(fixtures::Game game, const EntrantSources& sources,
                         std::vector<league::Entrant> rivals);

/// The entrants of an earlier journal by rank, or the names of a list.
std::vector<league::Entrant> read_seeding(const std::string& path);

}  // namespace palestra::cli
