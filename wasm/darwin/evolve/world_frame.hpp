#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/darwin/evolution/assay.hpp"
#include "core/darwin/evolution/gene_diff.hpp"
#include "core/darwin/evolution/history.hpp"
#include "wasm/darwin/frame.hpp"

// What the page and an evolving world's Worker tell each other.
namespace palestra::page::darwin_page {

/// The page takes smaller worlds than the CLI, since it holds several copies while it reads one.
constexpr std::size_t max_page_world_bytes = std::size_t{64} << 20;

enum class WorldView { field, charts, tree, genes };
constexpr std::array<std::string_view, 4> world_view_names{"field", "charts", "tree", "genes"};

enum class Coloring { species, family, energy, generation, mutations, distance };
constexpr std::array<std::string_view, 6> coloring_names{"species",    "family",    "energy",
                                                         "generation", "mutations", "distance"};

/// What the person wants of the Worker.
struct WorldControls {
  /// Cycles a second; 0 is unlimited.
  int pace = 250;
  /// It pauses on reaching this cycle.
  std::optional<std::int64_t> stop_at;
  WorldView view = WorldView::field;
  Coloring coloring = Coloring::species;
  /// The line whose tree is wanted.
  int line = 0;
  darwin::BotId selected;
  bool ledger = false;

  bool operator==(const WorldControls&) const = default;
};

struct WorldStatus {
  int cycle = 0;
  std::int64_t bot_cycles = 0;
  Seed seed = 0;
  bool paused = false;
  /// Only while it is paused.
  std::uint64_t hash = 0;
  bool shining = true;
  double cost_multiplier = 1;
  darwin::Rules rules;
  darwin::Ecology ecology;
  /// The values at the two ends of the scale of colours.
  std::array<float, 2> scale{};
  /// The bot that distances are measured from; 0 stands for the founders of the controls' line.
  std::uint32_t reference = 0;
  int ledger_since = 0;
  /// Spent on cycles since it was opened.
  double engine_ms = 0;
  std::size_t heap_bytes = 0;
};

struct LineSummary {
  std::string name;
  bool vegetable = false;
  int forks = 0;
  darwin::Census census;
};

struct LoggedChange {
  int cycle = 0;
  /// A setting and its new value, or else the name of a species and how many came.
  std::string key;
  double value = 0;
  bool is_species = false;
};

/// One bot's DNA at one moment.
struct Specimen {
  int cycle = 0;
  int line = 0;
  /// 0 if there was no such bot.
  std::uint32_t serial = 0;
  darwin::Heredity heredity;
  int children = 0;
  /// The bots of its line that had this very DNA, and all of them.
  int carriers = 0;
  int bots = 0;
  std::string text;
};

/// A specimen beside its founder, and what its changes do.
struct Examination {
  Specimen specimen;
  std::vector<darwin::GeneDiff> genes;
  std::vector<darwin::Effect> effects;
  double progress = 1;
};

struct WorldFrame {
  WorldStatus status;
  /// Only what the view needs is filled in.
  WorldView view = WorldView::field;
  Coloring coloring = Coloring::species;
  Picture picture;
  std::vector<darwin::Sample> samples;
  int tree_line = 0;
  darwin::FamilyTree tree;
  Examination examination;

  std::vector<LineSummary> lines;
  /// For each species, forks too: its line, and its number as a fork.
  std::vector<std::array<int, 2>> species;
  std::vector<darwin::Event> events;
  /// The latest only.
  std::vector<LoggedChange> changes;

  /// The selected bot while it lives, and as it was last seen.
  std::optional<InspectedBot> bot;
  std::vector<std::uint16_t> fired;
  Specimen selected;
};

std::string pack(WorldFrame frame);
std::string pack(WorldControls controls);
WorldFrame unpack_world_frame(std::string_view bytes);
WorldControls unpack_world_controls(std::string_view bytes);

}  // namespace palestra::page::darwin_page
