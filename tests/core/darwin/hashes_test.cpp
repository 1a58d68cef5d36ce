// The same seed must give the same bits natively and in WebAssembly, with and without SIMD, in every release.
// If a change of the rules is meant to move these, raise engine_version with them.
#include "core/darwin/match.hpp"
#include "core/darwin/replay.hpp"
#include "tests/core/darwin/lab.hpp"
#include "tests/support/testing.hpp"

namespace palestra::darwin {
namespace {

const std::string pinned_hunter = R"(
cond *.robage 0 = start 300 .eye1width store 500 .eye9dir store 400 .aimdx store stop
cond *.eye5 0 = *.refeye *.myeye = or start 8 .up store 90 rnd *.eye1 sgn mult .aimsx store stop
cond *.eye5 0 > *.refeye *.myeye != start
  *.refxpos *.refypos angle .setaim store *.refxpos *.refypos dist sqr .up store
  5 rnd 6 sub .shoot store 9 .shootval store 9 .mkvenom store stop
cond *.nrg 4500 > start 40 .repro store 100 .strbody store 2 .mkvirus store 20 .vshoot store stop)";

const std::string pinned_colony = R"(
cond *.robage 0 = start 2000 .mkchlr store stop
cond *.eye5 30 > *.numties 3 < start 2 rnd .tie store -8 .shoot store stop
start *.timer sin 2000 div .dx store 7 .aimsx store 9 .mkpoison store 3 .mkshell store 5 .mkslime store
  50 .sharenrg store 40 .sharechlr store 314 .fixang store 30 .sexrepro store stop
cond *.trefeye *.myeye != start -1 .tieloc store -500 .tieval store stop
cond *.nrg 2500 > start 50 .repro store stop)";

std::string hashes_of(const MatchSetup& setup) {
  std::string hashes;
  for (const RoundResult& round : play_match(setup).rounds) hashes += hash_text(round.hash) + " ";
  return hashes;
}

Replay stored_replay() {
  const Json stored = Json::parse(testing::read_source_file("tests/stored/darwin-replay-v1.json"), "stored");
  return replay_from_json(stored.view());
}

TEST_CASE("a whole match has the same hashes everywhere") {
  const MatchSettings settings{.max_bots = 40, .max_cycles = 600, .wins = 2};
  CHECK(hashes_of({settings, {dna_of(pinned_hunter), dna_of(pinned_colony)}, 7}) ==
        "448570eb081e47dc b80a39224aa94ebc ");
}

TEST_CASE("so has a match of four species under each set of rules") {
  MatchSetup setup = stored_replay().setup;
  setup.entrants.insert(setup.entrants.end(), {dna_of(pinned_hunter), dna_of(pinned_colony)});
  std::string hashes;
  for (const Preset preset : {Preset::f1, Preset::f2, Preset::f3, Preset::no_costs, Preset::plain}) {
    setup.settings = {.rules = rules_of(preset), .max_bots = 12, .max_cycles = 200, .wins = 1};
    hashes += hashes_of(setup);
  }
  CHECK(hashes == "309e96da11fd989f 9de1c24ccfaecd8d 7b4eaf49dc391828 1b5559078e588dd5 61d5b98bae37bdfa ");
}

}  // namespace
}  // namespace palestra::darwin
