#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "core/games/game.hpp"
#include "core/league/settings.hpp"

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
Gathered gather_entrants(const games::Game& game, const EntrantSources& sources,
                         std::vector<league::Entrant> rivals);

/// Whether an argument is a file of entrants, rather than a player.
bool names_a_file(const games::Game& game, const std::string& argument);
std::vector<league::Entrant> read_entrant_file(const games::Game& game, const std::string& path);

/// Journals get shared, so they keep no path that leads out of the working folder.
void hide_folders(std::vector<league::Entrant>& entrants);

struct Seeding {
  /// Those of an earlier journal by rank, or the names of a list.
  std::vector<league::Entrant> entrants;
  /// The journal's.
  std::optional<league::Settings> settings;
};
Seeding read_seeding(const std::string& path);

}  // namespace palestra::cli
