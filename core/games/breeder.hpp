#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/darwin/evolution/variation.hpp"
#include "core/games/game.hpp"
#include "core/league/measurement.hpp"

namespace palestra::games {

constexpr int min_breeding_matches = 2;
constexpr int max_breeding_matches = 1'000'000;
constexpr int usual_breeding_matches = 2000;
constexpr int max_breeding_rivals = 100;
/// Every bred bot's file starts with this.
constexpr std::string_view bred_mark = "' Bred from ";

struct BreedingPlan {
  Entrant parent;
  std::vector<Entrant> rivals;
  /// Of darwin_game().
  Json rules;
  Seed seed = 0;
  /// The most that the search plays. A match is two rounds, one from each seat.
  int matches = usual_breeding_matches;
  /// Those of the check afterwards; 0 chooses.
  int check_matches = 0;
};

/// A league that is to be played.
struct Heat {
  league::Settings settings;
  std::vector<Entrant> entrants;
};

/// Whether neither the champion nor its parent won a round of the check, which then cannot tell them apart.
bool rivals_are_too_strong(const league::Measurement& check);

/// Evolves a Darwin bot against its rivals. It plays nothing itself: it hands out one small league after
/// another, and takes each back when it is finished. All that it does follows from its plan and their
/// results, so their journals are all that it takes to resume, and they shard as any league does.
///
/// In a generation, the champion and its children meet the rivals on the same seeds. Most children go after
/// one match against each rival, and the rest play on. The last heat is the check: the final champion and the
/// parent, against all the rivals, on seeds that the search never used.
class Breeder {
 public:
  struct Generation {
    /// Played up to its end.
    int matches = 0;
    /// The share of its rounds that the champion won. It was chosen before them, so this is not flattered.
    double champion_wins = 0;
    /// Whether a child then took its place.
    bool replaced = false;
  };

  /// Throws InputError if the plan has no rival or too many, or a bot that does not load.
  explicit Breeder(BreedingPlan plan);

  const BreedingPlan& plan() const { return plan_; }
  bool checking() const { return field_.empty(); }
  bool over() const { return check_.has_value(); }

  /// The one that it waits for, until it is over.
  Heat heat() const;
  /// Takes that heat, finished.
  void take(const league::League& league, const std::function<Json(const league::Match&)>& record_of);

  int heats_taken() const { return heats_taken_; }
  /// By the search.
  int matches() const { return matches_; }
  int check_matches() const;
  const std::vector<Generation>& generations() const { return generations_; }
  /// The champion's lead over the parent, once it is over.
  const std::optional<league::Measurement>& check() const { return check_; }
  /// The champion's DNA, with its changes marked, under a few lines on how it came about.
  std::string champion_text() const;

 private:
  struct Candidate {
    darwin::Variation::Variant variant;
    std::string text;
    /// Summed over the rounds of this generation.
    double merit = 0;
    int wins = 0;
    int rounds = 0;
  };

  int rivals_in_a_heat() const;
  int cost_of_a_generation(int children) const;
  void start_generation();
  void add_children(int count);
  void end_stage();

  BreedingPlan plan_;
  darwin::Variation variation_;
  /// The best of the last generation, the champion first.
  std::vector<Candidate> parents_;
  /// Those still in this one, the champion first.
  std::vector<Candidate> field_;
  std::size_t stage_ = 0;
  int heats_taken_ = 0;
  int matches_ = 0;
  std::vector<Generation> generations_;
  std::optional<league::Measurement> check_;
};

}  // namespace palestra::games
