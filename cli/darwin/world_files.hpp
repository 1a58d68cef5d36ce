#pragma once

#include <fstream>
#include <optional>
#include <string>

#include "core/darwin/evolution/simulation.hpp"
#include "host/files.hpp"

// The files that `darwin run` and `darwin export` read and write. Everything here throws InputError.
namespace palestra::cli {

constexpr host::FileKind world_file{"a saved world", darwin::world_format};

/// A scenario, or else a saved world.
struct WorldSource {
  Json document;
  std::optional<darwin::Scenario> scenario;
};
WorldSource read_world_source(const std::string& path, Seed default_seed);

/// In one step, so that a crash leaves the last save whole.
void save_world(const std::string& path, const darwin::Simulation& simulation);

/// A CSV file that grows as a run goes on.
class SeriesFile {
 public:
  /// A run that is `resumed` keeps the rows that it wrote up to its present cycle.
  SeriesFile(std::string path, const darwin::Simulation* resumed);

  void add(const std::string& rows);

 private:
  std::string path_;
  std::ofstream file_;
};

}  // namespace palestra::cli
