#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/darwin/evolution/estimate.hpp"
#include "core/darwin/world/world.hpp"

namespace palestra::darwin {

/// What a bot's life adds up to in a cycle. Births are for a thousand cycles.
enum class Yield { earned, spent, lost, births };
constexpr std::array<std::string_view, 4> yield_names{"earned", "spent", "lost", "births"};

/// What one difference between a mutant and its founder does.
struct Effect {
  /// The founder's gene, or none for all the differences together.
  std::optional<int> gene;
  /// By Yield: that of bots without the difference, and how much more those with it have.
  std::array<double, yield_names.size()> base{};
  std::array<Estimate, yield_names.size()> gain;
  /// Without and with the difference: what the gene's own words cost in a cycle, or all the DNA's, and the
  /// bodies of it that run in a cycle.
  std::array<double, 2> cost{};
  std::array<double, 2> firing{};
};

/// Finds out what a mutant's changes do, by experiment. In copies of its world, with mutation off and the
/// ledger on, half of the line gets the mutant's DNA, and half the same with a change undone. Each such run
/// is repeated with the halves swapped, so that neither has the better places.
class Assay {
 public:
  Assay(const World& world, int line, GenomePtr mutant);

  /// Runs one cycle of one copy.
  void step();
  bool over() const { return effects_.size() == subjects_.size(); }
  /// From 0 to 1.
  double progress() const;
  /// Those that are finished. The whole comes first, and then each changed gene.
  const std::vector<Effect>& effects() const { return effects_; }

 private:
  struct Tally {
    SpeciesLedger ledger;
    double bot_cycles = 0;
    double born = 0;
  };
  struct Subject {
    std::optional<int> gene;
    GenomePtr undone;
  };

  void start_run();
  void finish_run();
  Effect judge() const;

  World start_;
  int line_;
  GenomePtr mutant_;
  std::vector<Subject> subjects_;
  std::vector<Effect> effects_;

  std::optional<World> copy_;
  int runs_ = 0;
  /// For each pair of runs: without the difference, and with it.
  std::vector<std::array<Tally, 2>> pairs_;
};

}  // namespace palestra::darwin
