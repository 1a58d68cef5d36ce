#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/darwin/match.hpp"
#include "wasm/darwin/picture.hpp"

// What the page and a match's Worker tell each other.
namespace palestra::page::darwin_page {

constexpr int max_watched_cells = 16;

/// A gene whose firing pauses the match.
struct GeneStop {
  int species = 0;
  int gene = 0;
  /// Whether it counts only in the selected bot.
  bool selected_only = false;

  bool operator==(const GeneStop&) const = default;
};

/// What the person wants of the Worker.
struct MatchControls {
  /// Cycles a second; 0 is unlimited.
  int pace = 60;
  /// The ledger slows the engine, so at unlimited speed it is kept only while it is needed.
  bool ledger = false;
  /// Whether it is wanted for the earlier rounds too.
  bool whole_ledger = false;
  darwin::BotId selected;
  std::optional<GeneStop> gene_stop;
  /// Cells of the selected bot whose change pauses the match; 0 is none.
  std::array<int, max_watched_cells> cell_stops{};

  bool operator==(const MatchControls&) const = default;
};

struct RoundSummary {
  std::optional<int> winner;
  int cycles = 0;
  bool by_cap = false;
  /// False for a round known only from a replay's record, which has no standings.
  bool played = false;
  std::uint64_t hash = 0;
  std::array<darwin::SpeciesTotals, darwin::max_entrants> standing{};
  std::array<std::optional<darwin::Offence>, darwin::max_entrants> offences{};
};

struct InspectedBot {
  darwin::BotId id;
  int species = 0;
  darwin::Vec position;
  float aim = 0, radius = 0, energy = 0, body = 0, shell = 0, slime = 0, venom = 0, poison = 0, waste = 0;
  int age = 0, ties = 0, kills = 0;
  darwin::Memory memory{};
  darwin::Account account;
};

/// Without its account.
InspectedBot inspected(const darwin::Bot& bot);

struct Status {
  int round = 0;
  int cycle = 0;
  /// The last cycle of this round that is known to exist.
  int furthest = 0;
  /// The cycle that a seek is on its way to.
  std::optional<int> target;
  bool paused = false;
  bool round_over = false;
  /// The last round has ended, and is the one in view.
  bool match_over = false;
  std::optional<int> winner;
  /// What paused it, if a stop did: a gene's number, or a cell's address.
  int stopped_by_gene = 0;
  int stopped_by_cell = 0;
  /// The bot in which that gene fired, if it still lives, and its species.
  darwin::BotId stopped_bot;
  int stopped_species = 0;
  /// Cycles run, and the time from the match's opening to this frame.
  std::int64_t steps = 0;
  double elapsed_ms = 0;
  std::size_t heap_bytes = 0;
};

/// One point of the charts.
struct Sample {
  int cycle = 0;
  int species = 0;
  float bots = 0;
  float energy = 0;
};

struct Frame {
  Status status;
  Picture picture;
  std::vector<darwin::SpeciesTotals> totals;
  /// Of the round in view.
  std::vector<Sample> samples;
  std::vector<darwin::SpeciesLedger> ledger;
  /// The same from the start of the match, if that is wanted.
  std::vector<darwin::SpeciesLedger> whole_ledger;
  /// All that are known, even after the one in view.
  std::vector<RoundSummary> rounds;
  std::optional<InspectedBot> bot;
  /// The genes that fired in `bot`.
  std::vector<std::uint16_t> fired;

  /// Rounds won, up to the moment in view.
  int wins(int species) const;
};

std::string pack(Frame frame);
std::string pack(MatchControls controls);
Frame unpack_frame(std::string_view bytes);
MatchControls unpack_controls(std::string_view bytes);

}  // namespace palestra::page::darwin_page
