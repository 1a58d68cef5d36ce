#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/darwin/dna/dna.hpp"
#include "core/darwin/world/world.hpp"
#include "tests/support/testing.hpp"

#define CHECK_NEAR(value, expected, tolerance) \
  CHECK(::palestra::darwin::Near{static_cast<double>(expected), tolerance} == (value))
#define CHECK_BETWEEN(value, low, high) CHECK_NEAR(value, ((low) + (high)) / 2.0, ((high) - (low)) / 2.0)

namespace palestra::darwin {

struct Near {
  double expected;
  double tolerance;

  bool operator==(double value) const { return std::abs(value - expected) <= tolerance; }
  friend std::ostream& operator<<(std::ostream& out, const Near& near) {
    return out << near.expected << " +- " << near.tolerance;
  }
};

inline Dna dna_of(const std::string& text) {
  return load_dna_or_blank(text, "test");
}

inline const std::string idle = "start stop";

/// DNA that runs `body` in one cycle only, counted from 1.
inline std::string in_cycle(int cycle, const std::string& body) {
  return "cond " + std::to_string(cycle - 1) + " *.robage = start " + body + " stop ";
}

inline Rules on_field(Preset preset, int width, int height) {
  Rules rules = rules_of(preset);
  rules.width = width;
  rules.height = height;
  return rules;
}

/// A world for experiments. Each bot that is added is a species of its own, and they take slots in order.
struct Lab : World {
  explicit Lab(const Rules& lab_rules = {}, Seed seed = 1) : World(lab_rules, seed) {
    keep_ledger();
    // So that a test can keep references to bots.
    bots.reserve(32);
  }
  explicit Lab(Preset preset) : Lab(rules_of(preset)) {}

  Bot& add(const Dna& dna, const Founder& founder = {}) {
    return add_founder(add_species(dna.genome), founder);
  }
  Bot& add(const std::string& text, const Founder& founder = {.x = 1000, .y = 1000, .aim = 0}) {
    return add(dna_of(text), founder);
  }
  /// At rest, straight ahead of a bot at (1000, 1000) that faces 0, with this gap between them.
  static Founder ahead(float gap = 50) { return {.x = 1000 + 2 * 114.28F + gap, .y = 1000, .aim = 0}; }

  void run(int cycles) {
    for (int i = 0; i < cycles; ++i) step();
  }
  /// Gives whether it happened within the limit.
  bool run_until(int limit, const std::function<bool()>& happened) {
    for (int i = 0; i < limit && !happened(); ++i) step();
    return happened();
  }
  double net(int kind, Cause cause) const { return ledger->species[kind].account.net(cause); }
};

inline double median_of(std::vector<double> values) {
  REQUIRE(!values.empty());
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

/// The paths of all the community's bots; none, having said so, where they are absent.
std::vector<std::string> community_paths();
/// The one whose file name starts so.
std::optional<Dna> community_bot(const std::string& prefix);

}  // namespace palestra::darwin
