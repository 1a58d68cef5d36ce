#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/darwin/dna/dna.hpp"
#include "core/darwin/rules.hpp"
#include "core/darwin/world/world.hpp"

namespace palestra::darwin {

constexpr int min_entrants = 2;
constexpr int max_entrants = 20;
/// After this many rounds that nobody survives, a match is a draw.
constexpr int max_void_rounds = 100;
/// A round keeps its world's full hash this often.
constexpr int checkpoint_cycles = 500;

/// All that decides a match.
struct MatchSetup {
  MatchSettings settings;
  std::vector<Dna> entrants;
  Seed seed = 0;
};

/// Throws InputError if there are too few or too many entrants.
void check_setup(const MatchSetup& setup);

/// How a round went. Its lists follow the order of the entrants.
struct RoundResult {
  /// Empty if nobody survived; such a round does not count.
  std::optional<int> winner;
  /// The cycle of the census that decided it.
  int cycles = 0;
  /// Whether the cycle cap removed a species. Otherwise the losers died out or were disqualified.
  bool by_cap = false;
  /// The species as the cycle cap found them, or else as the round left them.
  std::vector<SpeciesTotals> standing;
  /// What each was disqualified for, if anything.
  std::vector<std::optional<Offence>> offences;
  std::int64_t bot_cycles = 0;
  /// Of the world at the end, and after every `checkpoint_cycles`.
  std::uint64_t hash = 0;
  std::vector<std::uint64_t> checkpoints;
  /// Twelve bits of the world's digest for each cycle, which tell where two runs part.
  std::vector<std::uint16_t> trail;
  /// If the ledger was kept.
  std::vector<SpeciesLedger> ledger;
};

/// By RoundResult::by_cap.
constexpr std::array<std::string_view, 2> ending_names{"extinction", "cap"};

/// {"winner", "cycles", "by"}, with which every record of a round starts.
Json outcome_json(const RoundResult& round);

/// One round. In its world, species N is entrant N, and the algae come after them. A copy is a snapshot.
class Round {
 public:
  /// A round depends only on the setup and its `index`, which counts from 0 and includes void rounds. So
  /// rounds can be played in any order, or at once.
  Round(const MatchSetup& setup, int index, bool keep_ledger = false,
        const Kernels& kernels = tuned_kernels());

  /// Runs one cycle, unless it is over.
  void step();
  bool over() const { return over_; }
  const World& world() const { return world_; }
  /// Complete once it is over.
  const RoundResult& result() const { return result_; }

 private:
  void cull_crowds();
  void apply_cycle_cap();
  void finish();

  MatchSettings settings_;
  int entrants_;
  World world_;
  RoundResult result_;
  bool over_ = false;
  /// Buffers for the caps.
  std::vector<std::uint64_t> ranking_;
  std::vector<int> slots_;
};

/// The score, and the rule that ends a match.
struct MatchResult {
  /// Takes the rounds in the order of their indices, until `over`.
  void add(RoundResult round, const MatchSetup& setup);
  /// The index of the round to play next.
  int next_round() const { return static_cast<int>(rounds.size()); }
  /// Summed over the rounds that kept one, by entrant.
  std::vector<SpeciesLedger> ledger() const;

  bool over = false;
  /// Empty in a draw.
  std::optional<int> winner;
  /// By entrant; empty before the first round has ended.
  std::vector<int> wins;
  /// With the void ones.
  std::vector<RoundResult> rounds;
};

/// A match that is played a cycle at a time. A copy is a snapshot.
class Match {
 public:
  /// Throws as check_setup does.
  explicit Match(MatchSetup setup, bool keep_ledger = false);

  /// Runs one cycle, unless the match is over. A finished round stays in view until the next step.
  void step();
  /// Steps until about this many bot-cycles of work are done, or the match is over. A million take a fraction
  /// of a second.
  void advance(std::int64_t bot_cycles);

  bool over() const { return result_.over; }
  const MatchSetup& setup() const { return *setup_; }
  const Round& round() const { return round_; }
  const World& world() const { return round_.world(); }
  /// Steps taken, over all rounds.
  std::int64_t steps() const { return steps_; }
  /// The finished rounds, and the score so far.
  const MatchResult& result() const { return result_; }

 private:
  std::shared_ptr<const MatchSetup> setup_;
  bool keep_ledger_;
  Round round_;
  MatchResult result_;
  std::int64_t steps_ = 0;
};

/// Steps a round to its end.
RoundResult play_round(Round round);
MatchResult play_match(const MatchSetup& setup, bool keep_ledger = false);

/// {"seed", "winner", "wins", "rounds":[{"winner", "cycles", "by", "bot_cycles", "hash", ...}], ...}. Void
/// rounds are only counted.
Json result_to_json(const MatchSetup& setup, const MatchResult& result);

}  // namespace palestra::darwin
