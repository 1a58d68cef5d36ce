#include "core/darwin/world/sight_ahead.hpp"

#include "core/darwin/world/tuned.hpp"
#include "tests/core/darwin/lab.hpp"
#include "tests/core/darwin/prompt_helper.hpp"
#include "tests/core/darwin/random_dna.hpp"

namespace palestra::darwin {
namespace {

// Released programs may call these or take their addresses, so the forms for threads have other names.
static_assert(std::is_same_v<decltype(&look_through_grid), View (*)(World&, const Bot&, int)>);
static_assert(std::is_same_v<decltype(&arc_of), Arc (*)(const Bot&, const Bot&)>);
static_assert(std::is_same_v<decltype(&World::step), void (World::*)()>);

/// Requires the same hash in each cycle with and without a helper, and gives the share of views that it gave.
double share_seen_ahead(World alone, int cycles) {
  alone.ledger.reset();
  World helped = alone;
  PromptHelper helper;
  SightAhead sight_ahead(helper, 0);
  while (alone.cycle < cycles) {
    alone.step();
    helped.step_with(sight_ahead);
    if (alone.hash() != helped.hash()) FAIL("the worlds part in cycle " << alone.cycle);
  }
  return static_cast<double>(sight_ahead.views_used()) / static_cast<double>(helped.bot_cycles);
}

TEST_CASE("bots that change size in every cycle are seen ahead") {
  Lab lab(on_field(Preset::no_costs, 20'000, 15'000));
  for (const char* change : {"70 .strbody", "30 .fdbody", "90 .mkchlr", "9 .rmchlr"}) {
    const int kind =
        lab.add_species(dna_of(std::string("start 99 rnd .aimdx store ") + change + " store stop").genome);
    for (int i = 0; i < 80; ++i) lab.add_founder(kind, {.chloroplasts = 500});
  }
  // Only the first two batches are left to the world.
  CHECK(share_seen_ahead(lab, 10) == 0.9);
}

TEST_CASE("a forecast that fails changes no hash") {
  double shares = 0;
  for (Seed seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Rules rules = on_field(seed % 4 == 0 ? Preset::f3 : Preset::f1, 12'000, 9000);
    rules.speed_cap = 1000;
    Lab lab(rules, seed);
    lab.bot_limit = 200;
    for (int kind = 0; kind < 4; ++kind) {
      lab.add_species(dna_of(random_bot(random)).genome);
      for (int i = 0; i < 40; ++i) {
        // Waste scrambles eyes and commands, or turns into body; and a fast bot leaves the field.
        Bot& bot = lab.add_founder(kind, {.energy = 9000, .chloroplasts = i % 2 == 0 ? 0.F : 3000.F});
        if (random.below(12) == 0) bot.waste = 3000;
        if (random.below(12) == 0) bot.velocity = {-900, -900};
      }
    }
    shares += share_seen_ahead(lab, 25);
  }
  CHECK(shares / 12 > 0.2);
  CHECK(shares / 12 < 0.75);
}

}  // namespace
}  // namespace palestra::darwin
