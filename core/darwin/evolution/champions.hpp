#pragma once

#include <string>
#include <vector>

#include "core/darwin/scenario.hpp"

// The bots that stand out in a world.
namespace palestra::darwin {

/// The living, best first: animals before vegetables, then by their children, and then by their worth.
std::vector<const Bot*> rank_bots(const World& world);

struct CommonGenome {
  /// The first that carries it; null if the line has died out.
  const Bot* bot = nullptr;
  int carriers = 0;
  /// Of the whole line.
  int bots = 0;
  int genomes = 0;
};
CommonGenome commonest_genome(const World& world, int line);

/// The file for a bot's DNA as it is now.
std::string export_bot(const Scenario& scenario, const World& world, const Bot& bot);

}  // namespace palestra::darwin
