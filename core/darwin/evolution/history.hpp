#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/darwin/evolution/archive.hpp"
#include "core/darwin/world/world.hpp"

// What a run has been like so far, in a space that does not grow with its length.
namespace palestra::darwin {

constexpr int sample_cycles = 100;

/// The first three are totals over the living, and the others are their means.
enum class Measure { alive, energy, body, dna_length, generation, mutations };
constexpr std::array<std::string_view, 6> measure_names{"alive",      "energy",     "body",
                                                        "dna_length", "generation", "mutations"};
constexpr bool is_mean(Measure measure) {
  return measure >= Measure::dna_length;
}

/// A group of bots at one moment.
struct Census {
  std::array<float, measure_names.size()> values{};

  float operator[](Measure measure) const { return values[static_cast<int>(measure)]; }
  /// A mean over nobody is not known.
  bool knows(Measure measure) const { return !is_mean(measure) || (*this)[Measure::alive] > 0; }
};

std::vector<Census> census_by_species(const World& world);
/// Forks count with the species that they came from.
std::vector<Census> census_by_line(const World& world);

struct Sample {
  int cycle = 0;
  /// Of the lines that there were then.
  std::vector<Census> lines;
};

/// A subspecies that lives, or at which the descent of the living branches.
struct Branch {
  std::int64_t number = 0;
  /// Its nearest ancestor that is kept.
  std::int64_t parent = 0;
  /// When it arose, and the counts of its first bot.
  int cycle = 0;
  int generation = 0;
  int mutations = 0;
  /// Its own bots, and those with all its descendants'.
  int alive = 0;
  int clade = 0;
};

/// The descent of one line. The founders come first, and every parent before its children.
using FamilyTree = std::vector<Branch>;
/// Counts `members`, the subspecies of each living bot, and drops the branches that are no longer needed.
void prune(FamilyTree& tree, std::span<const std::int64_t> members);
/// Of the branch with that number, or else of the founders.
std::size_t index_in(const FamilyTree& tree, std::int64_t number);

struct Event {
  enum class Kind {
    /// The line has died out.
    extinction,
    /// All its bots now descend from one mutant.
    takeover,
    /// A fork has come to hold most of its bots.
    fork,
  };
  Kind kind = Kind::extinction;
  int cycle = 0;
  int line = 0;
  /// Of the subspecies or the fork, and the cycle in which the subspecies arose.
  std::int64_t number = 0;
  int since = 0;
};
constexpr std::array<std::string_view, 3> event_names{"extinction", "takeover", "fork"};

class History {
 public:
  /// Call it before the first cycle and after each.
  void follow(const World& world);

  /// Evenly spaced. When there are too many, every other one goes.
  const std::vector<Sample>& samples() const { return samples_; }
  /// The oldest first. When there are too many, the oldest that is no extinction goes.
  const std::vector<Event>& events() const { return events_; }
  /// As it stands in this world, which must be the one that was followed.
  FamilyTree tree_of(const World& world, int line) const;

  void transfer(Archive& archive, int line_count);

 private:
  struct Line {
    FamilyTree tree{Branch{}};
    bool extinct = false;
    /// Of its last events.
    std::int64_t common_ancestor = 0;
    int leading_fork = 0;
  };

  void note_extinctions(const World& world);
  void note_takeovers(const World& world);
  void add_sample(const World& world);
  void add_event(const Event& event);

  std::vector<Line> lines_;
  int interval_ = sample_cycles;
  std::vector<Sample> samples_;
  std::vector<Event> events_;
};

}  // namespace palestra::darwin
