#pragma once

#include <optional>

#include "core/darwin/evolution/simulation.hpp"
#include "wasm/darwin/evolve/coloring.hpp"

namespace palestra::page::darwin_page {

/// Whom to examine in a line.
enum class Subject { commonest, fittest, selected, subspecies };
constexpr std::array<std::string_view, 4> subject_names{"commonest", "fittest", "selected", "subspecies"};

/// In the Worker: makes the frames of one simulation, and changes nothing in it.
class WorldWatcher {
 public:
  explicit WorldWatcher(const darwin::Simulation& simulation) : simulation_(simulation) {}

  /// Remembers the bot, so that its DNA is still there once it has died.
  void select(darwin::BotId id);
  /// Takes a specimen, and starts its assay.
  void examine(int line, Subject subject, std::int64_t subspecies);
  bool assaying() const { return assay_.has_value(); }
  void step_assay();

  WorldFrame frame(const WorldControls& controls);

 private:
  Specimen specimen_of(const darwin::Bot& bot) const;
  const darwin::Bot* find_subject(int line, Subject subject, std::int64_t subspecies) const;
  std::vector<LoggedChange> latest_changes() const;

  const darwin::Simulation& simulation_;
  Tinter tinter_;
  Specimen selected_;
  darwin::GenomePtr selected_genome_;
  Examination examination_;
  std::optional<darwin::Assay> assay_;
};

}  // namespace palestra::page::darwin_page
