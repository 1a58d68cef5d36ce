#include "core/darwin/lint.hpp"

#include "core/darwin/costs.hpp"
#include "tests/core/darwin/lab.hpp"
#include "tests/core/darwin/random_dna.hpp"

namespace palestra::darwin {
namespace {

/// "LINE KIND SUGGESTION" for each warning.
std::string findings(const std::string& text) {
  std::string list;
  for (const Warning& warning : lint(dna_of(text))) {
    list += (list.empty() ? "" : "; ") + std::to_string(warning.line) + " ";
    list += warning_kind_names[static_cast<int>(warning.kind)];
    if (!warning.suggestion.empty()) list += " " + warning.suggestion;
  }
  return list;
}

TEST_CASE("sound DNA has no warnings") {
  for (const char* text :
       {"def x 50\ncond *.x 0 > *.x 9 < start .x inc else 1 .setaim store stop end",
        "cond *.eye5 0 = *.eye5 0 > or start 5 .up *.eye5 sgn mult store stop",
        "cond 7 start dup .up store .dn store stop", "start *.nrg 5 > 1 .up store not 2 .dn store"}) {
    CHECK(findings(text) == "");
  }
}

TEST_CASE("unknown words and variables come with their likely spelling") {
  CHECK(findings("start\n1 .shot store\n*.eey5 stroe") ==
        "2 unknown-variable .shoot; 3 unknown-variable *.eye5; 3 unknown-word store");
  CHECK(findings("cond 1 2 => nrg *maxvel *.971 start") ==
        "1 unknown-word >=; 1 unknown-word .nrg; 1 unknown-word *.maxvel; 1 unknown-variable *971");
  CHECK(findings("def target 60\nstart .Target -8!=") == "2 unknown-variable .target; 2 unknown-word");
  CHECK(testing::contains(lint(dna_of("start .x\ndef x 5")).at(0).message, "further down"));
  CHECK(findings("defence 50\ndef up 60\ndef y .up") == "1 definition; 2 definition; 3 definition");
}

TEST_CASE("another sense is never offered as a spelling, but a usual word for one is") {
  CHECK(findings("start *.trefveldx\n*.eye10\n*.refveldz\n*.treftie") ==
        "1 unknown-variable *.trefvelmydx; 2 unknown-variable; 3 unknown-variable *.refveldx; 4 "
        "unknown-variable");
  CHECK(findings("start 5 .down store 5 .Left store") == "1 unknown-variable .dn; 1 unknown-variable .sx");
}

TEST_CASE("an address that is compared with a number has lost its star") {
  CHECK(findings("cond .eye5 0 > 5000 .nrg > start") == "1 forgotten-star *.eye5; 1 forgotten-star *.nrg");
  CHECK(findings("def debug 1\ncond *.memloc .eye5 = .debug 1 = start") == "");
}

TEST_CASE("stores to senses and outside memory are found") {
  CHECK(findings("start 5 .nrg store\n500 5 add inc") == "1 store-to-sense; 2 store-to-sense");
  CHECK(findings("start 5 0 store\n5 1001 store\n-3 inc\n*2000") ==
        "1 store-outside-memory; 2 store-outside-memory; 3 store-outside-memory; 4 read-outside-memory");
}

TEST_CASE("a stack underflow is found, whatever earlier genes leave") {
  CHECK(findings("start 1 2 stop\nstart .up store stop\ncond *.nrg > start") ==
        "2 stack-underflow; 3 stack-underflow");
  CHECK(findings("cond *.nrg 5 > or start") == "1 stack-underflow");
}

TEST_CASE("code that can never run is found") {
  for (const char* text : {"cond 1 2 = start", "cond false start", "cond *.eye5 0 = 0 *.eye5 < start",
                           "cond *.nrg 32000 > start", "cond 1 1 = start else", "start stop else",
                           "cond *.nrg 5 > stop", "cond true not *.nrg 1 > and start"}) {
    CHECK_MESSAGE(findings(text) == "1 gene-never-runs", text);
  }
  CHECK(findings("5 .up store\ncond 1 .up store start stop\n7\nend\nstart") ==
        "1 never-runs; 2 never-runs; 3 never-runs; 5 never-runs");
}

TEST_CASE("the idle cost leaves out what a bot does only at its start") {
  const IdleCost cost =
      idle_cost(dna_of(in_cycle(1, "1 60 store 50 .repro store") + "cond *.eye5 0 = start 5 .up store"));
  CHECK(cost.per_cycle == 0.048);
  CHECK(cost.conditions == 0.008);
}

TEST_CASE("any words at all can be linted, and a gene said to be dead never fires") {
  Random random(5);
  for (int trial = 0; trial < 300; ++trial) {
    std::string text = random_words(random, 60);
    std::replace(text.begin(), text.end(), ' ', '\n');
    const Dna dna = dna_of(text);
    Lab lab;
    lab.add(dna);
    lab.kernels->think(lab);
    for (const Warning& warning : lint(dna)) {
      if (warning.kind != Warning::Kind::gene_never_runs) continue;
      const std::span<const std::uint16_t> trace = lab.scratch.machine.trace();
      CHECK_MESSAGE(std::count(trace.begin(), trace.end(), warning.line - 1) == 0, text);
    }
  }
}

}  // namespace
}  // namespace palestra::darwin
