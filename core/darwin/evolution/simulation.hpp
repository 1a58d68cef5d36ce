#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/darwin/evolution/history.hpp"
#include "core/darwin/scenario.hpp"

namespace palestra::darwin {

constexpr std::string_view world_format = "palestra-darwin-world";
constexpr int world_version = 1;
constexpr std::size_t max_world_bytes = std::size_t{256} << 20;

/// A scenario that is being run: its world, the changes made to it, and its history. It can be saved between
/// any two cycles, and goes on as if it had never stopped. A copy is a snapshot.
class Simulation {
 public:
  /// `scenario` was read from `document`, though it may have been given another seed.
  Simulation(Scenario scenario, JsonView document, bool keep_ledger = false);

  /// Runs one cycle, and then makes the scenario's changes for it. At max_world_cycles it does nothing.
  void step(SightAhead* sight_ahead = nullptr);
  /// Makes a change now, and adds it to the scenario: {"settings", "bots"}. Throws InputError, and changes
  /// nothing, if it is wrong.
  void change(JsonView what);
  /// Starts the ledger afresh, or drops it. It changes no result, and is not saved.
  void keep_ledger(bool keep);

  const Scenario& scenario() const { return scenario_; }
  const World& world() const { return world_; }
  const History& history() const { return history_; }
  /// How many of the scenario's changes have been made.
  std::size_t changes_made() const { return changes_made_; }
  std::vector<std::string> line_names() const;

  /// A scenario that needs no other file, and repeats this run up to the present cycle.
  Json recipe() const;

  /// The text of a saved world.
  std::string save() const;
  /// Throws InputError, naming the source of the document.
  static Simulation load(JsonView document);

  /// What a saved world holds under its checksum. `decode` throws InputError.
  std::string encode() const;
  static Simulation decode(std::string_view bytes);

 private:
  void make_due_changes();
  void transfer(Archive& archive);

  Scenario scenario_;
  /// The scenario's document without its changes, and those, with all DNA written out.
  Json start_;
  std::vector<Json> changes_;
  std::size_t changes_made_ = 0;
  World world_;
  History history_;
};

/// By the first bytes of a file, for where it may also be a scenario.
bool looks_like_a_world(std::string_view bytes);

}  // namespace palestra::darwin
